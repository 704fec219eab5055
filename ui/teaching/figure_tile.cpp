#include "ui/teaching/figure_tile.h"

#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace leaven {

FigureTile::FigureTile(const char* name, const QString& title, const QString& toolTip)
    : m_share(headingLabel()), m_counts(mutedLabel())
{
    setObjectName(name);
    setAccessibleName(title);
    setToolTip(plainToolTip(toolTip));
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 5, 6, 5);
    layout->setSpacing(0);
    layout->addWidget(plainLabel(title));
    layout->addStretch();
    layout->addWidget(m_share);
    layout->addWidget(m_counts);
    enlargeShare();
}

void FigureTile::setCount(const FillCount& count, bool isExpanded)
{
    setVisible(count.possible > 0);
    const auto share = [&](std::size_t filled) {
        const double value = double(filled) / double(std::max<std::size_t>(count.possible, 1));
        return percentText(value, filled == 0 || value >= 0.095 ? 0 : value >= 0.0095 ? 1 : 2);
    };
    const auto change = [&](const QString& before, const QString& after) {
        return isExpanded ? before + " → " + after : before;
    };
    m_share->setText(change(share(count.before), share(count.after)));
    m_counts->setText(
        tr("%1 of %2")
            .arg(change(countText(count.before), countText(count.after)), countText(count.possible)));
    setAccessibleDescription(m_counts->text());
}

void FigureTile::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        enlargeShare();
    QFrame::changeEvent(event);
}

void FigureTile::enlargeShare()
{
    QFont large = m_share->font();
    large.setPointSizeF(1.5 * font().pointSizeF());
    m_share->setFont(large);
}

} // namespace leaven
