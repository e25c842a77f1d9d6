// What a frame's author means it to look like: each pixel's fragments composited from far to near, whatever
// the draw order and the depth buffer did to them. docs/rendering.md has the rule.
#pragma once

#include "Picture.h"
#include "Stack.h"

namespace zstep {

struct TruePixel {
    Rgb color = 0;
    std::vector<TrueLayer> layers; ///< From far to near.
    std::optional<TrueLayer> tied; ///< Of another colour, and no farther than the first layer.
};

/// The true picture, and what was seen on the way to it.
struct Survey {
    Picture picture;
    PixelMask open;          ///< Another colour might be right too.
    PixelMask tied;          ///< Two colours lie in one plane, and one of them hides the other.
    std::vector<bool> shows; ///< For each draw.
};

/// The fragments of a frame as the true picture takes them.
class Truth
{
public:
    Truth(Timeline &timeline, int frame, Ties ties = Ties::EitherMayWin);

    Survey survey(Cancel cancel) const;
    /// The pixels of part of one row.
    std::vector<TruePixel> pixelsOf(Region row, Cancel cancel) const;

private:
    void gather(Region row, Framebuffer &scratch, std::vector<Stack> &stacks, Cancel cancel) const;
    Pixel tileSize() const;

    Umpire m_umpire;
    std::shared_ptr<const Frame> m_frame; ///< With the fragments that culling and interpolation got wrong.
    SnapshotPtr m_inherited;
};

Picture truePicture(Timeline &timeline, int frame, Ties ties = Ties::EitherMayWin);

bool writesStencil(const RenderState &state);

} // namespace zstep
