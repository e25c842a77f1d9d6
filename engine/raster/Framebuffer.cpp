#include "Framebuffer.h"

namespace zstep {

Framebuffer::Framebuffer(const Attachments &attachments, Region region, Tallies tallies)
    : m_region{0, region.top, attachments.width, region.bottom}, m_format(attachments.format),
      m_stride(std::ptrdiff_t{blockWidth} * (attachments.width / blockWidth + 2))
{
    for (const Layer layer : allLayers) {
        const bool kept = layer == Layer::Stencil ? attachments.hasStencil
                          : layer == Layer::Front ? attachments.hasFront
                                                  : layer < Layer::Tests || tallies == Tallies::On;
        if (kept)
            m_layers[static_cast<std::size_t>(layer)] = BigArray<std::int32_t>(m_stride * region.height());
    }
}

std::size_t Framebuffer::bytes() const
{
    std::size_t total = 0;
    for (const auto &layer : m_layers)
        total += layer.size() * sizeof(std::int32_t);
    return total;
}

std::span<std::int32_t> Framebuffer::cells(Layer layer, Region rows)
{
    return has(layer) ? std::span(row(layer, rows.top), row(layer, rows.bottom)) : std::span<std::int32_t>();
}

void Framebuffer::fill(Layer layer, Region rows, std::int32_t value)
{
    std::ranges::fill(cells(layer, rows), value);
}

void Framebuffer::copy(Layer layer, Region rows, const Framebuffer &source)
{
    const auto target = cells(layer, rows);
    if (!target.empty())
        std::copy_n(source.row(layer, rows.top), target.size(), target.begin());
}

void Framebuffer::present(Present how, Region rows)
{
    if (how == Present::Swap)
        std::ranges::swap_ranges(cells(Layer::Render, rows), cells(Layer::Front, rows));
    else
        std::ranges::copy(cells(Layer::Render, rows), cells(Layer::Front, rows).begin());
}

bool Framebuffer::operator==(const Framebuffer &other) const
{
    if (m_region != other.m_region)
        return false;
    for (const Layer layer : {Layer::Render, Layer::Depth, Layer::Stencil, Layer::Front})
        for (int y = m_region.top; y < m_region.bottom; ++y)
            for (int x = 0; x < m_region.right; ++x)
                if (at(layer, {x, y}) != other.at(layer, {x, y}))
                    return false;
    return true;
}

} // namespace zstep
