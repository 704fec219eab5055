#include "core/models/rise.h"

#include "core/base/parallel.h"
#include "core/expansion/corpus_vectors.h"
#include "core/kernels/dense.h"
#include "core/kernels/softmax.h"
#include "core/models/rise_mixture.h"
#include "core/models/topic_counts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace leaven {
namespace {

/// Settles more clusters than are wanted. Merging them is far less likely to miss a topic than a start with
/// just enough is.
RiseMixture fineClusters(const ModelInput& input, std::size_t clusters, const Job& job)
{
    // More texts than this hardly move the clusters, so they wait until those have settled.
    const std::size_t mostTexts = std::max<std::size_t>(150'000, 1000 * clusters);
    RiseMixture mixture(input, clusters, mostTexts, job);
    constexpr int steps = 8;
    for (int step = 0; step < steps; ++step) {
        if (step == steps / 2)
            mixture.reweighWords(job);
        mixture.step(job);
    }
    return mixture;
}

/// p(word | topic) from how often the topic's texts really use the word, so that no added word can lead.
/// Words that every topic uses give way, and those that belong together in the general language gain.
Matrix describingWords(const Matrix& counts, const Matrix& general)
{
    constexpr float tilt = 2.5F;
    constexpr float usualCosine = 0.3F; // what a word without a vector, often jargon, counts as
    const std::size_t topics = counts.columns();
    Matrix cosines(counts.rows(), topics);
    if (!general.empty()) {
        Matrix directions = kernels::multiplyTransposed(counts, general);
        for (std::size_t k = 0; k < topics; ++k)
            kernels::normalize(directions[k]);
        cosines = kernels::multiply(general, {directions, kernels::PackedMatrix::From::Transpose});
    }
    const std::vector<float> shares = smoothedProportions(topicTotals(counts, topics), 1);
    Matrix weights = counts;
    for (std::size_t word = 0; word < counts.rows(); ++word) {
        const float uses = std::accumulate(counts[word].begin(), counts[word].end(), 0.0F);
        for (std::size_t k = 0; k < topics; ++k) {
            if (const float count = counts[word][k]; count > 0) {
                const float distinctness = std::max(1 - 0.75F * uses * shares[k] / count, 0.1F);
                weights[word][k] *=
                    distinctness *
                    (cosines[word][k] != 0 ? std::exp(tilt * (cosines[word][k] - usualCosine)) : 1);
            }
        }
    }
    return smoothedTopics(weights, topics, 0.01);
}

class Rise final : public Model {
public:
    Rise(const ModelInput& input, const Job& job)
        : m_topicCount(std::size_t(*input.settings.topics)), m_data(input.data),
          m_lastSweep(*input.settings.iterations),
          m_mixture(fineClusters(input,
                                 std::max(m_topicCount, std::min({3 * m_topicCount, m_topicCount + 100,
                                                                  m_data.documents.size() / 4})),
                                 job)),
          m_general(input.vectors)
    {
        const auto counts = countWords(input.data.documents, input.data.vocabularySize);
        centerVectors(m_general, std::vector<float>(counts.begin(), counts.end()));
        m_mixture.merge(m_mixture.tree(job).cut(m_topicCount), m_topicCount, job);
    }

    void sweep(const Job& job) override
    {
        const bool hasSample = m_mixture.textCount() < m_data.documents.size();
        if (++m_sweeps > m_lastSweep - wholeSweeps && hasSample) {
            m_mixture.adoptTexts(m_data, job);
            m_mixture.reweighWords(job);
            return;
        }
        if (m_sweeps % reweighInterval == 1 && m_sweeps <= lastReweighing)
            m_mixture.reweighWords(job);
        if (m_mixture.step(job) <= m_mixture.textCount() / 400 && m_sweeps >= lastReweighing)
            m_lastSweep = std::min(m_lastSweep, m_sweeps + (hasSample ? wholeSweeps : 0));
    }

    bool converged() const override { return m_sweeps >= m_lastSweep; }
    double objective() const override { return m_mixture.meanCosine(); }

    FittedModel fitted() const override
    {
        const RiseTopics& topics = m_mixture.topics();
        FittedModel model{describingWords(m_mixture.ownUses(), m_general),
                          smoothedProportions(m_mixture.sizes(), 1)};
        model.extras = {{"meanings", topics.meanings},
                        {"affinities", withColumns(topics.affinities, m_topicCount)},
                        {"lifts", withColumns(topics.lifts, m_topicCount)},
                        {"topicalities", asRow(topics.topicalities)},
                        {"biases", withColumns(asRow(topics.biases), m_topicCount)}};
        return model;
    }

private:
    static constexpr int reweighInterval = 5;
    static constexpr int lastReweighing = 11;
    static constexpr int wholeSweeps = 3; ///< Over all the texts, after those over a sample

    static Matrix asRow(std::span<const float> values)
    {
        Matrix row(1, values.size());
        std::ranges::copy(values, row.data());
        return row;
    }

    std::size_t m_topicCount;
    const TrainingSet& m_data;
    int m_lastSweep;
    RiseMixture m_mixture;
    Matrix m_general; ///< The external vectors, centred; empty unless the expansion trusts them
    int m_sweeps = 0;
};

Matrix placeByScore(const FittedModel& model, const TrainingSet& data, const Job& job)
{
    // Scores differ by a few tenths. This makes the weights show a second topic where a text has one.
    constexpr float sharpness = 4;
    const std::size_t count = model.topicCount();
    const std::size_t words = model.wordTopic.rows();
    const auto rowOf = [&](const char* key, std::size_t columns) {
        const auto values = extraOf(model, key, columns)[0];
        return std::vector(values.begin(), values.end());
    };
    requireSoundModel(model.extras.contains("meanings"));
    const RiseTopics topics{model.extras.at("meanings"), rowOf("topicalities", words),
                            extraOf(model, "affinities", count), extraOf(model, "lifts", count),
                            rowOf("biases", count)};
    requireSoundModel(topics.meanings.rows() == words && topics.affinities.rows() == words &&
                      topics.lifts.rows() == words);

    const RiseTexts texts(data, job);
    Matrix weights(texts.size(), count);
    forEachBlock(texts.size(), 512, job, Stage::Placing, [&](const Block& block) {
        AlignedVector<float> scratch(std::max(count, topics.meanings.columns()));
        for (std::size_t text = block.begin; text < block.end; ++text) {
            if (texts.own.length(text) == 0)
                continue;
            const std::span scores = weights[text];
            topics.score(texts, text, topics.inverseLength(texts.all[text], scratch), scores, scratch);
            for (float& score : scores)
                score *= sharpness;
            const auto total = float(kernels::exponentiate(scores).sum);
            for (float& score : scores)
                score /= total;
        }
    });
    return weights;
}

} // namespace

ModelMethod riseModelMethod()
{
    return {
        .key = "auto",
        .name = "Rise",
        .goodFor = "Recommended. Gives each text a main topic by its meaning and its words, and learns which "
                   "words matter.",
        .citation = "Leaven's own; fitted by classification EM, as in Celeux and Govaert (1992)",
        .defaultIterations = 40,
        .create = createModel<Rise>,
        .place = placeByScore,
        .objectiveName = "Mean cosine of a text and its topic",
        .usesPriors = false,
    };
}

// The knee of the merging curve: each topic must add nearly as much as an average fine cluster does.
int chooseTopicCount(const ModelInput& input, const Job& job)
{
    job.report(Stage::Choosing, 0, 0);
    const std::size_t texts = input.data.documents.size();
    const std::size_t least = std::max(input.seedWords.size(), std::min<std::size_t>(texts, 2));
    const std::size_t most =
        std::min({std::size_t(1.5 * std::sqrt(double(texts))), texts / 3, std::size_t{80}});
    if (most <= least)
        return int(least);
    const ClusterTree tree = fineClusters(input, most, job).tree(job);
    const double price = 0.75 * (tree.worth(most) - tree.worth(1)) / double(most - 1);
    std::size_t best = least;
    for (std::size_t count = least; count <= most; ++count) {
        if (tree.worth(count) - price * double(count) > tree.worth(best) - price * double(best))
            best = count;
    }
    return int(best);
}

} // namespace leaven
