// From the world to the screen, and from distance to depth.
#pragma once

#include "Scene.h"

#include <glm/vec2.hpp>

#include <cmath>

namespace zstep {

/// A point before the perspective divide: it lies at (x / w, y / w) on the canvas.
struct ClipPoint {
    double x;
    double y;
    double distance; ///< Along the view axis; in pixel space, z.
    double w;        ///< The distance again under perspective, and otherwise 1.
};

/// A corner on the canvas, in whole 256ths of a pixel.
struct Subpixel {
    static constexpr int shift = 8;
    static constexpr int one = 1 << shift;
    static constexpr int half = one / 2;

    std::int32_t x;
    std::int32_t y;

    glm::dvec2 inPixels() const { return glm::dvec2(x, y) / double{one}; }
};

/// The first row or column whose centre is at or past this subpixel coordinate.
constexpr int firstCentreFrom(std::int32_t coordinate)
{
    return (coordinate + Subpixel::half - 1) >> Subpixel::shift;
}

struct ScreenPoint {
    Subpixel at;
    /// The measure of distance that is linear on screen: its reciprocal under perspective, else itself.
    double linear;
};

/// Geometry is cut off this many pixels from the origin, which keeps edge arithmetic exact.
constexpr double guardBand = 1 << 20;

class Projection
{
public:
    Projection(const Scene &scene, int frame);

    const std::optional<Camera> &camera() const { return m_camera; }
    /// Gives a ClipPoint's x, y, distance and w.
    const glm::dmat4 &worldToClip() const { return m_worldToClip; }
    bool perspective() const { return m_perspective; }
    double nearPlane() const { return m_near; }
    double farPlane() const { return m_far; }

    /// Whether the point is in front of the eye and within the guard band, so that it has a place on screen.
    static bool projectable(const ClipPoint &p)
    {
        return p.w > 0 && std::abs(p.x) <= guardBand * p.w && std::abs(p.y) <= guardBand * p.w;
    }
    bool inside(const ClipPoint &p) const
    {
        return p.distance >= m_near && p.distance <= m_far && projectable(p);
    }

    /// Divides by w and snaps to the nearest subpixel.
    ScreenPoint toScreen(const ClipPoint &p) const
    {
        const double overW = 1 / p.w;
        const auto snap = [&](double value) {
            return static_cast<std::int32_t>(std::lrint(value * overW * Subpixel::one));
        };
        return {{snap(p.x), snap(p.y)}, m_perspective ? overW : p.distance};
    }

    /// Turns a distance into its screen-linear measure, and that back into a distance.
    double linearOf(double distance) const { return m_perspective ? 1 / distance : distance; }

    /// Depth is offset + scale * linear, or the reciprocal of that for a stored distance under perspective.
    double depthOffset() const { return m_depthOffset; }
    double depthScale() const { return m_depthScale; }
    bool depthIsReciprocal() const { return m_reciprocal; }
    double depthAt(double distance) const;
    double distanceAt(double depth) const;

    /// Grows away from the eye, even in a pixel space where a greater z is nearer.
    double remoteness(double distance) const { return m_greaterZIsNearer ? -distance : distance; }
    /// The point of the world seen at this canvas position and distance.
    glm::dvec3 unproject(const glm::dvec2 &position, double distance) const;

private:
    std::optional<Camera> m_camera;
    glm::dmat4 m_worldToClip{1};
    glm::dmat4 m_viewToClip{1};
    double m_near = 0;
    double m_far = 1;
    double m_depthOffset = 0;
    double m_depthScale = 1;
    bool m_perspective = false;
    bool m_reciprocal = false;
    bool m_greaterZIsNearer = false;
};

/// How far apart two surfaces at this distance must be for the format to give them different depths.
double depthStepAt(const Projection &projection, DepthFormat format, double distance);

} // namespace zstep
