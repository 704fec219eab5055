#include "core/models/nmf.h"

#include "core/base/parallel.h"
#include "core/kernels/dense.h"
#include "core/kernels/nmf.h"
#include "core/models/tf_idf.h"
#include "core/models/topic_counts.h"
#include "core/models/word_average.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace leaven {
namespace {

/// Keeps every word possible in every topic, and makes a topic without words uniform.
constexpr double nmfFloor = 1e-10;

class Nmf final : public Model {
public:
    Nmf(const ModelInput& input, const Job& job)
        : m_topicCount(std::size_t(*input.settings.topics)), m_seedWords(input.seedWords),
          m_rarity(inverseDocumentFrequencies(input.data)),
          m_byDocument(tfIdfRows(input.data, m_rarity, job)),
          m_byWord(kernels::transpose(m_byDocument, m_rarity.size()))
    {
        for (const ScoredWord& entry : m_byDocument.values)
            m_dataSquares += double(entry.score) * entry.score;
        const std::vector<TopicId> start = startingTopics(input);
        // Descent keeps whatever topics it meets first, and many of those are weak. So unless the start is
        // given, it begins with spare topics, and sheds the weakest in stages.
        const bool isFree = std::ranges::all_of(start, [](TopicId topic) { return topic == noTopic; });
        const std::size_t wanted = m_topicCount;
        std::size_t spare = isFree ? std::min<std::size_t>(wanted + 8, 50) : 0;
        m_topicCount += spare;
        m_documentFactor = Matrix(m_byDocument.size(), kernels::padded(m_topicCount));
        m_wordFactor = Matrix(m_byWord.size(), m_documentFactor.columns());
        Random random(input.settings.seed);
        for (std::size_t document = 0; document < start.size(); ++document) {
            const std::size_t drawn = random.below(m_topicCount);
            m_documentFactor[document][start[document] == noTopic ? drawn : std::size_t(start[document])] = 1;
        }
        updateWords(job);
        for (int step = 0; spare > 0 && step < 5; ++step)
            sweep(job);
        while (spare > 0) {
            sweep(job);
            spare /= 2;
            keepStrongestTopics(wanted + spare, job);
        }
        updateWords(job);
        m_converged = false;
    }

    void sweep(const Job& job) override
    {
        const double before = m_explained;
        kernels::updateFactor(m_byDocument, m_wordFactor, m_wordGram, passes, m_documentFactor, job);
        updateWords(job);
        m_converged = std::abs(m_explained - before) <= tolerance * m_explained;
    }

    bool converged() const override { return m_converged; }

    double objective() const override { return m_explained; }

    FittedModel fitted() const override
    {
        FittedModel model{smoothedTopics(m_wordFactor, m_topicCount, nmfFloor)};
        std::vector<double> masses = topicTotals(m_documentFactor, m_topicCount);
        std::ranges::transform(masses, topicTotals(m_wordFactor, m_topicCount), masses.begin(),
                               std::multiplies());
        model.prior = smoothedProportions(masses, nmfFloor);
        Matrix& rarity = model.extras["rarity"] = Matrix(1, m_rarity.size());
        std::ranges::copy(m_rarity, rarity.data());
        return model;
    }

private:
    static constexpr int passes = 2;
    static constexpr double tolerance = 1e-6;

    void keepStrongestTopics(std::size_t count, const Job& job)
    {
        std::vector<ScoredWord> topics;
        topics.reserve(m_topicCount);
        for (WordId k = 0; k < m_topicCount; ++k)
            topics.push_back({k, m_documentGram[k][k] * m_wordGram[k][k]});
        std::ranges::sort(topics, stronger);
        for (Matrix* factor : {&m_documentFactor, &m_wordFactor}) {
            Matrix kept(factor->rows(), kernels::padded(count));
            for (std::size_t row = 0; row < kept.rows(); ++row) {
                for (std::size_t k = 0; k < count; ++k)
                    kept[row][k] = (*factor)[row][topics[k].word];
            }
            *factor = std::move(kept);
        }
        m_topicCount = count;
        m_wordGram = kernels::gramOf(m_wordFactor, m_topicCount, job);
    }

