#include "core/expansion/expander.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/expansion/neighbours.h"
#include "core/expansion/shared_components.h"
#include "core/io/word_vectors.h"
#include "core/kernels/strongest.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace leaven {
namespace {

/// Sums a document's edges by candidate, and chooses among the candidates (Bicalho 2017, section 3.1.4).
class alignas(128) Selection {
public:
    explicit Selection(std::size_t words) : m_sums(words), m_candidates(words + 1) {}

    void addEdges(std::span<const ScoredWord> edges)
    {
        std::size_t count = m_count;
        for (const ScoredWord& edge : edges) {
            m_candidates[count] = edge.word;
            count += m_sums[edge.word] == 0 ? 1 : 0;
            m_sums[edge.word] += edge.score;
        }
        m_count = count;
    }

    /// Appends the heaviest, or with `random` a weighted sample without replacement, and starts afresh.
    void choose(std::size_t count, std::size_t components, Random* random, std::vector<ScoredWord>& out)
    {
        const std::span candidates = std::span(m_candidates).first(std::exchange(m_count, 0));
        m_keys.resize(candidates.size());
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            // A weight over an exponential draw ranks candidates as sampling does (Efraimidis and Spirakis
            // 2006).
            m_keys[i] = random != nullptr
                            ? float(m_sums[candidates[i]] / (1e-12 - std::log1p(-random->uniform())))
                            : m_sums[candidates[i]];
        }
        const std::size_t first = out.size();
        out.resize(first + std::min(count, candidates.size()));
        out.resize(first + kernels::selectStrongest(m_keys, candidates, std::span(out).subspan(first)));
        const std::span chosen = std::span(out).subspan(first);
        for (ScoredWord& word : chosen)
            word.score = m_sums[word.word] / float(components);
        if (random != nullptr)
            std::ranges::sort(chosen, stronger);
        for (const WordId word : candidates)
            m_sums[word] = 0;
    }

private:
    std::vector<float> m_sums;
    std::vector<WordId> m_candidates;
    std::vector<float> m_keys;
    std::size_t m_count = 0;
};

} // namespace

std::size_t wordsToAdd(std::size_t length, double scale)
{
    // The nudge keeps a product such as 1.15 × 10 from falling just short of its half.
    return std::max(std::size_t(std::floor(scale * double(length) + 0.5 + 1e-9)), length) - length;
}

Documents learntDocuments(const Corpus& corpus)
{
    Documents learnt;
    for (std::size_t row = 0; row < corpus.documents.size(); ++row) {
        if (corpus.isLearnt(row))
            learnt.append(corpus.documents[row]);
    }
    return learnt;
}

Embedding embedWords(const ExpansionSettings& settings, const Corpus& corpus, const WordVectors& vectors,
                     const Job& job)
{
    const ExpansionMethod& method = expansionMethod(settings.method);
    if (method.vectors == VectorUse::Required)
        requireVectors(vectors, method.name);
    if (method.embed == nullptr)
        return {};
    job.report(Stage::Vectors, 0, 0);
    return method.embed({learntDocuments(corpus), corpus.vocabulary().size(), settings, job}, vectors);
}

void requireVectors(const WordVectors& vectors, std::string_view method)
{
    if (vectors.knownWords > 0)
        return;
    const std::string lack =
        vectors.name.empty() ? "none are loaded." : vectors.name + " has none for the words of these texts.";
    throw Error(std::string(method) + " needs word vectors, and " + lack,
                "Choose a vector file in the texts' language, or the default method, which needs none.");
}

Expander::Expander(const ExpansionSettings& settings, const Corpus& corpus,
                   std::shared_ptr<const Embedding> embedding, const Job& job)
    : m_embedding(std::move(embedding)), m_vocabularySize(corpus.vocabulary().size()),
      m_sampled(settings.sampled),
      m_space(expansionMethod(settings.method)
                  .makeSpace({learntDocuments(corpus), m_vocabularySize, settings, job}, *m_embedding))
{
    for (const std::string& word : settings.bannedWords) {
        if (const auto id = findWord(word, corpus.cleaning))
            m_banned.push_back(*id);
    }
    std::ranges::sort(m_banned);
}

