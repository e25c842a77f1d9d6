// The one way to use more than one core, and the memory that such work fills.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace zstep {

/// Cuts the numbers from 0 up to `count` into runs of at most `grain`, and calls `work(first, end)` for each,
/// on any thread and in any order. If one throws, so does this.
void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t, std::size_t)> &work);

/// While it lives, parallelFor() uses at most this many threads.
class ThreadLimit
{
public:
    explicit ThreadLimit(int threads);

private:
    std::shared_ptr<void> m_hold;
};

/// Aligned to a cache line, and not initialised. Throws std::bad_alloc.
void *allocateBlock(std::size_t bytes);
void releaseBlock(void *block);

} // namespace zstep
