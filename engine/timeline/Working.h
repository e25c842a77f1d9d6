// The arithmetic behind one fragment, read off the planes that the rasterizer sets up for its primitive.
#pragma once

#include "SetUp.h"

namespace zstep {

struct Working {
    struct Corner {
        glm::dvec3 model{0};
        glm::dvec3 world{0};
        ClipPoint clip{};
        std::optional<glm::dvec2> screen; ///< Snapped, in pixels. None behind the eye, or far to one side.
        double depth = 0;                 ///< Means nothing behind the eye.
        Color color{0};                   ///< Lit.
    };

    std::vector<Corner> corners; ///< Before any clipping.
    /// On screen. None if a corner has no place there, or if the values run between cut ends.
    std::optional<AtCorners> weights;
    /// On the surface itself, which is what colours are mixed by. None if the values run between cut ends.
    std::optional<AtCorners> shares;
    bool corrected = false;  ///< For perspective, so that shares and weights differ.
    bool reciprocal = false; ///< It is 1 / depth that the weights mix.
    double distance = 0;
    double depth = 0; ///< Before bias and rounding.
    double bias = 0;
};

/// The primitive must cover the pixel.
Working workingOf(const DrawCall &draw, std::size_t index, Pixel pixel);

} // namespace zstep
