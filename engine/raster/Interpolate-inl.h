// A fragment's depth, and how much of each corner is in it.
//
// From here on each lane is a pixel. `offset` leads from the planes' origin to the first lane's pixel, and
// the other lanes follow to its right.

namespace zstep::HWY_NAMESPACE {

/// How a draw's depths are stored.
struct DepthRule {
    DepthFormat format;
    bool clamps = true;      ///< To 0..1.
    bool reciprocal = false; ///< See depthPlaneIsReciprocal().
};

/// A normalised format holds a whole number of steps: 0 for depth 0, up to steps() for depth 1. So once
/// for each primitive, its plane is made to count in steps, and gets the half that makes cutting off the
/// fraction round to the nearest. A float format takes the plane as it is.
HWY_INLINE Plane<double> inUnitsOf(DepthFormat format, const Plane<double> &depth, double bias)
{
    if (format.isFloat())
        return depth;
    // On a slope, a depth that is exactly half way on paper may fall just short in doubles.
    const bool flat = std::abs(depth.dx) + std::abs(depth.dy) == 0;
    const double half = flat ? 0.5 : 0.5 + 1e-7;
    return half + (bias + depth) * format.steps();
}

/// The depths as keys. `plane` comes from inUnitsOf(). The arithmetic is
/// in doubles, so the only rounding that shows is the format's own.
HWY_INLINE Ints depthsAt(const Plane<double> &plane, double bias, Pixel offset, const DepthRule &rule)
{
    const WideDoubles values = (plane.at + plane.dy * offset.y) + plane.dx * wideFrom(offset.x);
    if (!rule.format.isFloat())
        return Clamp(toInts(values), ints(0), ints(rule.format.steps()));

    Floats depth = toFloats(bias + (rule.reciprocal ? 1 / values : values));
    if (rule.clamps)
        depth = saturate(depth);
    // The bits of a positive float, read as a whole number, grow as the float does.
    const Ints magnitude = bitsOf(Abs(depth));
    return IfThenElse(bitsOf(depth) < ints(0), Neg(magnitude), magnitude);
}

/// How much of the second and of the third corner is in each pixel, with perspective correction.
struct Shares {
    Floats second;
    Floats third;
};

/// Colours end up with 8 bits, so floats are plenty for them.
HWY_INLINE Plane<float> inFloats(const Plane<double> &plane)
{
    return {static_cast<float>(plane.at), static_cast<float>(plane.dx), static_cast<float>(plane.dy)};
}

HWY_INLINE SharePlanes<float> inFloats(const SharePlanes<double> &planes)
{
    return {inFloats(planes.secondOverW), inFloats(planes.thirdOverW), inFloats(planes.overW)};
}

HWY_INLINE Floats valuesAt(const Plane<float> &plane, Pixel offset)
{
    return floats(plane.at) + floats(plane.dy) * floats(static_cast<float>(offset.y)) +
           floats(plane.dx) * floatsFrom(offset.x);
}

HWY_INLINE Shares sharesAt(const SharePlanes<float> &planes, Pixel offset)
{
    // A lane may lie just outside the triangle, where 1 / w can fall to nothing.
    const Floats w = floats(1) / Max(valuesAt(planes.overW, offset), floats(1e-30F));
    return {valuesAt(planes.secondOverW, offset) * w, valuesAt(planes.thirdOverW, offset) * w};
}

} // namespace zstep::HWY_NAMESPACE
