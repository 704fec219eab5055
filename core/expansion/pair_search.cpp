#include "core/expansion/pair_search.h"

#include "core/base/parallel.h"
#include "core/kernels/rough_cosines.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace leaven {
namespace {

constexpr std::size_t gramStripRows = 48;
constexpr std::size_t gramRunWords = 512;

/// A stable counting sort by a word.
template <typename T>
std::vector<T> sortedByWord(std::span<const T> items, WordId T::* word, std::size_t words)
{
    std::vector<std::uint32_t> places(words + 1);
    for (const T& item : items)
        ++places[item.*word + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<T> sorted(items.size());
    for (const T& item : items)
        sorted[places[item.*word]++] = item;
    return sorted;
}

} // namespace

void PairCosines::findLeading(std::size_t count, std::vector<WordId>& words) const
{
    if (m_inverseLength > 0)
        kernels::findLeadingSums(m_firstRow, m_secondRow, count, words);
    else
        words.clear();
}

float PairCosines::rough(float factor, WordId word) const
{
    return float(m_firstRow[word] + m_secondRow[word] - kernels::roughZeroSum) *
           (factor * m_inverseLength / kernels::roughScale);
}

void PairCosines::writeRough(float factor, std::vector<float>& values) const
{
    values.resize(m_vectors->rows());
    kernels::scaleRoughSums(m_firstRow, m_secondRow, factor * m_inverseLength / kernels::roughScale, values);
}

float PairCosines::tolerance() const
{
    return 1.01F / kernels::roughScale * m_inverseLength;
}

void PairCosines::writeExact(std::span<const WordId> words, std::vector<float>& cosines) const
{
    cosines.resize(words.size());
    kernels::dotRows(m_direction, *m_vectors, words, cosines);
}

struct PairSearch::Pair {
    WordId first = 0; ///< The more frequent word
    WordId second = 0;
    std::uint32_t index = 0;
};

PairSearch::PairSearch(const Matrix& unitVectors, std::size_t gramBytes)
    : m_vectors(withColumns(unitVectors, kernels::padded(unitVectors.columns()))),
      m_runs(blockCount(unitVectors.rows(), gramRunWords)),
      m_stride(kernels::roughPadded(unitVectors.rows())), m_gramBytes(gramBytes)
{
    forEachBlock(unitVectors.rows(), gramRunWords, {}, [&](const Block& block) {
        m_runs[block.index] = {rowsOf(unitVectors, block.begin, block.end),
                               kernels::PackedMatrix::From::Transpose};
    });
    for (std::size_t word = 0; word < m_vectors.rows(); ++word)
        m_known.push_back(kernels::dot(m_vectors[word], m_vectors[word]) > 0);
}

void PairSearch::writeRoughRows(std::span<const WordId> words, std::uint8_t* out) const
{
    Matrix strip(words.size(), m_runs.front().depth());
    for (std::size_t i = 0; i < words.size(); ++i)
        std::copy_n(m_vectors[words[i]].data(), strip.columns(), strip[i].data());
    Matrix cosines(words.size(), gramRunWords);
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        kernels::multiplyRows(strip.data(), strip.rows(), m_runs[run], cosines.data(), gramRunWords);
        for (std::size_t i = 0; i < words.size(); ++i)
            kernels::roughen(cosines[i].first(m_runs[run].columns()),
                             out + i * m_stride + run * gramRunWords);
    }
}

// A pass keeps the rows of as many first words as fit, and streams those of their second words.
void PairSearch::forEach(const Documents& pairs, const Visit& visit, const Job& job) const
{
    std::vector<Pair> all;
    for (std::uint32_t index = 0; index < pairs.size(); ++index) {
        const auto [first, second] = std::minmax(pairs[index].front(), pairs[index].back());
        all.push_back({first, second, index});
    }
    all = sortedByWord<Pair>(all, &Pair::first, m_vectors.rows());
    std::vector<WordId> firsts;
    for (const Pair& pair : all) {
        if (firsts.empty() || firsts.back() != pair.first)
            firsts.push_back(pair.first);
    }
    if (firsts.empty())
        return;

    const std::size_t capacity = std::clamp<std::size_t>(m_gramBytes / m_stride, 1, firsts.size());
    const auto resident = allocateUninitialised<std::uint8_t>(capacity * m_stride);
    auto begin = all.begin();
    for (std::size_t done = 0; done < firsts.size(); done += capacity) {
        const auto pass = std::span(firsts).subspan(done, std::min(capacity, firsts.size() - done));
        std::vector<const std::uint8_t*> rowOf(m_vectors.rows());
        forEachBlock(pass.size(), gramStripRows, job, [&](const Block& block) {
            writeRoughRows(pass.subspan(block.begin, block.end - block.begin),
                           &resident[block.begin * m_stride]);
            for (std::size_t i = block.begin; i < block.end; ++i)
                rowOf[pass[i]] = &resident[i * m_stride];
        });
        const auto end = std::ranges::upper_bound(all, pass.back(), {}, &Pair::first);
        visitPass(sortedByWord<Pair>({begin, end}, &Pair::second, m_vectors.rows()), rowOf, visit, job);
        begin = end;
    }
}

void PairSearch::visitPass(std::span<const Pair> pairs, std::vector<const std::uint8_t*>& rowOf,
                           const Visit& visit, const Job& job) const
{
    std::vector<std::size_t> starts; // of each second word's pairs
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i == 0 || pairs[i].second != pairs[i - 1].second)
            starts.push_back(i);
    }
    starts.push_back(pairs.size());

    const auto strips = allocateUninitialised<std::uint8_t>(threadCount() * gramStripRows * m_stride);
    forEachBlock(starts.size() - 1, gramStripRows, job, [&](const Block& block) {
        std::vector<WordId> missing;
        for (std::size_t i = block.begin; i < block.end; ++i) {
            if (const WordId second = pairs[starts[i]].second; rowOf[second] == nullptr)
                missing.push_back(second);
        }
        std::uint8_t* strip = &strips[block.thread * gramStripRows * m_stride];
        writeRoughRows(missing, strip);
        for (std::size_t i = 0; i < missing.size(); ++i)
            rowOf[missing[i]] = strip + i * m_stride;

        // By first word, so that each resident row comes from memory once for the whole strip.
        std::vector<Pair> ofStrip(pairs.begin() + std::ptrdiff_t(starts[block.begin]),
                                  pairs.begin() + std::ptrdiff_t(starts[block.end]));
        std::ranges::sort(ofStrip, {}, &Pair::first);
        PairCosines cosines;
        cosines.m_vectors = &m_vectors;
        for (const Pair& pair : ofStrip) {
            job.check();
            cosines.m_firstRow = {rowOf[pair.first], m_stride};
            cosines.m_secondRow = {rowOf[pair.second], m_stride};
            cosines.m_direction.assign(m_vectors[pair.first].begin(), m_vectors[pair.first].end());
            kernels::addScaled(cosines.m_direction, m_vectors[pair.second], 1);
            const float length = kernels::normalize(cosines.m_direction);
            cosines.m_inverseLength = length > 3e-3F ? 1 / length : 0;
            if (cosines.m_inverseLength == 0)
                std::ranges::fill(cosines.m_direction, 0);
            visit(pair.index, cosines);
        }
    });
}

} // namespace leaven
