#include "core/evaluation/coherence.h"

#include "core/evaluation/pair_counts.h"
#include "core/evaluation/reference_corpus.h"
#include "core/text/corpus.h"

#include <cmath>

namespace leaven {

namespace {

/// Keeps the logarithm finite for words that never meet (Röder, Both and Hinneburg 2015).
constexpr double neverTogether = 1e-12;

double pointwiseInformation(std::uint64_t both, std::uint64_t first, std::uint64_t second, std::uint64_t all)
{
    const auto share = [&](std::uint64_t count) { return double(count) / double(all); };
    return std::log((share(both) + neverTogether) / (share(first) * share(second)));
}

void divideCoherence(Coherence& sum, std::size_t count)
{
    sum.scored = count > 0;
    if (!sum.scored) {
        sum.npmi = Coherence().npmi;
        return;
    }
    for (double* measure : {&sum.npmi, &sum.umass, &sum.pmi})
        *measure /= double(count);
}

Coherence scoreTopic(const WordList& topic, const PairCounts& counts)
{
    std::vector<WordId> known;
    for (const std::string& word : topic) {
        const WordId id = *counts.words().find(word);
        if (counts.together(id, id).documents > 0)
            known.push_back(id);
    }
    Coherence sum{.npmi = 0, .unknownWords = topic.size() - known.size()};
    const auto all = counts.total();
    std::size_t pairs = 0;
    for (std::size_t later = 1; later < known.size(); ++later) {
        const auto second = counts.together(known[later], known[later]);
        for (std::size_t earlier = 0; earlier < later; ++earlier, ++pairs) {
            const auto first = counts.together(known[earlier], known[earlier]);
            const auto both = counts.together(known[earlier], known[later]);
            // Words that are in every window leave the ratio at 0/0; they are as associated as words can be.
            sum.npmi += both.windows == all.windows
                            ? 1
                            : pointwiseInformation(both.windows, first.windows, second.windows, all.windows) /
                                  -std::log(double(both.windows) / double(all.windows) + neverTogether);
            sum.umass += std::log(double(both.documents + 1) / double(first.documents));
            sum.pmi += pointwiseInformation(both.documents, first.documents, second.documents, all.documents);
        }
    }
    divideCoherence(sum, pairs);
    return sum;
}

std::vector<Coherence> scoreCounted(std::span<const WordList> topics, const PairCounts& counts)
{
    std::vector<Coherence> scores;
    for (const WordList& topic : topics)
        scores.push_back(scoreTopic(topic, counts));
    return scores;
}

} // namespace

std::vector<Coherence> scoreTopics(std::span<const WordList> topics, const Corpus& corpus, const Job& job)
{
    PairCounts counts(topics);
    std::vector<WordId> counted(corpus.vocabulary().size(), PairCounts::otherWord);
    for (WordId id = 0; id < counts.words().size(); ++id) {
        if (const auto word = corpus.vocabulary().find(counts.words()[id]))
            counted[*word] = id;
    }
    Documents documents;
    documents.values.reserve(corpus.documents.values.size());
    for (std::size_t row = 0; row < corpus.documents.size(); ++row) {
        if (!corpus.isLearnt(row))
            continue;
        for (const WordId word : corpus.documents[row])
            documents.values.push_back(counted[word]);
        documents.endRow();
    }
    counts.add(documents, job);
    return scoreCounted(topics, counts);
}

std::vector<Coherence> scoreTopics(std::span<const WordList> topics, const std::filesystem::path& reference,
                                   const Job& job)
{
    PairCounts counts(topics);
    countReference(reference, counts, job);
    return scoreCounted(topics, counts);
}

Coherence meanCoherence(std::span<const Coherence> topics)
{
    Coherence sum{.npmi = 0};
    std::size_t scored = 0;
    for (const Coherence& topic : topics) {
        sum.unknownWords += topic.unknownWords;
        if (!topic.scored)
            continue;
        sum.npmi += topic.npmi;
        sum.umass += topic.umass;
        sum.pmi += topic.pmi;
        ++scored;
    }
    divideCoherence(sum, scored);
    return sum;
}

} // namespace leaven
