#include "core/kernels/nmf.h"

#include "core/base/parallel.h"
#include "core/kernels/dense.h"

#include <algorithm>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/nmf.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef LEAVEN_NMF_TILES
#define LEAVEN_NMF_TILES
namespace leaven::kernels {
constexpr std::size_t gramStrip = 8;
/// Rows that descend together, one a lane.
constexpr std::size_t tileRows = 4 * maxLanes;
} // namespace leaven::kernels
#endif

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, maxLanes>;

/// Adds the products of some rows of `factor` to the strip of `gram` that starts at row `first`.
void addGramStripFor(const Matrix& factor, std::size_t begin, std::size_t end, std::size_t first,
                     Matrix& gram)
{
    const Floats d;
    for (std::size_t column = 0; column < gram.rows(); column += hn::Lanes(d)) {
        hn::Vec<Floats> sums[gramStrip];
        for (auto& sum : sums)
            sum = hn::Zero(d);
        for (std::size_t row = begin; row < end; ++row) {
            const float* values = factor[row].data();
            const auto right = hn::Load(d, values + column);
            HWY_UNROLL(8)
            for (std::size_t i = 0; i < gramStrip; ++i)
                sums[i] = hn::MulAdd(hn::Set(d, values[first + i]), right, sums[i]);
        }
        for (std::size_t i = 0; i < gramStrip && first + i < gram.rows(); ++i) {
            float* out = gram[first + i].data() + column;
            hn::Store(hn::Add(hn::Load(d, out), sums[i]), d, out);
        }
    }
}

/// One round over the topics. `targets` and `tile` have a row a topic and tileRows columns.
void descendFor(const Matrix& gram, const Matrix& targets, Matrix& tile)
{
    constexpr std::size_t vectors = 4;
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t first = 0; first < tileRows; first += vectors * lanes) {
        for (std::size_t k = 0; k < gram.rows(); ++k) {
            // The other factor has no use for this topic; keeping the values lets it come back.
            if (gram[k][k] < 1e-20F)
                continue;
            hn::Vec<Floats> slopes[vectors];
            for (std::size_t i = 0; i < vectors; ++i)
                slopes[i] = hn::Load(d, &targets[k][first + i * lanes]);
            for (std::size_t j = 0; j < gram.rows(); ++j) {
                const auto overlap = hn::Set(d, gram[k][j]);
                HWY_UNROLL(4)
                for (std::size_t i = 0; i < vectors; ++i)
                    slopes[i] = hn::NegMulAdd(overlap, hn::Load(d, &tile[j][first + i * lanes]), slopes[i]);
            }
            const auto step = hn::Set(d, 1 / gram[k][k]);
            for (std::size_t i = 0; i < vectors; ++i) {
                float* values = &tile[k][first + i * lanes];
                const auto moved = hn::MulAdd(step, slopes[i], hn::Load(d, values));
                // Values that decay would otherwise end as denormal numbers, which are slow.
                hn::Store(hn::IfThenElseZero(hn::Gt(moved, hn::Set(d, 1e-15F)), moved), d, values);
            }
        }
    }
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(addGramStripFor);
HWY_EXPORT(descendFor);

Matrix gramOf(const Matrix& factor, std::size_t topics, const Job& job)
{
    constexpr std::size_t run = 256; // Short sums lose less to rounding, and stay in cache.
    Matrix gram(topics, factor.columns());
    forEachBlock(topics, gramStrip, job, [&](const Block& block) {
        for (std::size_t row = 0; row < factor.rows(); row += run) {
            job.check();
            HWY_DYNAMIC_DISPATCH(addGramStripFor)
            (factor, row, std::min(row + run, factor.rows()), block.begin, gram);
        }
    });
    return gram;
}

double updateFactor(const SparseRows& data, const Matrix& other, const Matrix& gram, int passes,
                    Matrix& factor, const Job& job)
{
    struct Scratch {
        Matrix product;
        Matrix targets;
        Matrix tile;
    };
    const std::size_t topics = gram.rows();
    std::vector<Scratch> scratch(threadCount(),
                                 {{1, other.columns()}, {topics, tileRows}, {topics, tileRows}});
    std::vector<double> overlaps(blockCount(data.size(), tileRows));
    forEachBlock(data.size(), tileRows, job, [&](const Block& block) {
        auto& [product, targets, tile] = scratch[block.thread];
        const std::size_t rows = block.end - block.begin;
        if (rows < tileRows)
            targets = tile = Matrix(topics, tileRows);
        for (std::size_t i = 0; i < rows; ++i) {
            sumRows(data[block.begin + i], other, product[0]);
            const float* values = factor[block.begin + i].data();
            for (std::size_t k = 0; k < topics; ++k) {
                targets.data()[k * tileRows + i] = product.data()[k];
                tile.data()[k * tileRows + i] = values[k];
            }
        }
        for (int pass = 0; pass < passes; ++pass)
            HWY_DYNAMIC_DISPATCH(descendFor)(gram, targets, tile);
        for (std::size_t i = 0; i < rows; ++i) {
            float* values = factor[block.begin + i].data();
            for (std::size_t k = 0; k < topics; ++k)
                values[k] = tile.data()[k * tileRows + i];
        }
        overlaps[block.index] = dot(targets.values(), tile.values());
    });
    return std::accumulate(overlaps.begin(), overlaps.end(), 0.0);
}

} // namespace leaven::kernels
#endif
