#include "ui/teaching/sparsity_view.h"

#include "ui/teaching/figure_tile.h"
#include "ui/teaching/fill_chart.h"
#include "ui/widgets/titled_panel.h"

namespace leaven {

SparsityView::SparsityView(Session& session)
    : LessonView(session),
      m_texts(new FillChart(tr("Texts by words"),
                            {tr("“%2” is not in “%1”"), tr("“%2” is in “%1”"), tr("“%2” is added to “%1”")})),
      m_words(new FillChart(tr("Words by words"),
                            {tr("“%1” and “%2” are never in one text"), tr("“%1” and “%2” are in one text"),
                             tr("“%1” and “%2” meet once words are added")})),
      m_cells(new FigureTile("filledCells", tr("Cells of texts × words that are filled"),
                             tr("A cell is filled if the text has the word."))),
      m_wordPairs(
          new FigureTile("wordPairs", tr("Pairs of words that meet in a text"),
                         tr("LDA learns that two words belong together only from texts that hold them."))),
      m_textPairs(new FigureTile("textPairs", tr("Pairs of texts that share a word"),
                                 tr("A shared word is what draws two texts to one topic."))),
      m_sameTheme(
          new FigureTile("sameTheme", tr("Pairs of texts on one theme that share a word"),
                         tr("Higher is better. A text's theme is its value in the label column, which "
                            "neither expansion nor LDA sees."))),
      m_otherTheme(
          new FigureTile("otherTheme", tr("Pairs of texts on different themes that share a word"),
                         tr("Lower is better. If this rises far, expansion is blurring the themes."))),
      m_note(mutedLabel())
{
    m_texts->setObjectName("textsByWords");
    m_words->setObjectName("wordsByWords");
    m_note->setObjectName("sparsityNote");
    auto* pictures = new QHBoxLayout;
    pictures->addWidget(titledPanel(tr("Texts × words: which text has which word"), m_texts->inFrame()), 1);
    pictures->addWidget(titledPanel(tr("Words × words: which meet in a text"), m_words->inFrame()), 1);
    auto* figures = new QHBoxLayout;
    for (FigureTile* tile : {m_cells, m_wordPairs, m_textPairs, m_sameTheme, m_otherTheme})
        figures->addWidget(tile, 1);
    auto* layout = new QVBoxLayout;
    layout->addLayout(pictures, 1);
    layout->addLayout(figures);
    layout->addWidget(m_note);
    setContent(layout);
}

void SparsityView::refresh()
{
    if (!checkExpansion())
        return;
    job().start(
        [make = excerptWork()](const Job& job) {
            const auto excerpt = make(job);
            return std::pair(excerpt, measureSparsity(*excerpt, job));
        },
        [this](auto result) { showSparsity(*result.first, std::move(result.second)); });
}

void SparsityView::showSparsity(const Excerpt& excerpt, Sparsity sparsity)
{
    const bool isExpanded = excerpt.addsWords();
    const bool hasThemes = sparsity.sameThemePairs.possible > 0 && sparsity.otherThemePairs.possible > 0;
    m_cells->setCount(sparsity.cells, isExpanded);
    m_wordPairs->setCount(sparsity.wordPairs, isExpanded);
    m_textPairs->setCount(hasThemes ? FillCount() : sparsity.textPairs, isExpanded);
    m_sameTheme->setCount(hasThemes ? sparsity.sameThemePairs : FillCount(), isExpanded);
    m_otherTheme->setCount(hasThemes ? sparsity.otherThemePairs : FillCount(), isExpanded);

    const auto meanLength = [&](const Documents& documents) {
        return QLocale().toString(double(documents.values.size()) / double(excerpt.size()), 'f', 1);
    };
    QStringList notes{
        isExpanded
            ? tr("A text has %1 words on average, and %2 once expanded.")
                  .arg(meanLength(excerpt.own), meanLength(excerpt.expanded))
            : tr("A text has %1 words on average. %2").arg(meanLength(excerpt.own), adviceToAddWords()),
        excerpt.limits()};
    const auto texts = std::size_t(sparsity.textsByWords.rowNames.size());
    const auto words = std::size_t(sparsity.textsByWords.columnNames.size());
    if (texts < excerpt.size() || words < excerpt.vocabularySize())
        notes << tr("The figures count %1 texts and %2 words; the pictures show %3 texts and their %4 "
                    "commonest words.")
                     .arg(countText(excerpt.size()), countText(excerpt.vocabularySize()), countText(texts),
                          countText(words));
    m_note->setText(notes.join(' ').simplified());
    m_texts->setPicture(std::move(sparsity.textsByWords));
    m_words->setPicture(std::move(sparsity.wordsByWords));
    showContent();
}

} // namespace leaven
