#include "core/expansion/drex.h"

#include "core/base/parallel.h"
#include "core/io/word_vectors.h"
#include "core/kernels/strongest.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace leaven {
namespace {

constexpr std::size_t gramStripRows = 24;

} // namespace

struct DrexSpace::Pair {
    WordId first = 0; ///< The more frequent word
    WordId second = 0;
    std::uint32_t component = 0;
};

DrexSpace::DrexSpace(const Matrix& unitVectors, bool angular, std::size_t gramBytes)
    : m_vectors(unitVectors), m_candidates(unitVectors, kernels::PackedMatrix::From::Transpose),
      m_angular(angular), m_gramBytes(gramBytes)
{
    for (std::size_t word = 0; word < m_vectors.rows(); ++word)
        m_known.push_back(kernels::dot(m_vectors[word], m_vectors[word]) > 0);
}

void DrexSpace::appendComponents(Document document, Documents& components) const
{
    std::size_t known = 0;
    WordId previous = 0;
    for (const WordId word : document) {
        if (!m_known[word])
            continue;
        if (known++ > 0)
            components.append(std::array{previous, word});
        previous = word;
    }
    if (known == 1)
        components.append({&previous, 1});
}

void DrexSpace::writeGramRows(std::span<const WordId> words, float* out) const
{
    Matrix rows(words.size(), m_vectors.columns());
    for (std::size_t i = 0; i < words.size(); ++i)
        std::ranges::copy(m_vectors[words[i]], rows[i].begin());
    kernels::multiplyRows(rows.data(), rows.rows(), m_candidates, out, kernels::padded(m_vectors.rows()));
}

// The cosines of a + b are the sum of the Gram matrix's rows a and b over |a + b|, so a pair costs an
// addition for each word instead of a dot product. A pass keeps the rows of some first words, and streams the
// second's.
void DrexSpace::compare(const Documents& components, const Visit& visit, const Job& job) const
{
    std::vector<Pair> pairs;
    for (std::uint32_t component = 0; component < components.size(); ++component) {
        const auto [first, second] = std::minmax(components[component].front(), components[component].back());
        pairs.push_back({first, second, component});
    }
    std::ranges::sort(pairs, {}, &Pair::first);
    std::vector<WordId> firsts;
    for (const Pair& pair : pairs) {
        if (firsts.empty() || firsts.back() != pair.first)
            firsts.push_back(pair.first);
    }

    const std::size_t stride = kernels::padded(m_vectors.rows());
    const std::size_t capacity =
        std::min(firsts.size(), std::max<std::size_t>(m_gramBytes / sizeof(float) / stride, 1));
    // Left uninitialised, so that the threads that fill it also take its page faults.
    const auto storage = std::make_unique_for_overwrite<float[]>((capacity + 1) * stride);
    void* resident = storage.get();
    std::size_t space = (capacity + 1) * stride * sizeof(float);
    std::align(kernels::maxLanes * sizeof(float), capacity * stride * sizeof(float), resident, space);

    auto begin = pairs.begin();
    for (std::size_t done = 0; done < firsts.size(); done += capacity) {
        const auto pass = std::span(firsts).subspan(done, std::min(capacity, firsts.size() - done));
        const auto end = std::ranges::upper_bound(pairs, pass.back(), {}, &Pair::first);
        comparePass({begin, end}, pass, static_cast<float*>(resident), visit, job);
        begin = end;
    }
}

void DrexSpace::comparePass(std::span<Pair> pairs, std::span<const WordId> firsts, float* resident,
                            const Visit& visit, const Job& job) const
{
    const std::size_t words = m_vectors.rows();
    const std::size_t stride = kernels::padded(words);
    std::vector<const float*> rowOf(words);
    forEachBlock(firsts.size(), gramStripRows, job, [&](const Block& block) {
        writeGramRows(firsts.subspan(block.begin, block.end - block.begin), resident + block.begin * stride);
        for (std::size_t i = block.begin; i < block.end; ++i)
            rowOf[firsts[i]] = resident + i * stride;
    });

    std::ranges::sort(pairs, {}, &Pair::second);
    std::vector<std::size_t> starts; // of each second word's pairs
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i == 0 || pairs[i].second != pairs[i - 1].second)
            starts.push_back(i);
    }
    starts.push_back(pairs.size());

    std::vector<Matrix> strips(threadCount(), Matrix(gramStripRows + 1, stride));
    forEachBlock(starts.size() - 1, gramStripRows, job, [&](const Block& block) {
        std::vector<WordId> missing;
        for (std::size_t i = block.begin; i < block.end; ++i) {
            if (const WordId second = pairs[starts[i]].second; rowOf[second] == nullptr)
                missing.push_back(second);
        }
        Matrix& strip = strips[block.thread];
        writeGramRows(missing, strip.data());
        for (std::size_t i = 0; i < missing.size(); ++i)
            rowOf[missing[i]] = strip[i].data();

        // By first word, so that each resident row comes from memory once for the whole strip.
        std::vector<Pair> ofStrip(pairs.begin() + std::ptrdiff_t(starts[block.begin]),
                                  pairs.begin() + std::ptrdiff_t(starts[block.end]));
        std::ranges::sort(ofStrip, {}, &Pair::first);
        const std::span scores = strip[gramStripRows].first(words);
        for (const Pair& pair : ofStrip) {
            job.check();
            const float squaredLength = 2 + 2 * rowOf[pair.first][pair.second];
            kernels::addRows({rowOf[pair.first], words}, {rowOf[pair.second], words}, scores);
            // Opposite vectors add up to no direction.
            if (squaredLength < 1e-5F)
                std::ranges::fill(scores, 0);
            visit(pair.component, scores, 1 / std::sqrt(std::max(squaredLength, 1e-5F)));
        }
    });
}

float DrexSpace::edgeWeight(float similarity) const
{
    return m_angular ? 1 - std::acos(std::min(similarity, 1.0F)) / std::numbers::pi_v<float> : similarity;
}

Embedding unitVectors(const SpaceInput& /*input*/, const WordVectors& vectors)
{
    Embedding embedding{vectors.values, 1};
    for (std::size_t word = 0; word < embedding.vectors.rows(); ++word)
        kernels::normalize(embedding.vectors[word]);
    return embedding;
}

ExpansionMethod drexMethod()
{
    return {
        .key = "drex",
        .name = "DREx",
        .goodFor = "Adds each word pair's neighbours in the word vectors. Good for everyday language, bad "
                   "for jargon.",
        .citation =
            "Bicalho (2017), A general framework to expand short text for topic modeling, section 3.3",
        .vectors = VectorUse::Required,
        .defaultScale = publishedScale,
        .embed = unitVectors,
        .makeSpace = [](const SpaceInput& input, const Embedding& embedding) -> std::unique_ptr<MetricSpace> {
            return std::make_unique<DrexSpace>(embedding.vectors, input.settings.angular);
        },
    };
}

} // namespace leaven
