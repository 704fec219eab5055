#include "core/base/random.h"
#include "core/evaluation/assessment.h"
#include "core/evaluation/check_sample.h"
#include "core/evaluation/held_out.h"
#include "core/evaluation/refit.h"
#include "core/evaluation/topic_matching.h"
#include "core/expansion/cooccurrence.h"
#include "core/project/pipeline.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace leaven {

namespace {

constexpr double keptShare = 0.8;
constexpr double leastLikeness = 0.5;
/// In standard deviations.
constexpr double leastEvidence = 3;

struct Resample {
    Documents kept;    ///< A document for each row, empty where it is left out
    Documents leftOut; ///< The distinct words of each distinct document that is left out
};

/// Copies stay or go together, so that a document that is left out is really unseen.
Resample resample(const Documents& documents, std::span<const RowIndex> distinct, std::uint64_t seed)
{
    const auto isKept = [&](std::size_t row) {
        return Random(seed, fingerprint(documents[row])).uniform() < keptShare;
    };
    Resample sample;
    for (std::size_t row = 0; row < documents.size(); ++row)
        sample.kept.append(isKept(row) ? documents[row] : Document());
    for (const RowIndex row : distinct) {
        if (!isKept(row))
            sample.leftOut.append(distinctWords(documents[row]));
    }
    return sample;
}

/// The Dice overlap of each topic's rows with each other topic's, among the rows that both have placed.
Matrix rowOverlaps(const Topics& first, const Topics& second)
{
    Matrix overlaps(first.list.size(), second.list.size());
    std::vector<float> firstSizes(overlaps.rows());
    std::vector<float> secondSizes(overlaps.columns());
    for (std::size_t row = 0; row < first.mainTopics.size(); ++row) {
        if (first.mainTopics[row] == noTopic || second.mainTopics[row] == noTopic)
            continue;
        const auto a = std::size_t(first.mainTopics[row]);
        const auto b = std::size_t(second.mainTopics[row]);
        ++overlaps[a][b];
        ++firstSizes[a];
        ++secondSizes[b];
    }
    for (std::size_t a = 0; a < overlaps.rows(); ++a) {
        for (std::size_t b = 0; b < overlaps.columns(); ++b)
            overlaps[a][b] *= 2 / std::max(firstSizes[a] + secondSizes[b], 1.0F);
    }
    return overlaps;
}

/// The geometric mean of the cosine of two topics' words and the overlap of their rows. One frequent word can
/// carry the cosine, and texts on the border between topics blur the overlap, so neither will do alone.
Matrix topicLikeness(const Topics& first, const Topics& second, const Vocabulary& vocabulary, const Job& job)
{
    Matrix likeness = topicCosines(first.wordTopic, vocabulary, second.wordTopic, vocabulary, job);
    std::ranges::transform(likeness.values(), rowOverlaps(first, second).values(), likeness.data(),
                           [](float cosine, float overlap) { return std::sqrt(cosine * overlap); });
    return likeness;
}

/// By how many standard deviations a topic's words meet in unseen documents more often than chance has them.
/// Word vectors group the same words in every run, even in texts that are noise: coming back is not enough.
double evidenceOf(const Matrix& ownCounts, std::span<const float> wordTotals, TopicId topic,
                  const Documents& unseen)
{
    const auto belonging = [&](WordId word) {
        return double(ownCounts[word][std::size_t(topic)] / (wordTotals[word] + 1));
    };
    double mean = 0;
    for (const WordId word : unseen.values)
        mean += belonging(word) / double(unseen.values.size());
    double products = 0;
    double pairs = 0;
    double variance = 0;
    for (std::size_t index = 0; index < unseen.size(); ++index) {
        double sum = 0;
        double squares = 0;
        for (const WordId word : unseen[index]) {
            const double deviation = belonging(word) - mean;
            sum += deviation;
            squares += deviation * deviation;
        }
        products += (sum * sum - squares) / 2;
        pairs += double(unseen.length(index) * (unseen.length(index) - 1)) / 2;
        variance += squares / double(unseen.values.size());
    }
    return pairs * variance > 0 ? products / (variance * std::sqrt(pairs)) : 0;
}

} // namespace

Stability measureStability(const Run& whole, int runs, const Job& job)
{
    const CheckSample checked(whole);
    const Run& run = checked.run();
    const std::vector<RowIndex> distinct = distinctRows(run.corpus->documents);
    Stability stability{runs, std::vector<int>(run.topics->list.size()), checked.sampledRows()};
    for (int index = 0; index < runs; ++index) {
        job.report(Stage::Evaluating, std::size_t(index), std::size_t(runs));
        Settings settings = repeatedSettings(run);
        settings.model.seed = Random(settings.model.seed, std::uint64_t(index)).next();
        Resample sample = resample(run.corpus->documents, distinct, settings.model.seed);
        const auto topics = Pipeline(run, std::move(sample.kept)).fit(settings, job.quiet())->topics;

        std::vector<float> wordTotals(topics->ownCounts.rows());
        for (std::size_t word = 0; word < wordTotals.size(); ++word)
            wordTotals[word] = std::reduce(topics->ownCounts[word].begin(), topics->ownCounts[word].end());
        for (const TopicMatch& match :
             matchGreedily(topicLikeness(*run.topics, *topics, run.corpus->vocabulary(), job))) {
            job.check();
            if (match.similarity >= leastLikeness &&
                evidenceOf(topics->ownCounts, wordTotals, match.right, sample.leftOut) >= leastEvidence)
                ++stability.found[std::size_t(match.left)];
        }
    }
    return stability;
}

} // namespace leaven
