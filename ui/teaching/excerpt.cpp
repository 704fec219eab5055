#include "ui/teaching/excerpt.h"

#include "ui/widgets/text.h"

#include <QObject>

#include <map>

namespace leaven {
namespace {

/// Themes keep the order in which they first appear, and texts without one come last.
void sortByTheme(Excerpt& excerpt, const Categories& labels)
{
    std::map<std::int32_t, std::int32_t> themeOfLabel{{-1, -1}};
    const auto labelOf = [&](RowIndex row) { return labels.empty() ? -1 : labels.ofRow[row]; };
    for (const RowIndex row : excerpt.rows) {
        if (themeOfLabel.emplace(labelOf(row), std::int32_t(excerpt.themes.size())).second)
            excerpt.themes.append(fromUtf8(labels.names[std::size_t(labelOf(row))].substr(0, 100)));
    }
    std::ranges::stable_sort(excerpt.rows, {},
                             [&](RowIndex row) { return std::uint32_t(themeOfLabel[labelOf(row)]); });
    for (const RowIndex row : excerpt.rows)
        excerpt.themeOf.push_back(themeOfLabel[labelOf(row)]);
}

} // namespace

QString Excerpt::word(WordId id) const
{
    return fromUtf8(corpus->vocabulary()[id]);
}

QString Excerpt::limits() const
{
    QStringList sentences;
    if (size() < learntRows)
        sentences << QObject::tr("An excerpt: %1 of the %2 texts, evenly spaced.")
                         .arg(countText(size()), countText(learntRows));
    if (hasCutTexts)
        sentences << QObject::tr("Long texts are cut to %1 words.").arg(maxOwnWords);
    return sentences.join(' ');
}

std::vector<RowIndex> learntRowsOf(const Corpus& corpus)
{
    std::vector<RowIndex> rows;
    for (RowIndex row = 0; row < corpus.documents.size(); ++row) {
        if (corpus.isLearnt(row))
            rows.push_back(row);
    }
    return rows;
}

Excerpt makeExcerpt(const Dataset& dataset, std::shared_ptr<const Corpus> corpus, const Expander* expander,
                    double scale, const Job& job)
{
    const std::vector<RowIndex> learnt = learntRowsOf(*corpus);
    Excerpt excerpt{.corpus = std::move(corpus),
                    .rows = evenSpread(learnt, Excerpt::maxTexts),
                    .learntRows = learnt.size()};
    sortByTheme(excerpt, dataset.labels);
    for (const RowIndex row : excerpt.rows) {
        const Document words = excerpt.corpus->documents[row];
        excerpt.hasCutTexts |= words.size() > Excerpt::maxOwnWords;
        excerpt.own.append(words.first(std::min(words.size(), Excerpt::maxOwnWords)));
        excerpt.texts.append(fromUtf8(dataset.texts[row].substr(0, 400)).simplified());
    }
    const AddedWords added = addWords(expander, excerpt.own, scale, job);
    excerpt.expanded = joinAddedWords(excerpt.own, added, excerpt.vocabularySize(), [](std::size_t) {
                           return true;
                       }).documents;
    return excerpt;
}

} // namespace leaven
