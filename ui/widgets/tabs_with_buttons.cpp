#include "ui/widgets/tabs_with_buttons.h"

#include <QBoxLayout>
#include <QEvent>
#include <QTabBar>
#include <QTabWidget>

namespace leaven {

TabsWithButtons::TabsWithButtons(QTabWidget* tabs, QWidget* buttons) : m_tabs(tabs), m_buttons(buttons)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabs);
    buttons->setParent(this);
}

bool TabsWithButtons::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeButtons();
    return QWidget::event(event);
}

void TabsWithButtons::placeButtons()
{
    const QSize bar = m_tabs->tabBar()->sizeHint();
    const QSize size = m_buttons->sizeHint();
    const bool fits = bar.width() + size.width() <= width();
    layout()->setContentsMargins(0, fits ? 0 : size.height(), 0, 0);
    m_buttons->setGeometry({{width() - size.width(), fits ? (bar.height() - size.height()) / 2 : 0}, size});
}

} // namespace leaven
