#include "ui/teaching/sentence_reading.h"

#include "core/text/tokenizer.h"
#include "ui/widgets/text.h"

namespace leaven {

SentenceReading readSentence(const std::string& text, const Prepared& stages, double scale,
                             const RunRecord& record, const Job& job)
{
    Strings texts;
    texts.append(text);
    const Cleaning& cleaning = stages.corpus->cleaning;
    const Documents documents = cleanTexts(texts, cleaning, job).documents;

    SentenceReading reading;
    for (const WordId word : documents[0])
        reading.kept.append(fromUtf8(cleaning.vocabulary[word]));
    const QStringList phraseParts = reading.kept.join('_').split('_');
    Tokenizer tokenizer(cleaning.settings);
    const Strings& tokens = tokenizer.split(text);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view token = tokens[index];
        if (findWord(token, cleaning) || phraseParts.contains(fromUtf8(token)))
            continue;
        (std::ranges::count(cleaning.stopWords, token) > 0 ? reading.stopWords : reading.unknown)
            .append(fromUtf8(token));
    }
    reading.stopWords.removeDuplicates();
    reading.unknown.removeDuplicates();

    if (stages.expander)
        reading.graph = makeWordGraph(stages.expander->explain(documents[0], scale), cleaning.vocabulary);
    if (record.run) {
        const Documents known = cleanTexts(texts, record.run->corpus->cleaning, job).documents;
        const Placement placed = makePlacement(placeDocuments(*record.run, known, job), record.edits);
        if (placed.mainTopics[0] != noTopic)
            reading.weights.assign(placed.weights[0].begin(), placed.weights[0].end());
    }
    return reading;
}

} // namespace leaven
