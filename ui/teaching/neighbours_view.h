#pragma once

#include "ui/teaching/lesson_view.h"
#include "ui/teaching/neighbourhoods.h"

class QLabel;
class QLineEdit;
class QStringListModel;

namespace leaven {

class ComputedTable;

/// A word's nearest words under CoFE, DREx and blend, side by side.
class NeighboursView : public LessonView {
    Q_OBJECT

public:
    explicit NeighboursView(Session& session);

    void setWord(const QString& word);

private:
    QWidget* createColumn(std::size_t index, const QString& idea);
    void refresh() override;
    void lookUp();
    void showLists(const std::array<Neighbourhoods::List, 3>& lists, const QString& hint);

    QLineEdit* m_word;
    QStringListModel* m_suggestions;
    QLabel* m_note;
    std::array<ComputedTable*, 3> m_tables{};
    /// What the neighbourhoods were made from.
    std::pair<std::shared_ptr<const Corpus>, std::string> m_source;
    std::shared_ptr<const Neighbourhoods> m_neighbourhoods;
};

} // namespace leaven
