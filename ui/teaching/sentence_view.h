#pragma once

#include "ui/teaching/lesson_view.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace leaven {

class ComputedTable;
class WordGraphView;
struct RunRecord;
struct SentenceReading;

/// A typed text's words, the words added to it with the reasons, and its topics.
class SentenceView : public LessonView {
    Q_OBJECT

public:
    explicit SentenceView(Session& session);

    void setSentence(const QString& text);

private:
    void refresh() override;
    void showWords(const SentenceReading& reading);
    void showTopics(const SentenceReading& reading, const RunRecord& record);

    QLineEdit* m_text;
    QLabel* m_kept;
    QLabel* m_leftOut;
    WordGraphView* m_graph;
    EmptyHint* m_graphHint;
    ComputedTable* m_topics;
    QLabel* m_source;
    QPushButton* m_run;
    bool m_wantsExample = true;
};

} // namespace leaven
