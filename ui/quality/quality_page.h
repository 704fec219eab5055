#pragma once

#include "ui/jobs/background_job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace leaven {

class ComputedTable;
class EmptyHint;
class Session;

/// The Quality tab: the current run's measures, those of each topic, and the words that were added most.
class QualityPage : public QWidget {
    Q_OBJECT

public:
    explicit QualityPage(Session& session, QWidget* parent = nullptr);

private:
    QWidget* createRunPanel();
    void showAssessment();
    void showTopics();
    void countAddedWords();

    Session& m_session;
    EmptyHint* m_hint = nullptr;
    QLabel* m_reference;
    QPushButton* m_useCorpus;
    ComputedTable* m_measures;
    ComputedTable* m_topics;
    ComputedTable* m_added;
    std::vector<int> m_listedTopics;
    BackgroundJob m_counting;
};

} // namespace leaven
