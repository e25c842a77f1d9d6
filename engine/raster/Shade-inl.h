// A fragment's colour. The corners were lit before they got here, so it is a mixture of theirs.

namespace zstep::HWY_NAMESPACE {

struct Colors {
    Floats red;
    Floats green;
    Floats blue;
    Floats alpha;
};

/// A colour, or a place in a texture: the first corner's, and how the other two differ from it.
template <typename Vector>
struct Gradient {
    Vector first;
    Vector toSecond;
    Vector toThird;
};

template <typename Vector>
HWY_INLINE Gradient<Vector> gradientOf(const std::array<Vector, 3> &corners)
{
    return {corners[0], corners[1] - corners[0], corners[2] - corners[0]};
}

/// One component of the mixture, held to 0..1.
template <typename Vector>
HWY_INLINE Floats mix(const Gradient<Vector> &gradient, int component, const Shares &shares)
{
    return saturate(floats(gradient.first[component]) + floats(gradient.toSecond[component]) * shares.second +
                    floats(gradient.toThird[component]) * shares.third);
}

HWY_INLINE Colors colorsAt(const Gradient<Color> &colors, const Shares &shares)
{
    return {mix(colors, 0, shares), mix(colors, 1, shares), mix(colors, 2, shares), mix(colors, 3, shares)};
}

} // namespace zstep::HWY_NAMESPACE
