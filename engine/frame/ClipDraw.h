// One draw, as a graphics API would take it: corners in clip space, what varies across them, and its state.
//
// A million corners or colours are not worth copying, so it holds what they are worked out from.
#pragma once

#include "BigArray.h"
#include "Geometry.h"
#include "Projection.h"
#include "RenderState.h"

#include <glm/mat4x4.hpp>

#include <memory>
#include <string>

namespace zstep {

/// A buffer that an earlier pass of the frame has finished. A depth reads as a grey.
struct Texture {
    enum class Buffer { Colors, Depths };

    std::size_t pass = 0;
    Buffer buffer = Buffer::Colors;
};

/// The light that falls on a draw, which multiplies its colours. An unlit draw has none.
struct Illumination {
    BigArray<Color> atVertex;     ///< For Gouraud shading.
    BigArray<Color> onFace;       ///< For flat shading.
    BigArray<Color> atVertexBack; ///< For Gouraud shading of a two-sided mesh.
    BigArray<bool> showsBack;     ///< The same, for each triangle.
};

struct ClipDraw {
    std::shared_ptr<const Geometry> geometry;
    std::vector<double> ws; ///< With a given lens, the w of each position. Otherwise none.
    glm::dmat4 modelToClip{1};
    Projection projection;

    Color color{1}; ///< Multiplies the geometry's own colours, if it has any.
    Illumination light;
    std::optional<Texture> texture; ///< Multiplies the colour, by its nearest texel.
    RenderState state;

    // Where it came from, and what is meant by it. None of this changes a bit of the picture.
    std::string name; ///< Draws of one mesh share it.
    int command = -1; ///< Its place among the commands that it was made from.
    glm::dmat4 modelToWorld{1};
    bool overlay = false; ///< Meant to lie on top, whatever its depth.

    ClipPoint clipPoint(const glm::dvec3 &position, double w = 1) const
    {
        const glm::dvec4 p = modelToClip * glm::dvec4(position, w);
        return {p.x, p.y, p.z, p.w};
    }

    double givenWOf(std::size_t vertex) const { return ws.empty() ? 1 : ws[vertex]; }
    ClipPoint corner(std::size_t vertex) const
    {
        return clipPoint(geometry->positions[vertex], givenWOf(vertex));
    }

    glm::dvec3 worldPoint(std::size_t vertex) const
    {
        return glm::dvec3(modelToWorld * glm::dvec4(geometry->positions[vertex], 1));
    }

    /// The lit colours of these vertices, as the corners of this primitive.
    std::array<Color, 3> colorsOf(const std::array<std::uint32_t, 3> &vertices, std::size_t primitive) const
    {
        std::array<Color, 3> colors{color, color, color};
        const auto multiplyBy = [&](const Color *atVertex) {
            for (std::size_t corner = 0; corner < 3; ++corner)
                colors[corner] *= atVertex[vertices[corner]];
        };
        if (!geometry->colors.empty())
            multiplyBy(geometry->colors.data());
        if (!light.atVertex.empty())
            multiplyBy((primitive < light.showsBack.size() && light.showsBack[primitive] ? light.atVertexBack
                                                                                         : light.atVertex)
                           .data());
        else if (primitive < light.onFace.size())
            for (Color &corner : colors)
                corner *= light.onFace[primitive];
        return colors;
    }

    /// A colour that stands for the whole draw.
    Color typicalColor() const { return geometry->colors.empty() ? color : color * geometry->colors.front(); }
};

/// Where a graphics API's clip space lands: x and y from -w to w, with y up, and z from `nearZ` * w to w.
struct ApiViewport {
    Region region;
    double nearDepth = 0;
    double farDepth = 1;
    double nearZ = -1; ///< As in OpenGL. Other APIs have 0.
};

/// Has the draw's positions and `ws` taken as such coordinates. It narrows the scissor to the viewport.
void placeInViewport(ClipDraw &draw, const ApiViewport &viewport);

/// Whether a draw blends, and has colours that let something through.
bool isSeeThrough(const ClipDraw &draw);

} // namespace zstep
