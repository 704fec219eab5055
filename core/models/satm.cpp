#include "core/models/satm.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/kernels/dense.h"
#include "core/models/pseudo_document_words.h"
#include "core/models/topic_counts.h"
#include "core/models/word_average.h"

#include <algorithm>

namespace leaven {
namespace {

using PseudoShares = Ragged<kernels::PseudoShare>;

const std::string pseudoWordsKey = "pseudoDocumentWords";
const std::string pseudoTopicsKey = "pseudoDocumentTopics";

/// Of p(word | pseudo-document). The paper has none, which makes every unseen word a veto.
constexpr double pseudoSmoothing = 0.1;

std::size_t countTexts(const Documents& documents)
{
    std::size_t count = 0;
    for (std::size_t document = 0; document < documents.size(); ++document)
        count += documents.length(document) > 0 ? 1 : 0;
    return count;
}

class Satm final : public Model {
public:
    Satm(const ModelInput& input, const Job& job)
        : m_topicCount(std::size_t(*input.settings.topics)),
          m_pseudoCount(pseudoDocumentCount(input.settings.pseudoDocuments, countTexts(input.data.documents),
                                            input.data.vocabularySize)),
          m_alpha(input.settings.alpha.value_or(50.0 / double(m_topicCount))),
          m_beta(input.settings.beta.value_or(0.1)), m_direct(input.settings.directWeights),
          m_random(input.settings.seed),
          m_state{input.data.documents, m_topicCount, float(m_alpha), float(m_beta)},
          m_words(input.data.vocabularySize, m_pseudoCount, pseudoSmoothing)
    {
        m_state.wordTopics = seedCounts(input, kernels::padded(m_topicCount));
        m_seedLogLikelihood = WordStatistics(m_state.wordTopics, m_topicCount).logLikelihood(m_beta);
        m_state.pseudoTopics = Matrix(m_pseudoCount, m_state.wordTopics.columns());
        m_state.pseudoSizes.resize(m_pseudoCount);
        const std::vector<TopicId> start = startingTopics(input);
        for (std::size_t document = 0; document < start.size(); ++document) {
            job.check();
            assignStart(document, start[document]);
        }
        for (const double total : topicTotals(m_state.wordTopics, m_state.wordTopics.columns()))
            m_state.topicSizes.push_back(std::int32_t(total));
        m_counted = m_state.pseudos;
        m_words.refresh();
    }

    /// The second step draws token after token, but the first reads only the last sweep's counts. So one
    /// thread takes a batch of texts through the second while the others take the next through the first.
    void sweep(const Job& job) override
    {
        constexpr std::size_t partSize = 128;
        constexpr std::size_t batchParts = 8;
        const Documents& documents = m_state.documents;
        std::vector<PseudoShares> ready(batchParts);
        std::vector<PseudoShares> next(batchParts);
        std::size_t sampled = 0;
        for (std::size_t first = 0; sampled < documents.size(); first += partSize * batchParts) {
            forEachBlock(1 + batchParts, 1, job, [&](const Block& block) {
                if (block.index == 0) {
                    for (const PseudoShares& shares : ready) {
                        job.check();
                        kernels::sampleAggregation(m_state, sampled, shares, m_random);
                        sampled += shares.size();
                    }
                    return;
                }
                PseudoShares& shares = next[block.index - 1];
                shares.values.clear();
                shares.offsets.resize(1);
                const std::size_t begin = first + (block.index - 1) * partSize;
                m_words.appendShares(documents, begin, std::min(begin + partSize, documents.size()),
                                     m_counted, shares);
            });
            std::swap(ready, next);
        }
        countMoves(job);
    }

    /// That of LDA on the pseudo-documents.
    double objective() const override
    {
        double joint =
            WordStatistics(m_state.wordTopics, m_topicCount).logLikelihood(m_beta) - m_seedLogLikelihood;
        for (std::size_t pseudo = 0; pseudo < m_pseudoCount; ++pseudo)
            joint += proportionLogLikelihood(topicCountsOf(pseudo), m_alpha);
        return joint / double(std::max<std::size_t>(m_counted.size(), 1));
    }

    FittedModel fitted() const override
    {
        Matrix pseudoTopics(m_pseudoCount, m_topicCount);
        for (std::size_t pseudo = 0; pseudo < m_pseudoCount; ++pseudo)
            std::ranges::copy(smoothedProportions(topicCountsOf(pseudo), m_alpha),
                              pseudoTopics[pseudo].begin());
        return {.wordTopic = smoothedTopics(m_state.wordTopics, m_topicCount, m_beta),
                .prior = smoothedProportions(topicTotals(m_state.pseudoTopics, m_topicCount), m_alpha),
                .extras = {{pseudoWordsKey, m_words.entries()}, {pseudoTopicsKey, pseudoTopics}},
                .values = {{"alpha", m_alpha}, {"beta", m_beta}, {"directWeights", m_direct ? 1 : 0}}};
    }

private:
    /// Texts that start in one topic share pseudo-documents; the others are spread at random.
    void assignStart(std::size_t document, TopicId start)
    {
        std::ranges::sort(m_state.documents[document]);
        std::size_t pseudo = m_random.below(m_pseudoCount);
        if (start != noTopic)
            pseudo = (pseudo / m_topicCount * m_topicCount + std::size_t(start)) % m_pseudoCount;
        for (const WordId word : m_state.documents[document]) {
            const std::size_t topic = start == noTopic ? m_random.below(m_topicCount) : std::size_t(start);
            m_state.topics.push_back(std::uint16_t(topic));
            m_state.pseudos.push_back(std::uint16_t(pseudo));
            m_state.wordTopics[word][topic] += 1;
            m_state.pseudoTopics[pseudo][topic] += 1;
            m_state.pseudoSizes[pseudo] += 1;
            m_words.add(word, pseudo, 1);
        }
    }

