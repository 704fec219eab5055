#include "ui/cleaning/cleaning_preview.h"

#include "core/text/ascii.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace leaven {

namespace {

bool isOfKind(const CleaningPreview& preview, RowIndex row, RowKind kind)
{
    switch (kind) {
    case RowKind::Excluded:
        return preview.corpus.exclusions[row] != Exclusion::None;
    case RowKind::Duplicates:
        return preview.corpus.firstCopy[row] != row;
    case RowKind::NonAnswers:
        return preview.nonAnswers[row];
    case RowKind::All:
        break;
    }
    return true;
}

} // namespace

CleaningPreview previewCleaning(std::shared_ptr<const Dataset> dataset, const CleaningSettings& settings,
                                const Job& job)
{
    CleaningPreview preview{.corpus = buildCorpus(dataset->texts, settings, job)};
    preview.wordCounts = countWords(preview.corpus.documents, preview.corpus.vocabulary().size());
    preview.nonAnswers = findNonAnswers(tokenize(dataset->texts, settings, job), settings);
    for (RowIndex row = 0; row < dataset->rowCount(); ++row) {
        ++preview.rowsByExclusion[preview.corpus.exclusions[row]];
        preview.duplicateRows += isOfKind(preview, row, RowKind::Duplicates) ? 1 : 0;
        preview.nonAnswerRows += isOfKind(preview, row, RowKind::NonAnswers) ? 1 : 0;
    }
    preview.dataset = std::move(dataset);
    return preview;
}

FilteredCleaning filterCleaning(const CleaningPreview& preview, const CleaningFilter& filter, const Job& job)
{
    const Corpus& corpus = preview.corpus;
    FilteredCleaning filtered;
    const auto word = corpus.vocabulary().find(filter.word);
    for (RowIndex row = 0; row < corpus.documents.size(); ++row) {
        job.check();
        if (isOfKind(preview, row, filter.kind) &&
            (!word || std::ranges::count(corpus.documents[row], *word) > 0))
            filtered.rows.push_back(row);
    }
    const std::string part = foldCase(ascii::trimmed(filter.wordSearch));
    const auto meant = findWord(filter.wordSearch, corpus.cleaning);
    for (WordId each = 0; each < corpus.vocabulary().size(); ++each) {
        if (each == meant || corpus.vocabulary()[each].find(part) != std::string::npos)
            filtered.words.push_back(each);
    }
    return filtered;
}

} // namespace leaven
