#include "core/kernels/sparse.h"

#include "core/base/parallel.h"
#include "core/kernels/dense.h"

#include <algorithm>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/sparse.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Sums the columns from `first` on, Vectors registers at a time; narrower tiles take what is left.
template <std::size_t Vectors, std::size_t Lanes>
HWY_INLINE void sumRowsFrom(std::span<const ScoredWord> entries, const Matrix& dense, std::size_t first,
                            float* out)
{
    const hn::CappedTag<float, Lanes> d;
    const std::size_t lanes = hn::Lanes(d);
    for (; first + Vectors * lanes <= dense.columns(); first += Vectors * lanes) {
        hn::Vec<decltype(d)> sums[Vectors];
        HWY_UNROLL(8)
        for (std::size_t v = 0; v < Vectors; ++v)
            sums[v] = hn::Zero(d);
        for (const ScoredWord& entry : entries) {
            const float* row = dense[entry.word].data() + first;
            HWY_UNROLL(8)
            for (std::size_t v = 0; v < Vectors; ++v)
                sums[v] = hn::MulAdd(hn::Set(d, entry.score), hn::LoadU(d, row + v * lanes), sums[v]);
        }
        HWY_UNROLL(8)
        for (std::size_t v = 0; v < Vectors; ++v)
            hn::StoreU(sums[v], d, out + first + v * lanes);
    }
    if constexpr (Vectors > 1)
        sumRowsFrom<Vectors / 2, Lanes>(entries, dense, first, out);
    else if constexpr (Lanes > 1)
        sumRowsFrom<1, Lanes / 4>(entries, dense, first, out);
}

void sumRowsFor(std::span<const ScoredWord> entries, const Matrix& dense, float* out)
{
    sumRowsFrom<8, maxLanes>(entries, dense, 0, out);
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(sumRowsFor);

void sumRows(std::span<const ScoredWord> entries, const Matrix& dense, std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(sumRowsFor)(entries, dense, out.data());
}

Matrix multiply(const SparseRows& sparse, const Matrix& dense, const Job& job)
{
    Matrix product(sparse.size(), dense.columns());
    forEachBlock(sparse.size(), 64, job, [&](const Block& block) {
        for (std::size_t row = block.begin; row < block.end; ++row)
            sumRows(sparse[row], dense, product[row]);
    });
    return product;
}

SparseRows transpose(const SparseRows& sparse, std::size_t columns)
{
    // A counting sort in which each thread has a run of rows. A run costs a count for every column.
    const std::size_t runs =
        std::clamp<std::size_t>(sparse.values.size() / (4 * columns + 4096), 1, threadCount());
    const std::size_t runRows = std::max<std::size_t>(blockCount(sparse.size(), runs), 1);
    std::vector places(runs, std::vector<std::size_t>(columns));
    forEachBlock(sparse.size(), runRows, {}, [&](const Block& block) {
        for (std::size_t i = sparse.offsets[block.begin]; i < sparse.offsets[block.end]; ++i)
            ++places[block.index][sparse.values[i].word];
    });
    SparseRows result;
    reserveTouched(result.values, sparse.values.size());
    result.values.resize(sparse.values.size());
    for (std::size_t column = 0, place = 0; column < columns; ++column) {
        for (std::vector<std::size_t>& ofRun : places)
            place += std::exchange(ofRun[column], place);
        result.offsets.push_back(place);
    }
    forEachBlock(sparse.size(), runRows, {}, [&](const Block& block) {
        for (std::size_t row = block.begin; row < block.end; ++row) {
            for (const ScoredWord& entry : sparse[row])
                result.values[places[block.index][entry.word]++] = {WordId(row), entry.score};
        }
    });
    return result;
}

} // namespace leaven::kernels
#endif