    void updateWords(const Job& job)
    {
        m_documentGram = kernels::gramOf(m_documentFactor, m_topicCount, job);
        double overlap =
            kernels::updateFactor(m_byWord, m_documentFactor, m_documentGram, passes, m_wordFactor, job);
        overlap += liftSeedWords();
        m_wordGram = kernels::gramOf(m_wordFactor, m_topicCount, job);
        // ‖X − WHᵀ‖² = ‖X‖² − 2⟨X, WHᵀ⟩ + ⟨WᵀW, HᵀH⟩
        const double squares = std::inner_product(m_documentGram.values().begin(),
                                                  m_documentGram.values().end(), m_wordGram.data(), 0.0);
        m_explained = m_dataSquares > 0 ? (2 * overlap - squares) / m_dataSquares : 0;
    }

    /// Keeps a seed word at half the weight of its topic's first word, or more. Returns what that adds to
    /// the inner product of the data and the reconstruction.
    double liftSeedWords()
    {
        double overlap = 0;
        for (std::size_t topic = 0; topic < m_seedWords.size(); ++topic) {
            float least = 0;
            for (std::size_t word = 0; word < m_wordFactor.rows(); ++word)
                least = std::max(least, m_wordFactor[word][topic] / 2);
            for (const WordId word : m_seedWords[topic]) {
                const float lift = std::max(least - m_wordFactor[word][topic], 0.0F);
                m_wordFactor[word][topic] += lift;
                for (const auto [document, value] : m_byWord[word])
                    overlap += lift * value * m_documentFactor[document][topic];
            }
        }
        return overlap;
    }

    std::size_t m_topicCount;
    Documents m_seedWords;
    std::vector<float> m_rarity;
    kernels::SparseRows m_byDocument;
    kernels::SparseRows m_byWord;
    Matrix m_documentFactor;
    Matrix m_wordFactor;
    Matrix m_documentGram;
    Matrix m_wordGram;
    double m_dataSquares = 0;
    double m_explained = 0;
    bool m_converged = false;
};

/// Non-negative least squares against topics of length 1, so that their weights can be compared.
Matrix placeByLeastSquares(const FittedModel& model, const TrainingSet& data, const Job& job)
{
    constexpr int passes = 12;
    const std::size_t topics = model.topicCount();
    Matrix wordFactor = withColumns(model.wordTopic, kernels::padded(topics));
    const Matrix gram = kernels::gramOf(wordFactor, topics, job);
    Matrix factor(data.documents.size(), wordFactor.columns());
    kernels::updateFactor(tfIdfRows(data, extraOf(model, "rarity", wordFactor.rows())[0], job), wordFactor,
                          gram, passes, factor, job);

    Matrix weights(factor.rows(), topics);
    forEachBlock(weights.rows(), 1024, job, Stage::Placing, [&](const Block& block) {
        for (std::size_t document = block.begin; document < block.end; ++document) {
            for (std::size_t k = 0; k < topics; ++k)
                weights[document][k] = factor[document][k] * std::sqrt(gram[k][k]);
            if (data.documents.length(document) > 0)
                makeProportions(weights[document]);
        }
    });
    return weights;
}

} // namespace

ModelMethod nmfMethod()
{
    return {
        .key = "nmf",
        .name = "NMF",
        .goodFor =
            "Very quick, with topics led by a few sharp keywords. Counts added words by their similarity.",
        .citation = "Xu, Liu and Gong (2003), Document clustering based on non-negative matrix factorization",
        .defaultIterations = 200,
        .create = createModel<Nmf>,
        .place = placeByLeastSquares,
        .objectiveName = "Share of the matrix explained",
        .usesPriors = false,
        .acceptsPools = true,
    };
}

} // namespace leaven
