// How long work ends early.
#pragma once

#include <atomic>
#include <exception>

namespace zstep {

struct Cancelled : std::exception {
    const char *what() const noexcept override { return "cancelled"; }
};

/// The frame is past limits::frameWork.
struct TooMuchWork : std::exception {
    const char *what() const noexcept override { return "the frame has too many fragments"; }
};

/// Watches a flag that another thread may raise. One with no flag never cancels.
class Cancel
{
public:
    Cancel() = default;
    explicit Cancel(const std::atomic<bool> &flag) : m_flag(&flag) {}

    void check() const
    {
        if (m_flag && m_flag->load(std::memory_order_relaxed))
            throw Cancelled();
    }

private:
    const std::atomic<bool> *m_flag = nullptr;
};

} // namespace zstep
