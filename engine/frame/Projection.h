// What a draw's corners mean, and what depth is stored for them.
#pragma once

namespace zstep {

/// A point before the perspective divide: it lies at (x / w, y / w) on the canvas, in pixels.
struct ClipPoint {
    double x;
    double y;
    double distance; ///< Along the view axis.
    double w;
};

enum class Lens {
    Parallel,    ///< w is 1.
    Perspective, ///< w is the distance again.
    /// Another program's, which may make w and z anything. `distance` holds its z, and z / w is what the near
    /// and far planes bound.
    Given,
};

struct Projection {
    Lens lens = Lens::Parallel;
    double nearPlane = 0;
    double farPlane = 1;
    /// Depth is offset + scale * linearOf(distance).
    double depthOffset = 0;
    double depthScale = 1;
    /// Or else, under perspective, it is the distance itself. The offset is then 0, and the scale 1 or -1.
    bool storesDistance = false;
    bool greaterIsNearer = false; ///< In a pixel space, where the distance is just z.

    bool perspective() const { return lens == Lens::Perspective; }

    /// Under perspective, equal steps across the screen change 1 / distance evenly, and not the distance.
    /// This turns a distance into the measure that is linear on screen, and that back into a distance.
    double linearOf(double distance) const { return perspective() ? 1 / distance : distance; }

    double depthAt(double distance) const
    {
        return storesDistance ? depthScale * distance : depthOffset + depthScale * linearOf(distance);
    }

    double distanceAt(double depth) const
    {
        return storesDistance ? depthScale * depth : linearOf((depth - depthOffset) / depthScale);
    }

    /// Grows away from the eye.
    double remoteness(double distance) const { return greaterIsNearer ? -distance : distance; }
};

} // namespace zstep
