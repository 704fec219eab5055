// How near the main kernels come to what one core can do. It prints lines of name, rate, limit and unit.

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/kernels/rough_cosines.h"
#include "core/kernels/sparse.h"
#include "core/models/lane_corpus.h"
#include "core/models/topic_counts.h"
#include "tests/support/random_data.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/bench/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::bench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kernels::maxLanes>;

/// Independent chains in registers. Returns the floats operated on, and sets `result` so that they must be.
template <std::size_t Products, std::size_t Additions>
HWY_INLINE double spin(float& result)
{
    constexpr std::size_t rounds = 2'000'000;
    const Floats d;
    const auto term = hn::Set(d, result);
    hn::Vec<Floats> chains[Products + Additions];
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < Products + Additions; ++i)
        chains[i] = hn::Set(d, float(i));
    for (std::size_t round = 0; round < rounds; ++round) {
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < Products + Additions; ++i)
            chains[i] = i < Products ? hn::MulAdd(term, term, chains[i]) : hn::Add(term, chains[i]);
    }
    auto sum = hn::Zero(d);
    HWY_UNROLL(16)
    for (const auto& chain : chains)
        sum = hn::Add(sum, chain);
    result = hn::GetLane(sum) > 0 ? 1 : 2;
    return double(rounds * (Products + Additions) * hn::Lanes(d));
}

double spinFor(bool withAdditions, float& result)
{
    return withAdditions ? spin<8, 7>(result) : spin<12, 0>(result);
}

/// Reads the values in order, and returns their bytes.
double streamFor(std::span<const float> values, float& result)
{
    const Floats d;
    auto even = hn::Zero(d);
    auto odd = hn::Zero(d);
    for (std::size_t i = 0; i + 2 * hn::Lanes(d) <= values.size(); i += 2 * hn::Lanes(d)) {
        even = hn::Or(even, hn::Load(d, &values[i]));
        odd = hn::Or(odd, hn::Load(d, &values[i + hn::Lanes(d)]));
    }
    result = hn::GetLane(hn::Or(even, odd)) > 0 ? 1 : 2;
    return double(values.size_bytes());
}

} // namespace leaven::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::bench {

HWY_EXPORT(spinFor);
HWY_EXPORT(streamFor);

namespace {

constexpr std::size_t benchWords = 5000;

/// In thousand millions a second, at the best of several rounds; `work` returns how much it did.
double rateOf(const std::function<double()>& work)
{
    double best = 0;
    for (int round = 0; round < 15; ++round) {
        const Stopwatch stopwatch;
        const double amount = work();
        best = std::max(best, amount / stopwatch.seconds() / 1e9);
    }
    return best;
}

void printAgainstArithmetic(const char* name, bool withAdditions, const std::function<double()>& work)
{
    float result = 1;
    std::printf("%s\t%g\t%g\t%s\n", name, rateOf(work),
                rateOf([&] { return HWY_DYNAMIC_DISPATCH(spinFor)(withAdditions, result); }),
                withAdditions ? "G float operations/s" : "G multiply-adds/s");
}

void printAgainstReading(const char* name, std::size_t bytes, const std::function<double()>& work)
{
    const Matrix table(1, bytes / sizeof(float), 1);
    float result = 1;
    std::printf("%s\t%g\t%g\tGB/s, reading %zu MB in order\n", name, rateOf(work),
                rateOf([&] { return HWY_DYNAMIC_DISPATCH(streamFor)(table.values(), result); }),
                bytes / 1'000'000);
}

/// Of 64 words each, drawn about as Zipf's law has it.
Documents zipfDocuments()
{
    Random random(1);
    Documents documents;
    while (documents.size() < 2000) {
        for (int token = 0; token < 64; ++token)
            documents.values.push_back(WordId(std::pow(double(benchWords), random.uniform())));
        documents.endRow();
    }
    return documents;
}

/// Sweeps; each returns its tokens × topics × `workPerTopic`.
std::function<double()> ldaSweeps(std::size_t topics, double workPerTopic)
{
    const Documents documents = zipfDocuments();
    const auto corpus = std::make_shared<LaneCorpus>(documents, topics);
    corpus->countTokens({benchWords, corpus->width()}, {});
    return [=, work = double(documents.values.size() * topics) * workPerTopic] {
        std::vector<float> scales(topics);
        std::ranges::transform(topicTotals(corpus->counts(), topics), scales.begin(),
                               [](double total) { return float(1 / (total + 50)); });
        corpus->resample({{}, scales, std::vector(topics, 0.1F), 0.01F}, 1, {});
        return work;
    };
}

void measureKernels()
{
    const Matrix vectors = test::randomMatrix(benchWords, 208, 1);
    const kernels::PackedMatrix packed(rowsOf(vectors, 0, 3072), kernels::PackedMatrix::From::Transpose);
    Matrix product(48, packed.columns());
    printAgainstArithmetic("Matrix product", false, [&] {
        kernels::multiplyRows(vectors.data(), product.rows(), packed, product.data(), product.columns());
        return double(product.values().size() * packed.depth());
    });

    // For each topic, the sampler's loops have 5 operations to transpose, 11 for the odds and 3 for the draw.
    printAgainstArithmetic("LDA sweep, K=20", true, ldaSweeps(20, 19));
    printAgainstArithmetic("LDA sweep, K=100", true, ldaSweeps(100, 19));
    printAgainstReading("LDA sweep, K=512", benchWords * 512 * sizeof(float), ldaSweeps(512, sizeof(float)));

    const Documents documents = zipfDocuments();
    std::vector<ScoredWord> entries;
    entries.reserve(documents.values.size());
    // Evenly drawn, as the limit is that of reading the whole table: frequent words' rows would stay in
    // cache.
    for (Random random(1); entries.size() < documents.values.size();)
        entries.push_back({WordId(random.below(benchWords)), 1});
    std::vector<float> sum(vectors.columns());
    printAgainstReading("Sum of word rows", vectors.values().size_bytes(), [&] {
        for (std::size_t first = 0; first < entries.size(); first += 16)
            kernels::sumRows(std::span(entries).subspan(first, 16), vectors, sum);
        return double(entries.size() * sum.size() * sizeof(float));
    });

    constexpr std::size_t stride = kernels::roughPadded(benchWords);
    AlignedVector<std::uint8_t> gram(benchWords * stride);
    for (std::size_t word = 0; word < benchWords; ++word)
        kernels::roughen(test::randomMatrix(1, benchWords, word)[0], &gram[word * stride]);
    std::vector<WordId> places;
    printAgainstReading("Screen of a pair's neighbours", gram.size(), [&] {
        for (std::size_t i = 0; i < documents.values.size() / 4; i += 2)
            kernels::findLeadingSums({&gram[documents.values[i] * stride], stride},
                                     {&gram[documents.values[i + 1] * stride], stride}, 42, places);
        return double(documents.values.size()) / 4 * stride;
    });
}

} // namespace
} // namespace leaven::bench

int main()
{
    leaven::withThreads(1, leaven::bench::measureKernels);
}
#endif
