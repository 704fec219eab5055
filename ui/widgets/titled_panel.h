#pragma once

#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace leaven {

/// A widget under a heading. Controls go beside the heading, where the first takes the spare width.
inline QWidget* titledPanel(const QString& title, QWidget* content, const QList<QWidget*>& controls = {})
{
    QLabel* heading = headingLabel(title);
    heading->setWordWrap(false);
    auto* bar = new QHBoxLayout;
    bar->addWidget(heading);
    for (QWidget* control : controls)
        bar->addWidget(control, control == controls.first() ? 1 : 0);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(content, 1);
    return panel;
}

} // namespace leaven
