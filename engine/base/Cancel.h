// How long work ends early.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <utility>

namespace zstep {

struct Cancelled : std::exception {
    const char *what() const noexcept override { return "cancelled"; }
};

/// The frame is past limits::frameWork.
struct TooMuchWork : std::exception {
    const char *what() const noexcept override { return "the frame has too many fragments"; }
};

/// Long work calls this often. A platform with no threads sets it, to give the screen a turn meanwhile.
inline void (*whileWorking)() = nullptr;

/// Watches a flag that another thread may raise. One with no flag never cancels.
class Cancel
{
public:
    Cancel() = default;
    explicit Cancel(const std::atomic<bool> &flag) : m_flag(&flag) {}

    void check() const
    {
        if (whileWorking)
            whileWorking();
        if (m_flag && m_flag->load(std::memory_order_relaxed))
            throw Cancelled();
    }

private:
    const std::atomic<bool> *m_flag = nullptr;
};

/// Thrown by Job::mayStartOver().
struct StartOver : std::exception {
    const char *what() const noexcept override { return "to be continued"; }
};

/// Long work, which another thread may watch and cancel.
class Job
{
public:
    Cancel cancel() const { return Cancel(m_cancelled); }
    /// Throws Cancelled if the job has been.
    void reach(std::int64_t done, std::int64_t total)
    {
        m_percent = static_cast<int>(100 * done / std::max<std::int64_t>(total, 1));
        cancel().check();
    }

    /// Says that the work, if it were run again from its top, would soon get back to here. Where work cannot
    /// be
    /// suspended, that is how it is cut into slices.
    void mayStartOver() const
    {
        if (startsOver)
            throw StartOver();
    }

    bool startsOver = false;

    int percent() const { return m_percent; }
    void requestCancel() { m_cancelled = true; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<int> m_percent = 0;
};

} // namespace zstep
