#pragma once

#include "core/evaluation/topic_matching.h"
#include "ui/session/session.h"

#include <QWidget>

class QLabel;

namespace leaven {

class ComputedTable;
class EmptyHint;
class RunChoices;

/// The Compare tab: two runs with their topics matched side by side, and the texts that changed topic.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Compared {
        RunRecord left;
        RunRecord right;
        RunComparison comparison;
    };

    void compare();
    void showComparison(std::shared_ptr<const Compared> compared);
    void showPairs();
    void showMovedTexts();

    RunChoices* m_choices;
    QLabel* m_summary;
    QLabel* m_movedNote;
    ComputedTable* m_pairs;
    ComputedTable* m_measures;
    ComputedTable* m_moved;
    EmptyHint* m_hint = nullptr;
    std::shared_ptr<const Compared> m_compared;
    bool m_stale = true;
    BackgroundJob m_comparing;
};

} // namespace leaven
