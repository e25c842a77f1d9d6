// Whether a fragment passes.
//
// The depth test is the whole idea of the z-buffer: compare the fragment's depth with the one that is stored
// at its pixel. Usually smaller is nearer, and the fragment passes if its depth is less or equal. The other
// tests are mostly switched off, so the first time through judge(), go straight to its end.

namespace zstep::HWY_NAMESPACE {

/// Whether `func` accepts the incoming value. Each of the eight functions is just its three answers: for a
/// value that is less than the stored one, equal to it, or greater.
HWY_INLINE Mask compare(CompareFunc func, Ints incoming, Ints stored)
{
    const Ints ifLess = ints(accepts(func, CompareFunc::Less) ? -1 : 0);
    const Ints ifEqual = ints(accepts(func, CompareFunc::Equal) ? -1 : 0);
    const Ints ifGreater = ints(accepts(func, CompareFunc::Greater) ? -1 : 0);
    return toMask(IfThenElse(incoming < stored, ifLess, IfThenElse(incoming > stored, ifGreater, ifEqual)));
}

/// The tests that a primitive's fragments must take.
struct Tests {
    float alphaCutoff = 0;            ///< A fragment with less alpha is dropped. 0 is no test.
    const Horizon *horizon = nullptr; ///< Null is no test.
    const Stencil *stencil = nullptr; ///< The same.
    CompareFunc depthFunc = CompareFunc::Always;
};

HWY_INLINE Tests testsOf(const DrawCall &draw, std::size_t index, double facing)
{
    const RenderState &state = draw.state;
    const std::optional<Stencil> &stencil =
        facing < 0 && state.backStencil ? state.backStencil : state.stencil;
    return {.alphaCutoff = state.alphaTest,
            .horizon = state.horizon ? draw.horizons.facing(index) : nullptr,
            .stencil = stencil && draw.canvas.hasStencil ? &*stencil : nullptr,
            .depthFunc = state.depthTest ? state.depthFunc : CompareFunc::Always};
}

/// Neighbouring fragments of one primitive.
struct Fragments {
    Pixel first;  ///< The first lane's pixel.
    Mask covered; ///< The last lanes may lie past the span's end.
    Ints depth;
    Colors color;
};

/// What the buffers hold at their pixels.
struct Stored {
    Ints color;
    Ints depth;
    Ints stencil;
};

/// The fragments that are left after each test.
struct Survivors {
    Mask ofAlpha;
    Mask ofHorizon;
    Mask ofStencil;
    Mask ofAll;
};

/// Decides the fragments' fate, in the order that graphics APIs specify. The horizon is zstep's own addition.
HWY_INLINE Survivors judge(const Fragments &fragments, const Stored &stored, const Tests &tests)
{
    Survivors survivors;
    Mask alive = fragments.covered;

    if (tests.alphaCutoff > 0)
        alive = AndNot(isLess(fragments.color.alpha, floats(tests.alphaCutoff)), alive);
    survivors.ofAlpha = alive;

    if (const Horizon *horizon = tests.horizon) {
        const Ints row = ints(fragments.first.y);
        const Mask above = row < load(&horizon->top[fragments.first.x]);
        const Mask below = row > load(&horizon->bottom[fragments.first.x]);
        alive = And(alive, Or(above, below));
    }
    survivors.ofHorizon = alive;

    if (const Stencil *stencil = tests.stencil) {
        const Ints bits = ints(stencil->readMask);
        alive = And(alive, compare(stencil->func, ints(stencil->ref) & bits, stored.stencil & bits));
    }
    survivors.ofStencil = alive;

    // The depth test.
    survivors.ofAll = And(alive, compare(tests.depthFunc, fragments.depth, stored.depth));
    return survivors;
}

} // namespace zstep::HWY_NAMESPACE
