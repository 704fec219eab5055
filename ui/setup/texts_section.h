#pragma once

#include "ui/setup/section.h"

namespace leaven {

/// The open file: how many of its rows are used, and what reading and cleaning found.
class TextsSection : public SetupSection {
    Q_OBJECT

public:
    /// Each action gets a button.
    TextsSection(Session& session, const QList<QAction*>& actions);

private:
    void showTexts();

    QLabel* m_name;
    QLabel* m_counts;
    QLabel* m_notes;
    QLabel* m_problem;
};

} // namespace leaven
