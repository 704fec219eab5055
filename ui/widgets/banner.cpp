#include "ui/widgets/banner.h"

#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace leaven {

Banner::Banner(QWidget* parent) : QWidget(parent), m_label(plainLabel())
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 9, 3);
    row->addWidget(m_label, 1);
    hide();
}

void Banner::setText(const QString& text)
{
    m_label->setText(text);
    setVisible(!text.isEmpty());
}

QString Banner::text() const
{
    return m_label->text();
}

QPushButton* Banner::addButton(const QString& text)
{
    auto* button = new QPushButton(text);
    layout()->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), QColor(0xe6, 0x9f, 0x00, 50));
}

} // namespace leaven
