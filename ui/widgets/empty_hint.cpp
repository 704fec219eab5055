#include "ui/widgets/empty_hint.h"

#include "ui/widgets/text.h"

#include <QLabel>
#include <QPainter>

namespace leaven {

constexpr int hintMargin = 16;

EmptyHint::EmptyHint(QWidget* content, const QString& hint, QWidget* parent)
    : QStackedWidget(parent), m_label(mutedLabel())
{
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setMargin(hintMargin);
    m_label->setFrameShape(QFrame::StyledPanel);
    m_label->setBackgroundRole(QPalette::Base);
    m_label->setAutoFillBackground(true);
    addWidget(content);
    addWidget(m_label);
    setHint(hint);
}

void EmptyHint::setHint(const QString& hint)
{
    m_label->setText(hint);
    setCurrentIndex(hint.isEmpty() ? 0 : 1);
}

void paintHint(QPainter& painter, const QWidget& widget, const QString& hint)
{
    painter.setPen(mutedColor(widget.palette()));
    painter.drawText(widget.rect().adjusted(hintMargin, 0, -hintMargin, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, hint);
}

} // namespace leaven
