#pragma once

#include "core/base/documents.h"
#include "ui/jobs/background_job.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;
class QStandardItemModel;

namespace leaven {

class Session;
class TableView;
class WordBars;

/// The selected topic: its words by relevance, its most typical texts, and the user's note.
class TopicDetails : public QWidget {
    Q_OBJECT

public:
    explicit TopicDetails(Session& session, QWidget* parent = nullptr);

private:
    void createControls();
    void showTopic();
    void rankWords();

    Session& m_session;
    TopicId m_topic = noTopic;
    QLabel* m_heading;
    WordBars* m_words;
    QSlider* m_relevance;
    TableView* m_typical;
    QStandardItemModel* m_typicalModel;
    QLineEdit* m_note;
    BackgroundJob m_ranking;
};

} // namespace leaven
