#include "core/kernels/gamma.h"

#include <algorithm>
#include <array>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/gamma.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/random_lanes-inl.h"
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = RandomLanes::Floats;

/// One attempt of Marsaglia and Tsang 2000 in each lane; zero where it is rejected.
HWY_INLINE hn::Vec<Floats> attemptGamma(hn::Vec<Floats> shape, RandomLanes& random)
{
    const Floats d;
    const auto one = hn::Set(d, 1);
    const auto small = hn::Lt(shape, one);
    const auto offset = hn::Sub(hn::IfThenElse(small, hn::Add(shape, one), shape), hn::Set(d, 1.0F / 3));
    const auto radius = hn::Sqrt(hn::Mul(hn::Set(d, -2), hn::Log(d, random.uniform())));
    const auto normal =
        hn::Mul(radius, hn::Cos(d, hn::Mul(hn::Set(d, std::numbers::pi_v<float>), random.uniform())));
    const auto root = hn::Add(one, hn::Div(normal, hn::Sqrt(hn::Mul(hn::Set(d, 9), offset))));
    const auto cube = hn::Max(hn::Mul(root, hn::Mul(root, root)), hn::Set(d, 1e-12F));
    const auto bound = hn::MulAdd(offset, hn::Add(hn::Sub(one, cube), hn::Log(d, cube)),
                                  hn::Mul(hn::Set(d, 0.5F), hn::Mul(normal, normal)));
    const auto accepted = hn::And(hn::Gt(root, hn::Zero(d)), hn::Lt(hn::Log(d, random.uniform()), bound));
    // Gamma(a) = Gamma(a + 1) × U^(1/a), for the shapes below 1.
    const auto exponent = hn::Max(hn::Div(hn::Log(d, random.uniform()), shape), hn::Set(d, -46));
    const auto draw = hn::Mul(hn::Mul(offset, cube), hn::Exp(d, hn::IfThenElseZero(small, exponent)));
    return hn::IfThenElseZero(accepted, hn::Max(draw, hn::Set(d, 1e-20F)));
}

void drawGammasFor(float* values, std::size_t count, Random& seed)
{
    const Floats d;
    const hn::RebindToUnsigned<Floats> du;
    RandomLanes random(seed);
    // The few rejected shapes are packed together for the next round, so no branch depends on a draw.
    constexpr std::size_t chunk = 1024;
    std::array<float, chunk + maxLanes> shapes{};
    std::array<float, chunk + maxLanes> draws{};
    std::array<std::uint32_t, chunk + maxLanes> places{};
    for (std::size_t first = 0; first < count; first += chunk) {
        std::size_t pending = std::min(chunk, count - first);
        std::copy_n(values + first, pending, shapes.begin());
        for (std::size_t i = 0; i < pending; i += hn::Lanes(d))
            hn::StoreU(hn::Iota(du, std::uint32_t(i)), du, &places[i]);
        while (pending > 0) {
            std::fill_n(&shapes[pending], maxLanes, 1);
            for (std::size_t i = 0; i < pending; i += hn::Lanes(d))
                hn::StoreU(attemptGamma(hn::LoadU(d, &shapes[i]), random), d, &draws[i]);
            std::size_t rejected = 0;
            for (std::size_t i = 0; i < pending; ++i) {
                values[first + places[i]] = draws[i];
                shapes[rejected] = shapes[i];
                places[rejected] = places[i];
                rejected += draws[i] > 0 ? 0 : 1;
            }
            pending = rejected;
        }
    }
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(drawGammasFor);

void drawGammas(std::span<float> shapes, Random& random)
{
    HWY_DYNAMIC_DISPATCH(drawGammasFor)(shapes.data(), shapes.size(), random);
}

} // namespace leaven::kernels
#endif
