#include "ui/widgets/delegates.h"

#include "ui/drawing/chart_style.h"
#include "ui/drawing/topic_colors.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QPainter>

namespace leaven {

QSize topicChipSize(const QFontMetrics& metrics, TopicId topic)
{
    return {metrics.horizontalAdvance(topic < 99 ? "00" : "0000") + 10, metrics.height() + 2};
}

QRect paintTopicChip(QPainter& painter, const QRect& area, TopicId topic)
{
    const QRect chip = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter,
                                           topicChipSize(painter.fontMetrics(), topic), area);
    drawTopicChip(painter, chip, topic);
    return chip;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QString text = std::exchange(cell.text, {});
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    cell.text = text;
    cell.rect.adjust(cellMargin, 0, -cellMargin, 0);
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    painter->setFont(cell.font);
    painter->setPen(cell.palette.color(cell.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                   : QPalette::Text));
    paintContent(*painter, cell, index);
    painter->restore();
}

QSize TopicChipDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int chip = topicChipSize(option.fontMetrics, index.data(TopicRole).toInt()).width();
    return CellDelegate::sizeHint(option, index) + QSize(chip + 2 * cellMargin, 0);
}

void TopicChipDelegate::paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const
{
    QRect rest = option.rect;
    if (const QVariant topic = index.data(TopicRole); topic.isValid())
        rest.setLeft(paintTopicChip(painter, rest, topic.toInt()).right() + cellMargin + 1);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                     option.fontMetrics.elidedText(option.text, Qt::ElideRight, rest.width()));
}

void BarDelegate::paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const
{
    // The bars of a column start at one place, so that their lengths can be compared.
    constexpr int measuredRows = 20;
    int widest = std::max(option.fontMetrics.horizontalAdvance("00.0%"),
                          option.fontMetrics.horizontalAdvance(option.text));
    if (!option.text.endsWith(QLocale().percent())) {
        for (int row = 0; row < measuredRows; ++row)
            widest = std::max(
                widest, option.fontMetrics.horizontalAdvance(index.siblingAtRow(row).data().toString()));
    }
    QRect label = option.rect;
    label.setWidth(widest);
    painter.drawText(label, Qt::AlignVCenter | Qt::AlignRight, option.text);

    const double room = option.rect.right() - label.right() - cellMargin;
    const double length = room * std::clamp(index.data(BarRole).toDouble(), 0.0, 1.0);
    if (length <= 0)
        return;
    const double height = 0.6 * option.fontMetrics.height();
    const QVariant topic = index.data(TopicRole);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(topic.isValid() ? topicColor(topic.toInt()) : option.palette.color(QPalette::Link));
    painter.drawRoundedRect(QRectF(label.right() + cellMargin + 1,
                                   QRectF(option.rect).center().y() - height / 2, std::max(length, 1.0),
                                   height),
                            2, 2);
}

} // namespace leaven
