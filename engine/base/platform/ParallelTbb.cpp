// Parallel.h on oneTBB, which keeps its threads between loops. It keeps freed blocks too, so the next frame
// does not pay the operating system for the same pages again.

#include "Parallel.h"

#include <oneapi/tbb/cache_aligned_allocator.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

namespace zstep {

void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t, std::size_t)> &work)
{
    if (count > grain)
        tbb::parallel_for(
            tbb::blocked_range<std::size_t>(0, count, grain),
            [&](const auto &run) { work(run.begin(), run.end()); }, tbb::simple_partitioner());
    else if (count > 0)
        work(0, count);
}

ThreadLimit::ThreadLimit(int threads)
    : m_hold(std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads))
{
}

void *allocateBlock(std::size_t bytes)
{
    return tbb::cache_aligned_allocator<std::byte>().allocate(bytes);
}

void releaseBlock(void *block)
{
    tbb::cache_aligned_allocator<std::byte>().deallocate(static_cast<std::byte *>(block), 0);
}

} // namespace zstep
