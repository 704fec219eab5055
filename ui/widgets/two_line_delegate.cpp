#include "ui/widgets/two_line_delegate.h"

#include "ui/widgets/text.h"

#include <QPainter>

namespace leaven {

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics& metrics = option.fontMetrics;
    return {std::max(metrics.horizontalAdvance(index.data().toString()),
                     metrics.horizontalAdvance(index.data(detailRole).toString())) +
                3 * cellMargin,
            2 * metrics.height() + 8};
}

void TwoLineDelegate::paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const
{
    const QRect area = option.rect.adjusted(0, 4, 0, -4);
    const auto draw = [&](const QString& text, Qt::Alignment alignment) {
        painter.drawText(area, int(alignment) | Qt::TextSingleLine,
                         option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
    };
    draw(option.text, Qt::AlignTop);
    painter.setPen(mutedColor(option.palette));
    draw(index.data(detailRole).toString(), Qt::AlignBottom);
}

} // namespace leaven
