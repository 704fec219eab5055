#pragma once

#include "core/base/job.h"

#include <condition_variable>
#include <memory>
#include <mutex>

namespace leaven {

/// The latest result of one stage, with the inputs that it came from.
template <typename Key, typename Value>
class StageCache {
public:
    using Result = std::shared_ptr<const Value>;

    /// One caller computes at a time. The others wait, and can be stopped while they do.
    template <typename Compute>
    Result get(const Key& key, const Job& job, const Compute& compute)
    {
        std::unique_lock lock(m_mutex);
        const auto isCached = [&] { return m_result && m_key == key; };
        m_changed.wait(lock, job.stop, [&] { return isCached() || !m_computing; });
        job.check();
        if (isCached())
            return m_result;

        m_computing = true;
        lock.unlock();
        Result result;
        try {
            result = compute();
        } catch (...) {
            put(key, nullptr);
            throw;
        }
        put(key, result);
        return result;
    }

    /// A null result leaves the former one in place.
    void put(const Key& key, const Result& result)
    {
        const std::scoped_lock lock(m_mutex);
        if (result) {
            m_key = key;
            m_result = result;
        }
        m_computing = false;
        m_changed.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_computing = false;
    Key m_key{};
    Result m_result;
};

} // namespace leaven
