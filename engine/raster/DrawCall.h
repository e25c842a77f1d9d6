// The vertex stage: one draw of one frame, with its vertices transformed and lit.
#pragma once

#include "BigArray.h"
#include "Horizon.h"
#include "Projection.h"

#include <limits>

namespace zstep {

struct DrawCall {
    /// The x of a vertex that lies outside the clip volume.
    static constexpr std::int32_t outside = std::numeric_limits<std::int32_t>::min();

    DrawCall(const Scene &scene, int frame, int commandIndex, const RenderState &stateInForce);

    int command; ///< Its place in the scene's commands.
    const Draw *source;
    const Mesh *mesh;
    const Geometry *geometry;
    RenderState state;
    Canvas canvas;
    bool clampsDepth;
    Projection projection;
    glm::dmat4 modelToWorld;
    glm::dmat4 modelToClip;
    std::int32_t firstId = 0; ///< Primitive ids run on through all the draws of a frame.

    BigArray<ScreenPoint> vertices;
    BigArray<Color> vertexLight; ///< For Gouraud shading.
    BigArray<Color> faceLight;   ///< For flat shading.
    BigArray<Color> backLight;   ///< For Gouraud shading of a two-sided mesh, at each vertex.
    BigArray<bool> showsBack;    ///< The same, for each triangle.
    Horizons horizons;

    ClipPoint clipPoint(const glm::dvec3 &position) const
    {
        const glm::dvec4 p = modelToClip * glm::dvec4(position, 1);
        return {p.x, p.y, p.z, p.w};
    }

    glm::dvec3 worldPoint(std::uint32_t vertex) const
    {
        return glm::dvec3(modelToWorld * glm::dvec4(geometry->positions[vertex], 1));
    }

    /// The lit colour of a vertex, as a corner of this primitive.
    Color colorOf(std::uint32_t vertex, std::size_t primitive) const
    {
        const Color own = geometry->colors.empty() ? mesh->color : mesh->color * geometry->colors[vertex];
        if (!vertexLight.empty())
            return own *
                   (primitive < showsBack.size() && showsBack[primitive] ? backLight : vertexLight)[vertex];
        return primitive < faceLight.size() ? own * faceLight[primitive] : own;
    }
};

/// Whether a draw blends, and has colours that let something through.
bool isSeeThrough(const DrawCall &draw);

} // namespace zstep
