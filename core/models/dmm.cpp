#include "core/models/dmm.h"

#include "core/base/parallel.h"
#include "core/kernels/dense.h"
#include "core/kernels/dmm_sweep.h"
#include "core/models/topic_counts.h"
#include "core/models/word_average.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace leaven {
namespace {

class Dmm final : public Model {
public:
    Dmm(const ModelInput& input, const Job& job)
        : m_alpha(input.settings.alpha.value_or(0.1)), m_beta(input.settings.beta.value_or(0.1)),
          m_random(input.settings.seed),
          m_mixture{input.data.documents, std::size_t(*input.settings.topics), float(m_alpha), float(m_beta)}
    {
        const std::size_t width = kernels::padded(m_mixture.topicCount);
        kernels::MixtureCounts counts{seedCounts(input, width), {}, AlignedVector<std::int32_t>(width)};
        m_seedLogLikelihood = WordStatistics(counts.words, m_mixture.topicCount).logLikelihood(m_beta);
        for (const double total : topicTotals(counts.words, width))
            counts.tokens.push_back(std::int32_t(total));
        m_coolingSweeps = input.start.empty() ? std::min(*input.settings.iterations / 2, 100) : 0;
        m_sharedSweeps =
            input.data.documents.size() >= 256 * fewestRounds ? *input.settings.iterations * 19 / 20 : 0;
        m_mixture.topics = startingTopics(input);
        m_mixture.repeats.reserve(input.data.documents.values.size());
        std::vector<float> seen(input.data.vocabularySize);
        for (std::size_t document = 0; document < input.data.documents.size(); ++document) {
            job.check();
            const Document words = input.data.documents[document];
            if (words.empty())
                continue;
            for (const WordId word : words)
                m_mixture.repeats.push_back(seen[word]++);
            for (const WordId word : words)
                seen[word] = 0;
            if (m_mixture.topics[document] == noTopic)
                m_mixture.topics[document] = TopicId(m_random.below(m_mixture.topicCount));
            counts.add(words, m_mixture.topics[document], 1);
        }
        m_copies.assign(m_sharedSweeps > 0 ? copiesForThreads(counts.words) : 1, counts);
    }

    void sweep(const Job& job) override
    {
        // A document's odds are so sharp that the sampler keeps the first clusters it meets. Flattening them
        // early in the burn-in leads to likelier ones.
        m_mixture.power = ++m_sweeps < m_coolingSweeps
                              ? std::lerp(0.25F, 1.0F, float(m_sweeps) / float(m_coolingSweeps))
                              : 1;
        if (m_sweeps <= m_sharedSweeps)
            sweepInRounds(job);
        else
            sweepInTurn(job);
    }

    double objective() const override
    {
        const double joint =
            WordStatistics(m_copies.front().words, m_mixture.topicCount).logLikelihood(m_beta) -
            m_seedLogLikelihood + proportionLogLikelihood(sizes(), m_alpha);
        return joint / double(std::max<std::size_t>(m_mixture.repeats.size(), 1));
    }

    FittedModel fitted() const override
    {
        return {.wordTopic = smoothedTopics(m_copies.front().words, m_mixture.topicCount, m_beta),
                .prior = smoothedProportions(sizes(), m_alpha),
                .values = {{"alpha", m_alpha}, {"beta", m_beta}}};
    }

private:
    static constexpr std::size_t fewestRounds = 24;

    void count(const kernels::DocumentMove& move, kernels::MixtureCounts& counts) const
    {
        counts.add(m_mixture.documents[move.document], move.from, -1);
        counts.add(m_mixture.documents[move.document], move.to, 1);
    }

    /// The exact sampler, on one thread: each draw depends on the one before.
    void sweepInTurn(const Job& job)
    {
        m_copies.resize(1);
        const auto countAtOnce = [&](const kernels::DocumentMove& move) {
            count(move, m_copies.front());
            m_mixture.topics[move.document] = move.to;
        };
        constexpr std::size_t run = 1024;
        const std::size_t documents = m_mixture.documents.size();
        for (std::size_t begin = 0; begin < documents; begin += run) {
            job.check();
            kernels::sampleDocuments(m_mixture, m_copies.front(), begin, std::min(begin + run, documents),
                                     m_random, countAtOnce);
        }
    }

