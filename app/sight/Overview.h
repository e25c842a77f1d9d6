// The scene view's picture: the scene from outside, as another scene for the same engine.
#pragma once

#include "Frame.h"
#include "Picture.h"
#include "SceneFilm.h"

namespace zstep {

/// Where the second camera stands, and the size of its picture.
struct OverviewAngle {
    double yaw = 38;
    double pitch = 20;
    double zoom = 1;
    int width = 1;
    int height = 1;

    /// As a drag to the right and down does, in degrees.
    void turn(double right, double down)
    {
        yaw -= right;
        pitch = std::clamp(pitch + down, -120.0, 120.0);
    }
    bool operator==(const OverviewAngle &) const = default;
};

struct Overview {
    Picture picture;
    /// From the scene's world to a ClipPoint of that picture, for marks.
    glm::dmat4 worldToPicture;
    /// The corners of the frustum's near end, and then of its far one, as far as it is drawn.
    std::array<glm::dvec3, 8> frustum;
    bool reachesFarPlane = false;
};

/// The frame's draws, its camera's frustum and the ray through a pixel. In pixel space, depth becomes a
/// third dimension of about the canvas's size.
Overview overviewOf(const Frame &frame, std::optional<Pixel> pixel, const OverviewAngle &angle,
                    Cancel cancel);

} // namespace zstep
