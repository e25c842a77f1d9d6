// Where the scene is seen from, and the moves that a mouse makes.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <optional>
#include <span>

namespace zstep {

/// What the depth buffer stores for a point.
enum class DepthConvention { Standard, Reversed, Distance, ViewZ };

/// Right-handed: it looks down its own -z axis.
struct Camera {
    glm::dvec3 eye{0, 0, 5};
    glm::dvec3 target{0, 0, 0};
    glm::dvec3 up{0, 1, 0};
    double fovY = 45;                  ///< Degrees.
    std::optional<double> orthoHeight; ///< If set, the view is orthographic and this many units high.
    double nearPlane = 0.1;
    double farPlane = 100;
    DepthConvention depth = DepthConvention::Standard;
    double orbitPerFrame = 0; ///< Degrees about `up`, in an animation.

    glm::dmat4 worldToView() const;
    /// How many units the picture covers from top to bottom at this distance.
    double heightAt(double distance) const;
    bool operator==(const Camera &) const = default;
};

/// Swings the eye about the target, in degrees. It stops short of the poles.
Camera orbited(Camera camera, double yaw, double pitch);
/// Slides eye and target together, in picture heights.
Camera panned(Camera camera, double right, double up);
/// Makes the target look `factor` times as large.
Camera zoomed(Camera camera, double factor);
/// A camera that holds this ball in a picture whose width is `aspect` times its height.
Camera fittedCamera(const glm::dvec3 &centre, double radius, double aspect);
/// Moves such a camera in until these points nearly fill the picture, and never into their ball.
Camera closedIn(Camera camera, std::span<const glm::dvec3> points, double aspect);

} // namespace zstep
