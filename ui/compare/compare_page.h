#pragma once

#include "core/evaluation/topic_matching.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace leaven {

class ComputedTable;
class EmptyHint;

/// The Compare tab: two runs with their topics matched side by side, and the texts that changed topic.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Session& session, QWidget* parent = nullptr);

    /// Offers the current run of another project, such as one fitted to whole documents, and makes it run B.
    void addProject(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Compared {
        RunRecord left;
        RunRecord right;
        RunComparison comparison;
    };

    QWidget* createChoices();
    std::vector<RunRecord> offeredRuns() const;
    void listRuns();
    void compare();
    void showComparison(std::shared_ptr<const Compared> compared);
    void showPairs();
    void showMovedTexts();

    Session& m_session;
    QComboBox* m_left;
    QComboBox* m_right;
    QLabel* m_summary;
    QLabel* m_movedNote;
    ComputedTable* m_pairs;
    ComputedTable* m_measures;
    ComputedTable* m_moved;
    EmptyHint* m_hint = nullptr;
    std::vector<RunRecord> m_foreignRuns;
    std::vector<std::weak_ptr<const Run>> m_listed;
    std::shared_ptr<const Compared> m_compared;
    bool m_stale = true;
    BackgroundJob m_loading;
    BackgroundJob m_comparing;
};

} // namespace leaven
