#include "LineWalk.h"

#include <ranges>

namespace zstep {
namespace {

/// A point on the border between two cells belongs to the upper or left one.
int cellOf(std::int64_t coordinate)
{
    return static_cast<int>((coordinate - 1) >> Subpixel::shift);
}

std::int64_t centreOf(int cell)
{
    return std::int64_t{cell} * Subpixel::one + Subpixel::half;
}

std::int64_t divideUp(std::int64_t dividend, std::int64_t divisor)
{
    const bool inexactAndPositive = dividend % divisor != 0 && (dividend < 0) == (divisor < 0);
    return dividend / divisor + (inexactAndPositive ? 1 : 0);
}

} // namespace

LineWalk::LineWalk(const Primitive &line, Region canvas)
    : m_from(line.corners[0].at), m_to(line.corners[1].at),
      m_steep(line.fate == Fate::Kept && isSteep(m_from, m_to))
{
    if (line.fate != Fate::Kept)
        return;
    m_direction = (m_steep ? m_to.y > m_from.y : m_to.x > m_from.x) ? 1 : -1;
    m_start = nextDiamond(m_from);
    m_length = std::max(0, (nextDiamond(m_to) - m_start) * m_direction);

    const auto [first, end] = stepsWithin(canvas);
    m_start += first * m_direction;
    m_length = end - first;
}

/// The major coordinate of the first diamond that the line has not yet left at this point.
int LineWalk::nextDiamond(Subpixel point) const
{
    const Pixel cell{cellOf(point.x), cellOf(point.y)};
    const std::int64_t dx = point.x - centreOf(cell.x);
    const std::int64_t dy = point.y - centreOf(cell.y);
    const std::int64_t reach = std::abs(dx) + std::abs(dy);
    // A diamond owns its two lower edges and its bottom corner, and for steep lines its right corner.
    const bool inside =
        reach < Subpixel::half || (reach == Subpixel::half && (dy > 0 || (m_steep && dx == Subpixel::half)));
    const bool passed = !inside && (m_steep ? dy : dx) * m_direction > 0;
    return (m_steep ? cell.y : cell.x) + (passed ? m_direction : 0);
}

Pixel LineWalk::pixel(int step) const
{
    const auto [major0, minor0] = m_steep ? std::pair(m_from.y, m_from.x) : std::pair(m_from.x, m_from.y);
    const auto [major1, minor1] = m_steep ? std::pair(m_to.y, m_to.x) : std::pair(m_to.x, m_to.y);
    const int major = m_start + step * m_direction;
    const int minor =
        cellOf(minor0 + divideUp((centreOf(major) - major0) * (minor1 - minor0), major1 - major0));
    return m_steep ? Pixel{minor, major} : Pixel{major, minor};
}

std::pair<int, int> LineWalk::stepsWithin(Region region) const
{
    if (m_length == 0 || (region.contains(pixel(0)) && region.contains(pixel(m_length - 1))))
        return {0, m_length};

    // Both coordinates only ever move one way, so the steps before, inside and after the region are three
    // runs.
    const bool rightwards = m_to.x >= m_from.x;
    const bool downwards = m_to.y >= m_from.y;
    const auto notYetIn = [&](int step) {
        const Pixel p = pixel(step);
        return (rightwards ? p.x < region.left : p.x >= region.right) ||
               (downwards ? p.y < region.top : p.y >= region.bottom);
    };
    const auto isIn = [&](int step) { return region.contains(pixel(step)); };
    const auto runEnd = [&](int from, const auto &holds) {
        const auto steps = std::views::iota(from, m_length);
        return from + static_cast<int>(std::ranges::partition_point(steps, holds) - steps.begin());
    };
    const int first = runEnd(0, notYetIn);
    return {first, runEnd(first, isIn)};
}

} // namespace zstep
