#pragma once

#include "ui/teaching/lesson_view.h"

class QLabel;

namespace leaven {

class FigureTile;
class FillChart;
struct Sparsity;

/// How empty the tables behind a topic model are, and how expansion fills them.
class SparsityView : public LessonView {
    Q_OBJECT

public:
    explicit SparsityView(Session& session);

private:
    void refresh() override;
    void showSparsity(const Excerpt& excerpt, Sparsity sparsity);

    FillChart* m_texts;
    FillChart* m_words;
    FigureTile* m_cells;
    FigureTile* m_wordPairs;
    FigureTile* m_textPairs;
    FigureTile* m_sameTheme;
    FigureTile* m_otherTheme;
    QLabel* m_note;
};

} // namespace leaven
