// Whole pixels: x runs right and y down from the canvas's top left corner.
#pragma once

#include <algorithm>

namespace zstep {

struct Pixel {
    int x = 0;
    int y = 0;
    Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Pixel &) const = default;
};

/// The pixels with left <= x < right and top <= y < bottom.
struct Region {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Region of(Pixel pixel) { return {pixel.x, pixel.y, pixel.x + 1, pixel.y + 1}; }
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return left >= right || top >= bottom; }
    bool contains(Pixel p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
    Region within(const Region &other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    Region around(const Region &other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    bool operator==(const Region &) const = default;
};

/// The columns left <= x < right of one row.
struct Span {
    int y;
    int left;
    int right;
};

} // namespace zstep
