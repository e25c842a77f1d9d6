// What a frame should look like: each pixel's fragments composited from far to near, whatever the draw order,
// the culling, the stencil and the depth buffer did to them.
#pragma once

#include "Timeline.h"

namespace zstep {

/// One fragment that shows in the true picture.
struct TrueLayer {
    PrimitiveRef primitive;
    Color color{0};
    Blend blend = Blend::None;
    double remoteness = 0; ///< Grows away from the eye.
    double snapError = 0;  ///< How far snapping may have moved it.

    bool hidesWhatIsBehind() const { return blend == Blend::None || (blend == Blend::Alpha && color.a >= 1); }
};

struct TruePixel {
    Rgb color = 0;
    std::vector<TrueLayer> layers; ///< From far to near.
};

/// A picture that the finished frame is held against.
class Picture
{
public:
    explicit Picture(const Scene &scene) : m_buffers(scene, scene.canvas.region()) {}
    Picture(const Scene &scene, const Framebuffer &source, Layer layer);

    const Framebuffer &buffers() const { return m_buffers; }
    Rgb at(Pixel pixel) const { return m_buffers.row(Layer::Render, pixel.y)[pixel.x]; }
    Rgb *row(int y) { return m_buffers.row(Layer::Render, y); }
    /// How many pixels differ by more than 2/255 in some channel. If the sizes differ, all do.
    std::int64_t countDifferences(const Framebuffer &buffers, Layer layer) const;

private:
    Framebuffer m_buffers;
};

/// The fragments of a frame as the true picture takes them: nothing culled, and interpolated correctly.
class Truth
{
public:
    Truth(Timeline &timeline, int frame);
    /// In place of the timeline's, whose flag may not last as long as this does.
    void setCancel(Cancel cancel) { m_cancel = cancel; }

    Picture picture() const;
    /// The pixels of part of one row.
    std::vector<TruePixel> pixelsOf(Region row) const;

private:
    struct Stack;
    void gather(Region row, Framebuffer &scratch, std::vector<Stack> &stacks) const;

    std::shared_ptr<const Frame> m_frame;
    SnapshotPtr m_inherited;
    Cancel m_cancel;
};

/// The picture that a frame ends with.
Picture finishedPicture(Timeline &timeline, int frame);
/// How many pixels of the finished frame differ from a picture.
std::int64_t wrongPixels(Timeline &timeline, int frame, const Picture &right);

} // namespace zstep
