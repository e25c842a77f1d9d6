// Parallel.h on the standard library alone: for a platform with no threads, where it counts one core, and for
// ThreadSanitizer, which cannot see into a ready-made oneTBB.

#include "Cancel.h"
#include "Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <new>
#include <thread>
#include <vector>

namespace zstep {
namespace {

constexpr std::align_val_t cacheLine{64};
std::atomic<std::size_t> mostThreads = std::max(std::thread::hardware_concurrency(), 1U);

} // namespace

void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t, std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeRuns = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(grain, std::memory_order_relaxed)) < count;) {
            Cancel().check();
            work(first, std::min(first + grain, count));
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < mostThreads && helper * grain < count; ++helper)
        helpers.push_back(std::async(std::launch::async, takeRuns));
    takeRuns();
    for (std::future<void> &helper : helpers)
        helper.get();
}

ThreadLimit::ThreadLimit(int threads)
    : m_hold(nullptr, [before = mostThreads.exchange(threads)](void *) { mostThreads = before; })
{
}

void *allocateBlock(std::size_t bytes)
{
    return ::operator new(bytes, cacheLine);
}

void releaseBlock(void *block)
{
    ::operator delete(block, cacheLine);
}

} // namespace zstep
