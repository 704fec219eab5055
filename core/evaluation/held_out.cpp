#include "core/evaluation/held_out.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/expansion/cooccurrence.h"
#include "core/kernels/dense.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace leaven {

namespace {

constexpr double hiddenShare = 0.3;

/// Flat weights flatter a model and sharp ones punish it, whatever its topics. So every fit is scored at the
/// power of its weights, and the share of plain word frequencies, that suit it best.
constexpr std::array<float, 5> sharpnesses{0.5F, 1, 2, 4, 16};
constexpr std::array frequencyShares{0.02, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0};

void sharpen(std::span<const float> weights, float power, std::vector<float>& sharpened)
{
    sharpened.assign(weights.size(), 0);
    const float largest = *std::ranges::max_element(weights);
    if (largest <= 0)
        return;
    float sum = 0;
    for (std::size_t topic = 0; topic < weights.size(); ++topic)
        sum += sharpened[topic] = std::pow(weights[topic] / largest, power);
    for (float& weight : sharpened)
        weight /= sum;
}

/// What a distribution over words gives to a hidden word, and to all that could have been hidden in its
/// place: any word but those still in the document.
struct Chance {
    double ofWord = 0;
    double ofCandidates = 1;
};

template <typename Probability>
Chance chanceOf(const HeldOut& heldOut, HiddenWord hidden, const Probability& probability)
{
    Chance chance{probability(hidden.word)};
    for (const WordId word : distinctWords(heldOut.documents[hidden.row]))
        chance.ofCandidates -= probability(word);
    chance.ofCandidates = std::max(chance.ofCandidates, chance.ofWord);
    return chance;
}

std::vector<Chance> frequencyChances(const HeldOut& heldOut)
{
    std::vector<double> counts(heldOut.vocabularySize, 0.5);
    for (const RowIndex row : heldOut.distinctRows) {
        for (const WordId word : distinctWords(heldOut.documents[row]))
            ++counts[word];
    }
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    std::vector<Chance> chances;
    chances.reserve(heldOut.words.size());
    for (const HiddenWord hidden : heldOut.words)
        chances.push_back(chanceOf(heldOut, hidden, [&](WordId word) { return counts[word] / total; }));
    return chances;
}

std::vector<Chance> topicChances(const HeldOut& heldOut, const Matrix& weights, float sharpness,
                                 const Job& job)
{
    Matrix counts(heldOut.vocabularySize, weights.columns());
    std::vector<double> totals(weights.columns());
    std::vector<float> mixture;
    for (const RowIndex row : heldOut.distinctRows) {
        job.check();
        sharpen(weights[row], sharpness, mixture);
        const std::vector<WordId> words = distinctWords(heldOut.documents[row]);
        for (const WordId word : words)
            kernels::addScaled(counts[word], mixture, 1);
        for (std::size_t topic = 0; topic < totals.size(); ++topic)
            totals[topic] += mixture[topic] * double(words.size());
    }
    std::vector<Chance> chances;
    chances.reserve(heldOut.words.size());
    for (const HiddenWord hidden : heldOut.words) {
        job.check();
        sharpen(weights[hidden.row], sharpness, mixture);
        for (std::size_t topic = 0; topic < totals.size(); ++topic)
            mixture[topic] /= float(std::max(totals[topic], 1e-6));
        chances.push_back(chanceOf(heldOut, hidden,
                                   [&](WordId word) { return double(kernels::dot(counts[word], mixture)); }));
    }
    return chances;
}

std::vector<double> mixedGains(std::span<const Chance> topics, std::span<const Chance> frequencies,
                               double share)
{
    std::vector<double> gains(topics.size());
    for (std::size_t index = 0; index < gains.size(); ++index) {
        const Chance& topic = topics[index];
        const Chance& plain = frequencies[index];
        gains[index] =
            std::log(std::lerp(topic.ofWord, plain.ofWord, share) / plain.ofWord * plain.ofCandidates /
                     std::lerp(topic.ofCandidates, plain.ofCandidates, share));
    }
    return gains;
}

} // namespace

std::uint64_t fingerprint(Document document)
{
    std::uint64_t print = 0;
    for (const WordId word : distinctWords(document))
        print += Random(word).next();
    return print;
}

std::vector<RowIndex> distinctRows(const Documents& documents)
{
    std::unordered_set<std::uint64_t> seen;
    std::vector<RowIndex> rows;
    for (RowIndex row = 0; row < documents.size(); ++row) {
        if (documents.length(row) > 0 && seen.insert(fingerprint(documents[row])).second)
            rows.push_back(row);
    }
    return rows;
}

HeldOut hideWords(const Documents& documents, std::size_t vocabularySize, std::uint64_t seed, int round)
{
    HeldOut heldOut{.vocabularySize = vocabularySize, .distinctRows = distinctRows(documents)};
    for (RowIndex row = 0; row < documents.size(); ++row) {
        const std::vector<WordId> words = distinctWords(documents[row]);
        Random random(seed, fingerprint(words));
        const bool hides = words.size() > 1 && int(random.uniform() / hiddenShare) == round;
        const WordId hidden = hides ? words[random.below(words.size())] : WordId(vocabularySize);
        std::ranges::remove_copy(documents[row], std::back_inserter(heldOut.documents.values), hidden);
        heldOut.documents.endRow();
        if (hides && std::ranges::binary_search(heldOut.distinctRows, row))
            heldOut.words.push_back({row, hidden});
    }
    return heldOut;
}

std::vector<double> predictionGains(const HeldOut& heldOut, const Matrix& weights, const Job& job)
{
    const std::vector<Chance> frequencies = frequencyChances(heldOut);
    std::array<std::vector<Chance>, sharpnesses.size()> topics;
    forEachBlock(topics.size(), 1, job, [&](const Block& block) {
        topics[block.index] = topicChances(heldOut, weights, sharpnesses[block.index], job);
    });
    std::vector<double> best(heldOut.words.size());
    double bestTotal = 0;
    for (const std::vector<Chance>& chances : topics) {
        for (const double share : frequencyShares) {
            job.check();
            std::vector<double> gains = mixedGains(chances, frequencies, share);
            if (const double total = std::accumulate(gains.begin(), gains.end(), 0.0); total > bestTotal) {
                bestTotal = total;
                best = std::move(gains);
            }
        }
    }
    return best;
}

} // namespace leaven
