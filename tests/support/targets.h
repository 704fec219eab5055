#pragma once

#include <hwy/targets.h>

namespace leaven::test {

/// Runs `check` once with each instruction set that this CPU has and the kernels were built for.
template <typename Check>
void forEachTarget(const Check& check)
{
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace leaven::test
