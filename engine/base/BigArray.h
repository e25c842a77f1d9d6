// A fixed-size array for per-pixel and per-vertex data.
#pragma once

#include "Parallel.h"

#include <cstddef>
#include <memory>
#include <type_traits>

namespace zstep {

/// Aligned for vector loads and left uninitialised.
template <typename T>
class BigArray
{
    static_assert(std::is_trivially_copyable_v<T>);

public:
    BigArray() = default;
    explicit BigArray(std::size_t size)
        : m_items(size > 0 ? static_cast<T *>(allocateBlock(size * sizeof(T))) : nullptr), m_size(size)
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
        void operator()(T *items) const { releaseBlock(items); }
    };
    std::unique_ptr<T, Release> m_items;
    std::size_t m_size = 0;
};

/// The array of `compute(0)`, `compute(1)` and so on, made on all cores.
template <typename T>
BigArray<T> computeEach(std::size_t count, const auto &compute)
{
    constexpr std::size_t grain = 4096;
    BigArray<T> results(count);
    parallelFor(count, grain, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i)
            results[i] = compute(i);
    });
    return results;
}

} // namespace zstep
