// Compiled once for each instruction set, hence Highway's toggling guard instead of #pragma once.
#if defined(LEAVEN_TOPIC_PICKER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LEAVEN_TOPIC_PICKER_INL_H
#undef LEAVEN_TOPIC_PICKER_INL_H
#else
#define LEAVEN_TOPIC_PICKER_INL_H
#endif

#include "core/base/random.h"
#include "core/kernels/dense.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Draws topics from odds that lie across the vector lanes, with no branch that depends on the odds.
/// Running sums go down each lane and then on to the next, so any number of topics needs one sum across
/// lanes.
class TopicPicker {
public:
    using Floats = hn::CappedTag<float, maxLanes>;
    using Ints = hn::RebindToSigned<Floats>;
    static constexpr std::size_t lanes = hn::MaxLanes(Floats());

    explicit TopicPicker(std::size_t topics) : m_width((topics + lanes - 1) / lanes * lanes), m_sums(m_width)
    {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            for (std::size_t topic = lane; topic < m_width; topic += lanes)
                m_topicAt.push_back(std::uint32_t(topic < topics ? topic : topics - 1));
        }
        m_topicAt.push_back(m_topicAt.back());
    }

    /// The topics, rounded up to whole vectors.
    std::size_t width() const { return m_width; }

    /// Takes the odds of the next vector of topics, from 0 upwards. Those past the last topic must be zero.
    HWY_INLINE void add(std::size_t topic, hn::Vec<Floats> odds, hn::Vec<Floats>& running)
    {
        running = hn::Add(running, odds);
        hn::Store(running, Floats(), m_sums.data() + topic);
    }

    struct Totals {
        hn::Vec<Floats> before; ///< The sum of the lanes before each lane
        hn::Vec<Floats> all;
    };

    static HWY_INLINE Totals finish(hn::Vec<Floats> running)
    {
        const Floats d;
        auto through = running;
        HWY_UNROLL(4)
        for (std::size_t step = 1; step < lanes; step *= 2)
            through = hn::Add(through, shifted(through, int(step)));
        const auto last = hn::IndicesFromVec(d, hn::Set(Ints(), int(lanes - 1)));
        return {shifted(through, 1), hn::TableLookupLanes(through, last)};
    }

    HWY_INLINE std::size_t pick(const Totals& totals, Random& random) const
    {
        const Floats d;
        const auto uniform = hn::Set(d, float(std::int32_t(random.next() >> 40)) * 0x1p-24F);
        const auto point = hn::MulSub(uniform, totals.all, totals.before);
        std::size_t passed = 0;
        for (std::size_t topic = 0; topic < m_width; topic += lanes)
            passed += hn::CountTrue(d, hn::Le(hn::Load(d, m_sums.data() + topic), point));
        return m_topicAt[passed];
    }

private:
    static HWY_INLINE hn::Vec<Floats> shifted(hn::Vec<Floats> values, int step)
    {
        const Floats d;
        const auto from = hn::Iota(Ints(), -step);
        const auto moved =
            hn::TableLookupLanes(values, hn::IndicesFromVec(d, hn::Max(from, hn::Zero(Ints()))));
        return hn::IfThenElseZero(hn::RebindMask(d, hn::Gt(from, hn::Set(Ints(), -1))), moved);
    }

    std::size_t m_width;
    AlignedVector<float> m_sums;
    std::vector<std::uint32_t> m_topicAt;
};

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