    /// For the burn-in: the documents of a round do not see each other move, so threads can share it.
    void sweepInRounds(const Job& job)
    {
        const std::size_t documents = m_mixture.documents.size();
        const std::size_t rounds = std::clamp<std::size_t>(documents / 1500, fewestRounds, 200);
        const std::size_t partSize = std::clamp<std::size_t>(documents / rounds / 32, 8, 128);
        const std::size_t parts = blockCount(documents, partSize);
        const std::uint64_t seed = m_random.next();
        for (std::size_t round = 0; round < rounds; ++round) {
            m_moves.resize(blockCount(parts - round, rounds));
            // A round takes parts from all over, since files are often sorted by subject.
            forEachBlock(m_moves.size(), 1, job, [&](const Block& block) {
                const std::size_t first = (round + block.index * rounds) * partSize;
                Random random(seed, first);
                thread_local std::vector<kernels::DocumentMove> moves;
                moves.clear();
                kernels::sampleDocuments(m_mixture, m_copies[block.thread % m_copies.size()], first,
                                         std::min(first + partSize, documents), random,
                                         [&](const kernels::DocumentMove& move) {
                                             moves.push_back(move);
                                             m_mixture.topics[move.document] = move.to;
                                         });
                m_moves[block.index] = moves;
            });
            forEachBlock(m_copies.size(), 1, job, [&](const Block& block) {
                for (const kernels::DocumentMove& move : m_moves | std::views::join)
                    count(move, m_copies[block.index]);
            });
        }
    }

    std::vector<double> sizes() const
    {
        return {m_copies.front().documents.data(), m_copies.front().documents.data() + m_mixture.topicCount};
    }

    double m_alpha;
    double m_beta;
    Random m_random;
    kernels::Mixture m_mixture;
    std::vector<kernels::MixtureCounts> m_copies;
    std::vector<std::vector<kernels::DocumentMove>> m_moves; ///< For each part of a round
    double m_seedLogLikelihood = 0;
    int m_coolingSweeps = 0;
    int m_sharedSweeps = 0;
    int m_sweeps = 0;
};

/// The posterior over topics is nearly 0 or 1 for all but the shortest texts. Taken to the power of
/// 1/√length it has the same order, and shows the runners-up.
Matrix placeByTemperedPosterior(const FittedModel& model, const TrainingSet& data, const Job& job)
{
    Matrix logs = model.wordTopic;
    forEachBlock(logs.rows(), 256, job, [&](const Block& block) {
        for (float& value : std::span(logs[block.begin].data(), (block.end - block.begin) * logs.columns()))
            value = std::log(value);
    });
    std::vector<float> logPrior;
    logPrior.reserve(model.prior.size());
    for (const float share : model.prior)
        logPrior.push_back(std::log(share));

    Matrix weights(data.documents.size(), model.topicCount());
    forEachBlock(weights.rows(), 256, job, Stage::Placing, [&](const Block& block) {
        for (std::size_t document = block.begin; document < block.end; ++document) {
            const Document words = data.documents[document];
            if (words.empty())
                continue;
            const std::span<float> row = weights[document];
            const float power = 1 / std::sqrt(float(words.size()));
            kernels::addScaled(row, logPrior, power);
            for (const WordId word : words)
                kernels::addScaled(row, logs[word], power);
            const float largest = std::ranges::max(row);
            for (float& weight : row)
                weight = std::exp(weight - largest);
            makeProportions(row);
        }
    });
    return weights;
}

} // namespace

ModelMethod dmmMethod()
{
    return {
        .key = "dmm",
        .name = "DMM",
        .goodFor = "Gives each text one topic. Good for sorting titles, queries and tickets into groups.",
        .citation = "Yin and Wang (2014), A Dirichlet multinomial mixture model-based approach for short "
                    "text clustering",
        .defaultIterations = 200,
        .create = createModel<Dmm>,
        .place = placeByTemperedPosterior,
    };
}

} // namespace leaven
