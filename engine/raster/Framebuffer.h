// The buffers that a frame is drawn into.
#pragma once

#include "Pass.h"

#include <array>
#include <span>

namespace zstep {

/// Every layer holds one 32-bit number for each pixel.
enum class Layer {
    Render,  ///< Rgb. The back buffer, if there are two.
    Depth,   ///< DepthKey.
    Stencil, ///< 0..255.
    Front,   ///< Rgb: what the screen shows, if there are two.
    // The tallies, which start afresh in every frame:
    Tests,       ///< Fragments tested here: the depth complexity.
    Writes,      ///< Fragments that wrote a colour here: the overdraw.
    LastOutcome, ///< 1 + the latest fragment's Outcome, or 0.
    Owner,       ///< 1 + the id of the primitive that last wrote the colour, or 0.
};
inline constexpr std::array allLayers{Layer::Render, Layer::Depth,  Layer::Stencil,     Layer::Front,
                                      Layer::Tests,  Layer::Writes, Layer::LastOutcome, Layer::Owner};

/// Tallies cost time and memory, so they are kept only while a view needs them.
enum class Tallies { Off, On };

/// What the buffers hold at one pixel.
struct Sample {
    Rgb color = 0;
    DepthKey depth = 0;
    int stencil = 0;
    bool operator==(const Sample &) const = default;
};

class Framebuffer
{
public:
    /// Rows are padded by at least this many pixels, so a block of lanes never reaches another thread's row.
    static constexpr int blockWidth = 16;

    /// These attachments, for the whole rows that `region` touches. They start out undefined.
    Framebuffer(const Attachments &attachments, Region region, Tallies tallies = Tallies::Off);

    const Region &region() const { return m_region; }
    DepthFormat format() const { return m_format; }
    std::ptrdiff_t stride() const { return m_stride; }
    std::size_t bytes() const;
    bool has(Layer layer) const { return !array(layer).empty(); }

    std::int32_t *row(Layer layer, int y)
    {
        return m_layers[static_cast<std::size_t>(layer)].data() + (y - m_region.top) * m_stride;
    }
    const std::int32_t *row(Layer layer, int y) const
    {
        return array(layer).data() + (y - m_region.top) * m_stride;
    }
    std::int32_t *cell(Layer layer, Pixel pixel) { return row(layer, pixel.y) + pixel.x; }

    /// A layer that is not kept reads as 0.
    std::int32_t at(Layer layer, Pixel pixel) const { return has(layer) ? row(layer, pixel.y)[pixel.x] : 0; }
    Sample sample(Pixel pixel) const
    {
        return {at(Layer::Render, pixel), at(Layer::Depth, pixel), at(Layer::Stencil, pixel)};
    }

    // These act on the whole rows that `rows` touches, and pass over layers that are not kept.
    void fill(Layer layer, Region rows, std::int32_t value);
    void copy(Layer layer, Region rows, const Framebuffer &source);
    void present(Present how, Region rows);

    /// Whether colour, depth, stencil and front buffer hold the same bits.
    bool operator==(const Framebuffer &other) const;

private:
    const BigArray<std::int32_t> &array(Layer layer) const
    {
        return m_layers[static_cast<std::size_t>(layer)];
    }
    std::span<std::int32_t> cells(Layer layer, Region rows);

    Region m_region;
    DepthFormat m_format;
    std::ptrdiff_t m_stride;
    std::array<BigArray<std::int32_t>, allLayers.size()> m_layers;
};

} // namespace zstep