Expander::~Expander() = default;

AddedWords Expander::expand(const Documents& documents, double scale, const Job& job) const
{
    AddedWords added;
    std::vector<Selection> selections(threadCount(), Selection(m_vocabularySize));
    const auto asks = [&](std::size_t length) {
        return std::min(wordsToAdd(length, scale), m_vocabularySize);
    };
    std::size_t most = 0;
    for (std::size_t document = 0; document < documents.size(); ++document)
        most += asks(documents.length(document));
    reserveTouched(added.values, most);
    while (added.size() < documents.size()) {
        const std::size_t first = added.size();
        const SharedComponents components(*m_space, documents, first, asks, BatchLimits(m_vocabularySize),
                                          job);
        const std::size_t count = components.ofDocument.size();
        const Job search{job.stop, [&](const Progress& progress) {
                             job.report(Stage::Expanding, first + count * progress.done / progress.total,
                                        documents.size());
                         }};
        const Neighbours neighbours(*m_space, components.distinct, components.wanted, m_banned, search);

        appendBuiltRows(added, count, 128, job, [&](const Block& block, AddedWords& rows) {
            Selection& selection = selections[block.thread];
            for (std::size_t index = block.begin; index < block.end; ++index) {
                job.check();
                const Document document = documents[first + index];
                const std::size_t wanted = wordsToAdd(document.size(), scale);
                for (const std::uint32_t component : components.ofDocument[index])
                    selection.addEdges(neighbours.nearest(component, wanted));
                Random random(m_sampled ? hashWords(document) : 0);
                selection.choose(wanted, components.ofDocument.length(index), m_sampled ? &random : nullptr,
                                 rows.values);
                rows.endRow();
            }
        });
    }
    return added;
}

ExpansionGraph Expander::explain(Document document, double scale) const
{
    ExpansionGraph graph;
    Documents one;
    one.append(document);
    graph.added = expand(one, scale).values;
    if (!document.empty())
        m_space->appendComponents(document, graph.components);
    for (ScoredWord& word : graph.added)
        word.score *= float(graph.components.size());
    const std::size_t count = std::min(wordsToAdd(document.size(), scale), m_vocabularySize);
    const Neighbours neighbours(*m_space, graph.components, std::vector(graph.components.size(), count),
                                m_banned, {});
    for (std::size_t component = 0; component < graph.components.size(); ++component)
        graph.edges.append(neighbours.nearest(component, count));
    return graph;
}

TrainingSet joinAddedWords(const Documents& documents, const AddedWords& added, std::size_t vocabularySize,
                           const std::function<bool(std::size_t)>& isWanted)
{
    TrainingSet set{vocabularySize};
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < documents.size(); ++row) {
        if (!isWanted(row))
            continue;
        rows.push_back(row);
        set.ownLengths.push_back(std::uint32_t(documents.length(row)));
        set.documents.offsets.push_back(set.documents.offsets.back() + documents.length(row) +
                                        added.length(row));
    }
    reserveTouched(set.documents.values, set.documents.offsets.back());
    reserveTouched(set.weights, set.documents.offsets.back());
    set.documents.values.resize(set.documents.offsets.back());
    set.weights.resize(set.documents.offsets.back(), 1);
    forEachBlock(rows.size(), 2048, {}, [&](const Block& block) {
        for (std::size_t index = block.begin; index < block.end; ++index) {
            std::ranges::copy(documents[rows[index]], set.documents[index].begin());
            for (std::size_t token = set.documents.offsets[index] + set.ownLengths[index];
                 const ScoredWord& word : added[rows[index]]) {
                set.documents.values[token] = word.word;
                set.weights[token++] = std::min(word.score, 1.0F);
            }
        }
    });
    return set;
}

AddedWords addWords(const Expander* expander, const Documents& documents, double scale, const Job& job)
{
    return expander != nullptr ? expander->expand(documents, scale, job)
                               : AddedWords{{}, std::vector<std::size_t>(documents.size() + 1)};
}

} // namespace leaven
