// Parallel.h on the standard library alone: for Windows, for a platform with no threads, where it counts one
// core, and for ThreadSanitizer, which cannot see into a ready-made oneTBB.

#include "Cancel.h"
#include "Parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <new>
#include <thread>
#include <vector>

namespace zstep {
namespace {

constexpr std::align_val_t cacheLine{64};
std::atomic<std::size_t> mostThreads = std::max(std::thread::hardware_concurrency(), 1U);

/// Threads that join in with a loop when they are free. They never end: starting one is slow, and with GCC 15
/// on Windows one that ends at once cannot be joined.
class Helpers
{
public:
    void share(const std::function<void()> &takeRuns, std::size_t count)
    {
        Loop loop{takeRuns};
        std::unique_lock lock(m_mutex);
        for (; m_threads < count; ++m_threads)
            std::thread([this] { help(); }).detach();
        m_offers.insert(m_offers.end(), count, &loop);
        m_offered.notify_all();
        joinIn(loop, lock);
        std::erase(m_offers, &loop);
        m_left.wait(lock, [&] { return loop.working == 0; });
        if (loop.failure)
            std::rethrow_exception(loop.failure);
    }

private:
    struct Loop {
        const std::function<void()> &takeRuns;
        int working = 0;
        std::exception_ptr failure;
    };

    void help()
    {
        for (std::unique_lock lock(m_mutex);;) {
            m_offered.wait(lock, [this] { return !m_offers.empty(); });
            Loop &loop = *m_offers.back();
            m_offers.pop_back();
            joinIn(loop, lock);
            m_left.notify_all();
        }
    }

    static void joinIn(Loop &loop, std::unique_lock<std::mutex> &lock)
    {
        ++loop.working;
        lock.unlock();
        try {
            loop.takeRuns();
            lock.lock();
        } catch (...) {
            lock.lock();
            if (!loop.failure)
                loop.failure = std::current_exception();
        }
        --loop.working;
    }

    std::mutex m_mutex;
    std::condition_variable m_offered;
    std::condition_variable m_left;
    std::vector<Loop *> m_offers;
    std::size_t m_threads = 0;
};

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
    const std::size_t threads = std::min(mostThreads.load(), (count + grain - 1) / grain);
    if (threads <= 1)
        return takeRuns();
    static auto *const helpers = new Helpers;
    helpers->share(takeRuns, threads - 1);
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
