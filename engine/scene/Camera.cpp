#include "Camera.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace zstep {

glm::dmat4 Camera::worldToView() const
{
    return glm::lookAtRH(eye, target, up);
}

double Camera::heightAt(double distance) const
{
    return orthoHeight.value_or(2 * distance * std::tan(glm::radians(fovY) / 2));
}

Camera orbited(Camera camera, double yaw, double pitch)
{
    const glm::dvec3 arm = camera.eye - camera.target;
    const double fromPole = glm::degrees(
        std::acos(std::clamp(glm::dot(glm::normalize(arm), glm::normalize(camera.up)), -1.0, 1.0)));
    const double tilt = pitch == 0 ? 0 : std::clamp(fromPole - pitch, 1.0, 179.0) - fromPole;
    const glm::dmat4 turn = glm::rotate(glm::rotate(glm::dmat4(1), glm::radians(yaw), camera.up),
                                        glm::radians(tilt), glm::cross(camera.up, arm));
    camera.eye = camera.target + glm::dmat3(turn) * arm;
    return camera;
}

Camera panned(Camera camera, double right, double up)
{
    const glm::dmat3 viewToWorld = glm::transpose(glm::dmat3(camera.worldToView()));
    const glm::dvec3 slide =
        viewToWorld * glm::dvec3(right, up, 0) * camera.heightAt(glm::distance(camera.eye, camera.target));
    camera.eye += slide;
    camera.target += slide;
    return camera;
}

Camera zoomed(Camera camera, double factor)
{
    constexpr double smallest = 1e-9;
    constexpr double largest = 1e11;
    const glm::dvec3 arm = (camera.eye - camera.target) / factor;
    if (camera.orthoHeight)
        camera.orthoHeight = std::clamp(*camera.orthoHeight / factor, smallest, largest);
    else if (glm::length(arm) > camera.nearPlane / 100 && glm::length(arm) < camera.farPlane * 100)
        camera.eye = camera.target + arm;
    return camera;
}

Camera fittedCamera(const glm::dvec3 &centre, double radius, double aspect)
{
    Camera camera;
    const double size = radius > 0 ? radius : 1;
    const double halfAngle = std::atan(std::tan(glm::radians(camera.fovY) / 2) * std::min(aspect, 1.0));
    const double distance = 1.05 * size / std::sin(halfAngle);
    camera.target = centre;
    camera.eye = centre + glm::normalize(glm::dvec3(0.45, 0.35, 1)) * distance;
    camera.nearPlane = distance / 20;
    camera.farPlane = distance * 10;
    return camera;
}

Camera closedIn(Camera camera, std::span<const glm::dvec3> points, double aspect)
{
    constexpr double filled = 0.9;
    const glm::dmat3 turn(camera.worldToView());
    const double slope = camera.heightAt(1) / 2 * filled;
    double distance = 0;
    for (const glm::dvec3 &point : points) {
        const glm::dvec3 seen = turn * (point - camera.target);
        distance = std::max({distance, seen.z + std::max(std::abs(seen.x) / aspect, std::abs(seen.y)) / slope,
                             glm::length(seen) + 2 * camera.nearPlane});
    }
    const glm::dvec3 arm = camera.eye - camera.target;
    if (distance > 3 * camera.nearPlane)
        camera.eye = camera.target + arm * std::min(distance / glm::length(arm), 1.0);
    return camera;
}

} // namespace zstep
