#include "core/io/vector_matching.h"

#include "core/base/error.h"
#include "core/text/token_stream.h"
#include "core/text/unicode.h"
#include "core/text/wording.h"

#include <algorithm>
#include <cmath>

namespace leaven {

namespace {

/// A better match replaces a worse one; of two equals the first, which is the more frequent word, stays.
enum class VectorMatch : std::uint8_t { None, Unusable, Folded, Exact };

bool isUsableVector(std::span<const float> values)
{
    float squares = 0;
    for (const float value : values)
        squares += value * value;
    return std::isnormal(squares);
}

/// The words whose vectors can stand in for a word's own.
std::vector<std::string> standInsOf(const std::string& word, const CleaningSettings& settings)
{
    if (const std::size_t joint = word.find('_'); settings.phrases && joint != std::string::npos)
        return {word.substr(0, joint), word.substr(joint + 1)};
    return {foldCase(std::string_view(word).substr(word.starts_with('#') || word.starts_with('@') ? 1 : 0))};
}

} // namespace

WordVectors matchVectors(VectorFile& file, const Corpus& corpus)
{
    const Vocabulary& vocabulary = corpus.vocabulary();
    const CleaningSettings& settings = corpus.cleaning.settings;
    WordIndex wanted;
    for (const std::string& word : vocabulary.words())
        wanted.add(word);
    Documents standIns;
    for (const std::string& word : vocabulary.words()) {
        for (const std::string& other : standInsOf(word, settings))
            standIns.values.push_back(wanted.add(other));
        standIns.endRow();
    }
    constexpr std::size_t mostValues = 150'000'000;
    if (wanted.size() * file.dimensions() > mostValues) {
        throw Error(file.name(), 0,
                    "Its vectors would take more than 600 MB for " + counted(wanted.size(), "word") + ".",
                    "Raise the minimum count, or use smaller vectors.");
    }

    WordVectors vectors{.name = file.name()};
    Matrix found(wanted.size(), file.dimensions());
    std::vector<VectorMatch> matches(wanted.size());
    std::vector<float> values(file.dimensions());
    const auto offer = [&](std::string_view word, VectorMatch match) {
        const auto id = wanted.find(word);
        if (!id || matches[*id] >= match || !file.readValues(values))
            return;
        if (isUsableVector(values))
            std::ranges::copy(values, found[*id].begin());
        else
            match = VectorMatch::Unusable;
        matches[*id] = std::max(matches[*id], match);
    };
    for (; file.next(); ++vectors.wordsInFile) {
        offer(file.word(), VectorMatch::Exact);
        const std::string folded =
            settings.foldAccents ? foldAccents(foldCase(file.word())) : foldCase(file.word());
        if (folded != file.word())
            offer(folded, VectorMatch::Folded);
    }
    if (vectors.wordsInFile == 0)
        throw Error(file.name(), 0, "It has a header but no vectors.", "Download or save it again.");

    vectors.values = Matrix(vocabulary.size(), file.dimensions());
    const std::vector<std::uint32_t> counts = countWords(corpus.documents, vocabulary.size());
    const auto isFound = [&](WordId id) { return matches[id] > VectorMatch::Unusable; };
    std::size_t knownTokens = 0;
    for (WordId word = 0; word < vocabulary.size(); ++word) {
        const Document sources = isFound(word) ? Document(&word, 1) : standIns[word];
        for (const WordId source : std::ranges::all_of(sources, isFound) ? sources : Document()) {
            for (std::size_t column = 0; column < file.dimensions(); ++column)
                vectors.values[word][column] += found[source][column] / float(sources.size());
        }
        if (isUsableVector(vectors.values[word])) {
            ++vectors.knownWords;
            knownTokens += counts[word];
        } else if (matches[word] == VectorMatch::Unusable) {
            ++vectors.unusableWords;
        }
    }
    vectors.coverage = double(knownTokens) / double(std::max<std::size_t>(1, corpus.documents.values.size()));
    return vectors;
}

} // namespace leaven