    void countMoves(const Job& job)
    {
        for (std::size_t token = 0; token < m_counted.size(); ++token) {
            if (token % 65536 == 0)
                job.check();
            if (const std::uint16_t pseudo = m_state.pseudos[token]; pseudo != m_counted[token]) {
                m_words.add(m_state.documents.values[token], m_counted[token], -1);
                m_words.add(m_state.documents.values[token], pseudo, 1);
                m_counted[token] = pseudo;
            }
        }
        m_words.refresh();
    }

    std::vector<double> topicCountsOf(std::size_t pseudo) const
    {
        const auto counts = m_state.pseudoTopics[pseudo].first(m_topicCount);
        return {counts.begin(), counts.end()};
    }

    std::size_t m_topicCount;
    std::size_t m_pseudoCount;
    double m_alpha;
    double m_beta;
    bool m_direct;
    Random m_random;
    kernels::Aggregation m_state;
    PseudoDocumentWords m_words;
    std::vector<std::uint16_t> m_counted; ///< Each token's pseudo-document as m_words has it
    double m_seedLogLikelihood = 0;
};

/// Calls visit(document, shares) from several threads, for each document that has tokens.
template <typename Visit>
void forEachText(const FittedModel& model, const Documents& documents, const Job& job, const Visit& visit)
{
    const std::size_t pseudoCount = extraOf(model, pseudoTopicsKey, model.topicCount()).rows();
    PseudoDocumentWords words(model.wordTopic.rows(), pseudoCount, pseudoSmoothing);
    const Matrix& entries = extraOf(model, pseudoWordsKey, 3);
    for (std::size_t row = 0; row < entries.rows(); ++row) {
        const std::span<const float> entry = entries[row];
        requireSoundModel(std::ranges::min(entry) >= 0 && entry[0] < double(model.wordTopic.rows()) &&
                          entry[1] < double(pseudoCount) && entry[2] < 1e9);
        words.add(WordId(entry[0]), std::size_t(entry[1]), int(entry[2]));
    }
    words.refresh();
    forEachBlock(documents.size(), 128, job, Stage::Placing, [&](const Block& block) {
        PseudoShares shares;
        words.appendShares(documents, block.begin, block.end, {}, shares);
        for (std::size_t row = 0; row < shares.size(); ++row) {
            if (shares.length(row) > 0)
                visit(block.begin + row, shares[row]);
        }
    });
}

/// The two representations of the paper's section 4.6.
Matrix placeBySatm(const FittedModel& model, const TrainingSet& data, const Job& job)
{
    if (valueOf(model, "directWeights") == 0)
        return averageWords(topicsOfWords(model.wordTopic, model.prior), data.documents, job);
    const Matrix& pseudoTopics = extraOf(model, pseudoTopicsKey, model.topicCount());
    Matrix weights(data.documents.size(), model.topicCount());
    forEachText(model, data.documents, job,
                [&](std::size_t document, std::span<const kernels::PseudoShare> shares) {
                    for (const auto [pseudo, share] : shares)
                        kernels::addScaled(weights[document], pseudoTopics[pseudo], share);
                    makeProportions(weights[document]);
                });
    return weights;
}

} // namespace

std::size_t pseudoDocumentCount(std::optional<int> asked, std::size_t texts, std::size_t words)
{
    constexpr std::size_t maxCells = 150'000'000;
    const std::size_t most = std::max<std::size_t>(maxCells / words, 20);
    const std::size_t wanted =
        asked ? std::size_t(*asked)
              : std::clamp<std::size_t>(texts / 40, 20, std::min<std::size_t>(most, 1000));
    const std::size_t count = std::min(wanted, std::max<std::size_t>(texts, 1));
    if (count > most)
        throw Error(std::to_string(count) + " long documents over a vocabulary of " + std::to_string(words) +
                        " words would take too much memory.",
                    "Ask for at most " + std::to_string(most) + ", or raise the minimum count of a word.");
    return count;
}

bool hasPseudoDocuments(const FittedModel& model)
{
    return model.extras.contains(pseudoTopicsKey);
}

PseudoDocuments findPseudoDocuments(const FittedModel& model, const Documents& documents, const Job& job)
{
    PseudoDocuments found{std::vector<std::int32_t>(documents.size(), -1),
                          std::vector<float>(documents.size()),
                          extraOf(model, pseudoTopicsKey, model.topicCount())};
    forEachText(
        model, documents, job, [&](std::size_t document, std::span<const kernels::PseudoShare> shares) {
            const kernels::PseudoShare best = std::ranges::max(shares, {}, &kernels::PseudoShare::share);
            found.ofDocument[document] = std::int32_t(best.pseudo);
            found.shares[document] = best.share;
        });
    return found;
}

ModelMethod satmMethod()
{
    return {
        .key = "satm",
        .name = "SATM",
        .goodFor =
            "Gathers like texts into long pseudo-documents while it learns, and shows what it gathered.",
        .citation = "Quan, Kit, Ge and Pan (2015), Short and sparse text topic modeling via self-aggregation",
        .defaultIterations = 500,
        .create = createModel<Satm>,
        .place = placeBySatm,
    };
}

} // namespace leaven
