#include "core/expansion/pooling.h"

#include "core/base/error.h"
#include "core/expansion/sparse_k_means.h"
#include "core/io/dataset.h"
#include "core/models/satm.h"
#include "core/models/tf_idf.h"
#include "core/models/word_network.h"
#include "core/text/corpus.h"

#include <algorithm>
#include <unordered_map>

namespace leaven {
namespace {

using Pools = std::vector<std::vector<RowIndex>>;

std::vector<RowIndex> rowsToPool(const Corpus& corpus)
{
    std::vector<RowIndex> rows;
    for (RowIndex row = 0; row < corpus.documents.size(); ++row) {
        if (corpus.isLearnt(row))
            rows.push_back(row);
    }
    return rows;
}

Documents textsOfRows(const Corpus& corpus, std::span<const RowIndex> rows)
{
    Documents documents;
    for (const RowIndex row : rows)
        documents.append(corpus.documents[row]);
    return documents;
}

/// Joins the rows of each pool into a document, and gives a learnt row that is in no pool its own.
TrainingSet joinPools(const Corpus& corpus, const Pools& pools, const Job& job)
{
    Documents documents;
    std::vector<bool> pooled(corpus.documents.size());
    const auto join = [&](std::span<const RowIndex> rows) {
        job.check();
        for (const RowIndex row : rows) {
            const Document text = corpus.documents[row];
            documents.values.insert(documents.values.end(), text.begin(), text.end());
            pooled[row] = true;
        }
        if (!rows.empty())
            documents.endRow();
    };
    for (const std::vector<RowIndex>& pool : pools)
        join(pool);
    for (const RowIndex row : rowsToPool(corpus)) {
        if (!pooled[row])
            join({&row, 1});
    }
    return TrainingSet::unexpanded(std::move(documents), corpus.vocabulary().size());
}

TrainingSet poolByHashtag(const PoolingInput& input, const Job& job)
{
    Pools pools;
    std::unordered_map<std::string, std::size_t> poolOfTag;
    for (const RowIndex row : rowsToPool(input.corpus)) {
        job.check();
        for (std::string& tag : hashtagsOf(input.dataset.texts[row])) {
            const auto [found, isNew] = poolOfTag.try_emplace(std::move(tag), pools.size());
            if (isNew)
                pools.emplace_back();
            if (std::vector<RowIndex>& pool = pools[found->second]; pool.empty() || pool.back() != row)
                pool.push_back(row);
        }
    }
    if (pools.empty())
        throw Error("No text has a hashtag, so there is nothing to pool by.", "Choose another expansion.");
    TrainingSet set = joinPools(input.corpus, pools, job);
    if (set.documents.size() < 2)
        throw Error("Every text has the same hashtag, so pooling would leave one document.",
                    "Choose another expansion.");
    return set;
}

TrainingSet poolByColumn(const PoolingInput& input, const Job& job)
{
    const Categories& groups = input.dataset.groups;
    if (groups.empty())
        throw Error("Pooling by a column needs a group column, such as the author or the thread.",
                    "Choose a group column (--group-column on the command line), or another expansion.");
    Pools pools(groups.names.size());
    for (const RowIndex row : rowsToPool(input.corpus)) {
        if (groups.ofRow[row] >= 0)
            pools[std::size_t(groups.ofRow[row])].push_back(row);
    }
    TrainingSet set = joinPools(input.corpus, pools, job);
    if (set.documents.size() < 2)
        throw Error("Every text is in the same group, so pooling would leave one document.",
                    "Choose a group column with many values, or another expansion.");
    return set;
}

TrainingSet poolByKMeans(const PoolingInput& input, const Job& job)
{
    const std::vector<RowIndex> rows = rowsToPool(input.corpus);
    const std::size_t words = input.corpus.vocabulary().size();
    const TrainingSet texts = TrainingSet::unexpanded(textsOfRows(input.corpus, rows), words);
    Pools pools(pseudoDocumentCount(input.settings.pools, rows.size(), words));
    const std::vector<std::uint32_t> clusters = clusterSparseRows(
        tfIdfRows(texts, inverseDocumentFrequencies(texts), job), words, pools.size(), input.seed, job);
    for (std::size_t index = 0; index < rows.size(); ++index)
        pools[clusters[index]].push_back(rows[index]);
    return joinPools(input.corpus, pools, job);
}

TrainingSet poolByWordNetwork(const PoolingInput& input, const Job& job)
{
    constexpr std::size_t window = 10;
    constexpr std::size_t maxTokens = 400'000'000;
    const std::size_t words = input.corpus.vocabulary().size();
    const WordNetwork network =
        countWindowPairs(textsOfRows(input.corpus, rowsToPool(input.corpus)), words, window, job);
    std::size_t tokens = 0;
    for (const WordLink& link : network.values)
        tokens += link.count;
    if (tokens == 0)
        throw Error("No text has two different words, so WNTM has no word network to learn from.",
                    "Choose another expansion.");
    if (tokens > maxTokens)
        throw Error("WNTM would make " + std::to_string(tokens / 1'000'000) +
                        " million tokens of these texts, and its limit is " +
                        std::to_string(maxTokens / 1'000'000) + " million.",
                    "Use fewer or shorter texts, or choose another expansion.");

    Documents documents;
    documents.values.reserve(tokens);
    for (std::size_t word = 0; word < words; ++word) {
        job.report(Stage::Expanding, word, words);
        for (const WordLink& link : network[word])
            documents.values.insert(documents.values.end(), link.count, link.word);
        documents.endRow();
    }
    return TrainingSet::unexpanded(std::move(documents), words);
}

} // namespace

ExpansionMethod hashtagPoolingMethod()
{
    return {
        .key = "hashtags",
        .name = "Pool by hashtag",
        .goodFor = "Joins the texts that share a hashtag. For posts of which most have one.",
        .citation = "Mehrotra, Sanner, Buntine and Xie (2013), Improving LDA topic models for microblogs via "
                    "tweet pooling and automatic labeling",
        .pool = poolByHashtag,
    };
}

ExpansionMethod columnPoolingMethod()
{
    return {
        .key = "column",
        .name = "Pool by group",
        .goodFor = "Joins the texts of each group, such as an author or a thread. Needs many groups.",
        .citation = "Hong and Davison (2010), Empirical study of topic modeling in Twitter",
        .pool = poolByColumn,
    };
}

ExpansionMethod kMeansPoolingMethod()
{
    return {
        .key = "kmeans",
        .name = "Pool by k-means",
        .goodFor = "Joins the texts that use similar words. Needs no hashtags, groups or word vectors.",
        .citation = "Quan, Kit, Ge and Pan (2015), Short and sparse text topic modeling via "
                    "self-aggregation, section 4.4",
        .pool = poolByKMeans,
    };
}

ExpansionMethod wntmMethod()
{
    return {
        .key = "wntm",
        .name = "WNTM",
        .goodFor =
            "Learns from the words around each word instead of from texts. Good at finding rare topics.",
        .citation = "Zuo, Zhao and Xu (2016), Word network topic model: a simple but general solution for "
                    "short and imbalanced texts",
        .pool = poolByWordNetwork,
        .documentsAreWords = true,
    };
}

} // namespace leaven
