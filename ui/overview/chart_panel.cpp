#include "ui/overview/chart_panel.h"

#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace leaven {

ChartPanel::ChartPanel(const QString& heading, QWidget* content, QAction* save, QWidget* parent)
    : QWidget(parent), m_top(new QHBoxLayout), m_heading(headingLabel(heading)), m_key(mutedLabel())
{
    save->setIconText(tr("Save chart…"));
    auto* button = new QToolButton;
    button->setDefaultAction(save);
    m_top->addWidget(m_heading, 1);
    m_top->addWidget(button);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_top);
    layout->addWidget(content, 1);
    layout->addWidget(m_key);
}

void ChartPanel::setHeading(const QString& heading)
{
    m_heading->setText(heading);
}

void ChartPanel::setKey(const QString& key)
{
    m_key->setText(key);
}

void ChartPanel::addControl(QWidget* control)
{
    QWidget* save = m_top->itemAt(m_top->count() - 1)->widget();
    m_top->insertWidget(m_top->count() - 1, control);
    setTabOrder(save, control);
    setTabOrder(control, save);
}

} // namespace leaven
