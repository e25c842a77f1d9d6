// Whole pictures, and sets of their pixels.
#pragma once

#include "SceneFilm.h"
#include "Timeline.h"

namespace zstep {

/// A picture that the finished frame is held against.
class Picture
{
public:
    explicit Picture(const Scene &scene) : m_buffers(scene.attachments(), scene.canvas.region()) {}
    Picture(const Scene &scene, const Framebuffer &source, Layer layer);

    const Framebuffer &buffers() const { return m_buffers; }
    Rgb at(Pixel pixel) const { return m_buffers.row(Layer::Render, pixel.y)[pixel.x]; }
    Rgb *row(int y) { return m_buffers.row(Layer::Render, y); }
    /// How many pixels differ by more than 2/255 in some channel. If the sizes differ, all do.
    std::int64_t countDifferences(const Framebuffer &buffers, Layer layer) const;

private:
    Framebuffer m_buffers;
};

/// The picture that a frame ends with.
Picture finishedPicture(Timeline &timeline, int frame);
/// How many pixels of the finished frame differ from a picture.
std::int64_t wrongPixels(Timeline &timeline, int frame, const Picture &right);

/// Some of the pixels of one canvas.
class PixelMask
{
public:
    PixelMask() = default;
    explicit PixelMask(const Canvas &canvas);
    /// Those at which the two differ by more than 2/255 in some channel.
    static PixelMask differences(const Canvas &canvas, const Framebuffer &one, Layer itsLayer,
                                 const Picture &other);

    bool contains(Pixel pixel) const
    {
        return m_region.contains(pixel) && (m_words[wordOf(pixel)] >> (pixel.x % wordBits) & 1U) != 0;
    }
    /// Threads may add to different rows at once.
    void add(Pixel pixel) { m_words[wordOf(pixel)] |= Word{1} << (pixel.x % wordBits); }
    std::int64_t size() const;
    bool empty() const;
    /// At most `count` of them, evenly spaced in the order of the rows. Those in the thick of the set come
    /// first.
    std::vector<Pixel> samples(int count) const;

    PixelMask operator-(const PixelMask &other) const;
    PixelMask operator&(const PixelMask &other) const { return *this - (*this - other); }
    PixelMask operator|(const PixelMask &other) const;

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    std::size_t wordOf(Pixel pixel) const { return pixel.y * m_stride + pixel.x / wordBits; }

    Region m_region;
    std::size_t m_stride = 0;
    std::vector<Word> m_words;
};

} // namespace zstep
