#include "Horizon.h"

#include "Framebuffer.h"
#include "LineWalk.h"

#include <limits>

namespace zstep {

Horizons::Horizons(const DrawCall &draw)
{
    const Geometry &geometry = *draw.geometry;
    const std::size_t columns = draw.canvas.width + Framebuffer::blockWidth;
    Horizon horizon{std::vector(columns, std::numeric_limits<std::int32_t>::max()), std::vector(columns, -1)};

    for (std::size_t line = 0; line < geometry.lines.size(); ++line) {
        const std::size_t primitive = geometry.triangles.size() + line;
        if (!continuesSlice(geometry, line)) {
            m_sliceStarts.push_back(primitive);
            m_horizons.push_back(horizon);
        }
        const LineWalk walk(assemble(draw, primitive), draw.bounds);
        for (int step = 0; step < walk.length(); ++step) {
            const Pixel pixel = walk.pixel(step);
            horizon.top[pixel.x] = std::min(horizon.top[pixel.x], pixel.y);
            horizon.bottom[pixel.x] = std::max(horizon.bottom[pixel.x], pixel.y);
        }
    }
    m_sliceStarts.push_back(geometry.triangles.size() + geometry.lines.size());
}

const Horizon *Horizons::facing(std::size_t primitive) const
{
    const auto next = std::ranges::upper_bound(m_sliceStarts, primitive);
    if (next == m_sliceStarts.begin() || next == m_sliceStarts.end())
        return nullptr;
    return &m_horizons[next - m_sliceStarts.begin() - 1];
}

} // namespace zstep
