// The colour that a passing fragment leaves in the buffer.
//
//     result = incoming * one factor + stored * another
//
// With no blending the factors are 1 and 0. For glass they are alpha and 1 - alpha.

namespace zstep::HWY_NAMESPACE {

/// An incoming channel runs from 0 to 1, and a stored one from 0 to 255.
HWY_INLINE Floats valueOf(Factor factor, Floats incoming, Floats alpha, Floats stored)
{
    switch (factor) {
    case Factor::Zero:
        return floats(0);
    case Factor::One:
        return floats(1);
    case Factor::Alpha:
        return alpha;
    case Factor::OneMinusAlpha:
        return floats(1) - alpha;
    case Factor::Incoming:
        return incoming;
    case Factor::OneMinusIncoming:
        return floats(1) - incoming;
    case Factor::Stored:
        return stored / floats(255);
    default:
        return floats(1) - stored / floats(255);
    }
}

/// The result runs from 0 to 255.
HWY_INLINE Floats blendChannel(Floats incoming, Floats alpha, Floats stored, Factors factors)
{
    const Floats given = incoming * (valueOf(factors.incoming, incoming, alpha, stored) * floats(255));
    if (factors.stored == Factor::Zero)
        return given;
    const Floats sum = given + stored * valueOf(factors.stored, incoming, alpha, stored);
    // Shares that add up to 1 cannot go past white, but other factors can.
    return factors == factorsOf(Blend::Alpha) ? sum : Min(sum, floats(255));
}

/// A stored colour is 0xRRGGBB.
HWY_INLINE Ints blend(const Colors &incoming, Ints stored, Factors factors)
{
    const Floats alpha = incoming.alpha;
    const Floats red = blendChannel(incoming.red, alpha, toFloats(ShiftRight<16>(stored)), factors);
    const Floats green =
        blendChannel(incoming.green, alpha, toFloats(ShiftRight<8>(stored) & ints(255)), factors);
    const Floats blue = blendChannel(incoming.blue, alpha, toFloats(stored & ints(255)), factors);

    return roundedBytes(red, green, blue);
}

} // namespace zstep::HWY_NAMESPACE
