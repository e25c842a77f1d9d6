// A fixed-size array for per-pixel and per-vertex data.
#pragma once

#include <oneapi/tbb/cache_aligned_allocator.h>

#include <cstddef>
#include <memory>
#include <type_traits>

namespace zstep {

/// Aligned for vector loads and left uninitialised. oneTBB's allocator keeps freed blocks, so the next
/// frame does not pay the operating system for the same pages again.
template <typename T>
class BigArray
{
    static_assert(std::is_trivially_copyable_v<T>);
    using Allocator = tbb::cache_aligned_allocator<T>;

public:
    BigArray() = default;
    explicit BigArray(std::size_t size)
        : m_items(size > 0 ? Allocator().allocate(size) : nullptr), m_size(size)
    {
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    T *data() { return m_items.get(); }
    const T *data() const { return m_items.get(); }
    T &operator[](std::size_t index) { return data()[index]; }
    const T &operator[](std::size_t index) const { return data()[index]; }

private:
    struct Release {
        void operator()(T *items) const { Allocator().deallocate(items, 0); }
    };
    std::unique_ptr<T, Release> m_items;
    std::size_t m_size = 0;
};

} // namespace zstep
