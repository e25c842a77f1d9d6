#include "Picture.h"

#include <bit>
#include <numeric>

namespace zstep {

Picture::Picture(const Scene &scene, const Framebuffer &source, Layer layer) : Picture(scene)
{
    for (int y = 0; y < scene.canvas.height; ++y)
        std::copy_n(source.row(layer, y), scene.canvas.width, row(y));
}

std::int64_t Picture::countDifferences(const Framebuffer &buffers, Layer layer) const
{
    const Region region = m_buffers.region();
    if (buffers.region() != region)
        return std::int64_t{region.width()} * region.height();
    return PixelMask::differences({region.width(), region.height()}, buffers, layer, *this).size();
}

Picture finishedPicture(Timeline &timeline, int frame)
{
    const Cursor end = timeline.endOf(frame);
    return {sceneOf(timeline), timeline.seek(end)->buffers, pictureLayer(*timeline.frame(frame), end.step)};
}

std::int64_t wrongPixels(Timeline &timeline, int frame, const Picture &right)
{
    const Cursor end = timeline.endOf(frame);
    return right.countDifferences(timeline.seek(end)->buffers,
                                  pictureLayer(*timeline.frame(frame), end.step));
}

PixelMask::PixelMask(const Canvas &canvas)
    : m_region(canvas.region()), m_stride((canvas.width + wordBits - 1) / wordBits),
      m_words(m_stride * canvas.height)
{
}

PixelMask PixelMask::differences(const Canvas &canvas, const Framebuffer &one, Layer itsLayer,
                                 const Picture &other)
{
    PixelMask set(canvas);
    forEachBand(canvas.region(), [&](Region band) {
        for (int y = band.top; y < band.bottom; ++y) {
            const Rgb *const these = one.row(itsLayer, y);
            const Rgb *const those = other.buffers().row(Layer::Render, y);
            for (int left = 0; left < band.right; left += wordBits) {
                const int right = std::min(left + wordBits, band.right);
                if (std::equal(these + left, these + right, those + left))
                    continue;
                Word word = 0;
                for (int x = left; x < right; ++x)
                    word |= Word{colorsDiffer(these[x], those[x])} << (x - left);
                set.m_words[set.wordOf({left, y})] = word;
            }
        }
    });
    return set;
}

std::int64_t PixelMask::size() const
{
    return std::transform_reduce(m_words.begin(), m_words.end(), std::int64_t{0}, std::plus(),
                                 [](Word word) { return std::popcount(word); });
}

bool PixelMask::empty() const
{
    return std::ranges::all_of(m_words, [](Word word) { return word == 0; });
}

std::vector<Pixel> PixelMask::samples(int count) const
{
    const std::int64_t total = size();
    const std::int64_t wanted = std::min<std::int64_t>(count, total);
    std::vector<Pixel> pixels;
    std::int64_t seen = 0;
    for (std::size_t index = 0; index < m_words.size(); ++index) {
        const auto due = [&](std::int64_t upTo) {
            return std::ssize(pixels) < wanted && (2 * std::ssize(pixels) + 1) * total < 2 * wanted * upTo;
        };
        if (const int inWord = std::popcount(m_words[index]); !due(seen + inWord)) {
            seen += inWord;
            continue;
        }
        for (Word word = m_words[index]; word != 0; word &= word - 1, ++seen)
            if (due(seen + 1))
                pixels.push_back({static_cast<int>(index % m_stride) * wordBits + std::countr_zero(word),
                                  static_cast<int>(index / m_stride)});
    }
    const auto strangers = [&](Pixel pixel) {
        int outside = 0;
        for (int dy = -1; dy <= 1; ++dy)
            for (int dx = -1; dx <= 1; ++dx)
                outside += contains({pixel.x + dx, pixel.y + dy}) ? 0 : 1;
        return outside;
    };
    std::ranges::rotate(pixels, pixels.begin() + std::ssize(pixels) / 2);
    std::ranges::stable_sort(pixels, {}, strangers);
    return pixels;
}

PixelMask PixelMask::operator-(const PixelMask &other) const
{
    PixelMask rest = *this;
    std::ranges::transform(m_words, other.m_words, rest.m_words.begin(),
                           [](Word a, Word b) { return a & ~b; });
    return rest;
}

PixelMask PixelMask::operator|(const PixelMask &other) const
{
    PixelMask both = *this;
    std::ranges::transform(m_words, other.m_words, both.m_words.begin(), std::bit_or());
    return both;
}

} // namespace zstep
