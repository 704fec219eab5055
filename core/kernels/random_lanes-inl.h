// Included once for each instruction set, after highway.h: hence Highway's toggling guard.
#if defined(LEAVEN_RANDOM_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LEAVEN_RANDOM_LANES_INL_H
#undef LEAVEN_RANDOM_LANES_INL_H
#else
#define LEAVEN_RANDOM_LANES_INL_H
#endif

#include "core/base/random.h"
#include "core/kernels/dense.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// One xoshiro128+ generator (Blackman and Vigna 2021) in each lane.
class RandomLanes {
public:
    using Floats = hn::CappedTag<float, maxLanes>;
    using Words = hn::RebindToUnsigned<Floats>;

    HWY_INLINE explicit RandomLanes(Random& random)
        : m_a(seed(random)), m_b(seed(random)), m_c(seed(random)), m_d(seed(random))
    {
    }

    /// Strictly between 0 and 1.
    HWY_INLINE hn::Vec<Floats> uniform()
    {
        const Floats d;
        const auto bits = hn::Add(m_a, m_d);
        const auto shifted = hn::ShiftLeft<9>(m_b);
        m_c = hn::Xor(m_c, m_a);
        m_d = hn::Xor(m_d, m_b);
        m_b = hn::Xor(m_b, m_c);
        m_a = hn::Xor(m_a, m_d);
        m_c = hn::Xor(m_c, shifted);
        m_d = hn::RotateRight<21>(m_d);
        const auto oneToTwo = hn::BitCast(d, hn::Or(hn::ShiftRight<9>(bits), hn::Set(Words(), 0x3f800000)));
        return hn::Sub(oneToTwo, hn::Set(d, 1 - 0x1p-24F));
    }

private:
    static HWY_INLINE hn::Vec<Words> seed(Random& random)
    {
        std::uint32_t values[maxLanes];
        for (std::uint32_t& value : values)
            value = std::uint32_t(random.next() >> 32);
        return hn::LoadU(Words(), values);
    }

    hn::Vec<Words> m_a, m_b, m_c, m_d;
};

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
