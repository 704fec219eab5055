#include "ui/setup/setup_panel.h"

#include "ui/setup/advanced_section.h"
#include "ui/setup/expansion_section.h"
#include "ui/setup/model_section.h"
#include "ui/setup/runs_section.h"
#include "ui/setup/texts_section.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace leaven {

SetupPanel::SetupPanel(Session& session, const QList<QAction*>& textActions, QWidget* parent)
    : QScrollArea(parent)
{
    setAccessibleName(tr("Set-up"));
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(12, 10, 4, 9);
    layout->setSpacing(12);
    layout->addWidget(new TextsSection(session, textActions));
    layout->addWidget(new ExpansionSection(session));
    layout->addWidget(new ModelSection(session));
    layout->addWidget(new AdvancedSection(session));
    layout->addWidget(new RunsSection(session), 1);
    layout->addStretch();
    setWidget(column);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QSize SetupPanel::minimumSizeHint() const
{
    return {std::max(fontMetrics().horizontalAdvance('x') * 36,
                     widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width()),
            QScrollArea::minimumSizeHint().height()};
}

} // namespace leaven
