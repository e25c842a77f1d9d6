// What fragments do to the stencil.

namespace zstep::HWY_NAMESPACE {

HWY_INLINE Ints apply(StencilOp op, Ints stored, int ref)
{
    const Ints most = ints(255);
    switch (op) {
    case StencilOp::Keep:
        break;
    case StencilOp::Zero:
        return ints(0);
    case StencilOp::Replace:
        return ints(ref);
    case StencilOp::Increment:
        return Min(stored + ints(1), most);
    case StencilOp::Decrement:
        return Max(stored - ints(1), ints(0));
    case StencilOp::Invert:
        return stored ^ most;
    case StencilOp::IncrementWrap:
        return (stored + ints(1)) & most;
    case StencilOp::DecrementWrap:
        return (stored - ints(1)) & most;
    }
    return stored;
}

/// The stencil is the one buffer that a failed fragment may change too. Each fragment that got as far as its
/// test does one of three operations, by how much farther it got.
HWY_INLINE void writeStencil(std::int32_t *cells, const Stencil &stencil, const Survivors &survivors)
{
    const Ints stored = load(cells);
    Ints value = apply(stencil.fail, stored, stencil.ref);
    value = IfThenElse(survivors.ofStencil, apply(stencil.depthFail, stored, stencil.ref), value);
    value = IfThenElse(survivors.ofAll, apply(stencil.pass, stored, stencil.ref), value);
    store(cells, survivors.ofHorizon,
          (value & ints(stencil.writeMask)) | (stored & ints(~stencil.writeMask)));
}

} // namespace zstep::HWY_NAMESPACE
