#pragma once

#include "core/project/run.h"

namespace leaven {

/// The checks repeat a fit a dozen times or more, so they take at most this many texts.
constexpr std::size_t mostCheckedRows = 100'000;

/// What a check repeats: the run itself, or a run with too many texts cut down to a sample of them that its
/// seed picks. A sample has what a refit starts from and each row's main topic, but no weights or added
/// words.
class CheckSample {
public:
    explicit CheckSample(const Run& run, std::size_t mostRows = mostCheckedRows);

    const Run& run() const { return m_sample ? *m_sample : m_whole; }
    /// 0 where all the texts are taken.
    std::size_t sampledRows() const { return m_sample ? m_sample->dataset->rowCount() : 0; }

private:
    const Run& m_whole;
    std::optional<Run> m_sample;
};

} // namespace leaven
