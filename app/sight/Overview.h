// The scene view's picture: the scene from outside, as another scene for the same engine.
#pragma once

#include "Frame.h"
#include "SceneFilm.h"

namespace zstep {

/// Where the second camera stands, and the size of its picture.
struct OverviewAngle {
    double yaw = 38;
    double pitch = 20;
    double zoom = 1;
    int width = 1;
    int height = 1;
    bool operator==(const OverviewAngle &) const = default;
};

/// The frame's draws, its camera's frustum and the ray through a pixel. In pixel space, depth becomes a
/// third dimension of about the canvas's size.
Scene overviewOf(const Frame &frame, std::optional<Pixel> pixel, const OverviewAngle &angle);

} // namespace zstep
