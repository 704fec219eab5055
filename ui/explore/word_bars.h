#pragma once

#include "core/project/topics.h"
#include "core/text/vocabulary.h"
#include "ui/widgets/table_view.h"

class QStandardItemModel;

namespace leaven {

class Session;

/// A topic's words with a bar each: solid for occurrences in its texts, hatched for times added to them.
class WordBars : public TableView {
    Q_OBJECT

public:
    explicit WordBars(Session& session, QWidget* parent = nullptr);

    void setWords(TopicId topic, const std::vector<TopicWord>& words, const Vocabulary& vocabulary);

private:
    QStandardItemModel* m_model;
};

} // namespace leaven
