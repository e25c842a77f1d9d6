// The fragment kernel's arithmetic on lanes: comparing, blending, rounding and the stencil operations.
#if defined(ZSTEP_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZSTEP_LANES_INL_H
#undef ZSTEP_LANES_INL_H
#else
#define ZSTEP_LANES_INL_H
#endif

#include "Spans-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

constexpr hn::CappedTag<std::int32_t, Framebuffer::blockWidth> intLanes;
constexpr hn::Rebind<float, decltype(intLanes)> floatLanes;
constexpr int laneCount = static_cast<int>(hn::MaxLanes(intLanes));
using Ints = hn::Vec<decltype(intLanes)>;
using Floats = hn::Vec<decltype(floatLanes)>;
using Mask = hn::Mask<decltype(intLanes)>;

struct Colors {
    Floats red;
    Floats green;
    Floats blue;
    Floats alpha;
};

HWY_INLINE Ints ints(std::int32_t value)
{
    return hn::Set(intLanes, value);
}
HWY_INLINE Floats floats(float value)
{
    return hn::Set(floatLanes, value);
}
HWY_INLINE Floats saturate(Floats value)
{
    return hn::Min(hn::Max(value, floats(0)), floats(1));
}

/// Two vectors of doubles as one of a 32-bit type. Whole numbers are truncated.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> narrow(Tag lanes, Doubles low, [[maybe_unused]] Doubles high)
{
#if HWY_TARGET == HWY_SCALAR
    return hn::DemoteTo(lanes, low);
#else
    return hn::Combine(lanes, hn::DemoteTo(hn::Half<Tag>(), high), hn::DemoteTo(hn::Half<Tag>(), low));
#endif
}

/// See DepthKey.
HWY_INLINE Ints floatKeys(Floats depth)
{
    const Ints magnitude = hn::BitCast(intLanes, hn::Abs(depth));
    return hn::IfThenElse(hn::BitCast(intLanes, depth) < ints(0), hn::Neg(magnitude), magnitude);
}

/// One of the eight compare functions.
class Comparison
{
public:
    HWY_INLINE explicit Comparison(CompareFunc func)
        : m_ifEqual(answer(func, CompareFunc::Equal)),
          m_lessDiffers(answer(func, CompareFunc::Less) ^ m_ifEqual),
          m_greaterDiffers(answer(func, CompareFunc::Greater) ^ m_ifEqual)
    {
    }

    /// Starts from the answer for equal values, and flips it where "less" or "greater" answers otherwise.
    HWY_INLINE Mask operator()(Ints incoming, Ints stored) const
    {
        const Ints less = hn::VecFromMask(intLanes, incoming < stored);
        const Ints greater = hn::VecFromMask(intLanes, incoming > stored);
        return hn::MaskFromVec(m_ifEqual ^ ((less & m_lessDiffers) | (greater & m_greaterDiffers)));
    }

private:
    static HWY_INLINE Ints answer(CompareFunc func, CompareFunc relation)
    {
        return ints(accepts(func, relation) ? -1 : 0);
    }

    Ints m_ifEqual;
    Ints m_lessDiffers;
    Ints m_greaterDiffers;
};

/// Blends with the stored colour, and rounds half up to 8 bits a channel.
HWY_INLINE Ints blendLanes(const Colors &incoming, Ints stored, Blend blend)
{
    const Floats white = floats(255);
    Floats red;
    Floats green;
    Floats blue;
    if (blend == Blend::None) {
        red = incoming.red * white;
        green = incoming.green * white;
        blue = incoming.blue * white;
    } else {
        const Floats given = incoming.alpha * white;
        const Floats kept = blend == Blend::Alpha ? floats(1) - incoming.alpha : floats(1);
        red = incoming.red * given + hn::ConvertTo(floatLanes, hn::ShiftRight<16>(stored)) * kept;
        green =
            incoming.green * given + hn::ConvertTo(floatLanes, hn::ShiftRight<8>(stored) & ints(0xff)) * kept;
        blue = incoming.blue * given + hn::ConvertTo(floatLanes, stored & ints(0xff)) * kept;
        if (blend == Blend::Add) {
            red = hn::Min(red, white);
            green = hn::Min(green, white);
            blue = hn::Min(blue, white);
        }
    }
    // In a float from 256 up to 512, bits 15 to 22 are the whole part less 256. So one addition rounds.
    const auto rounded = [](Floats channel) HWY_ATTR {
        return hn::BitCast(intLanes, channel + floats(256.5F)) & ints(0xff << 15);
    };
    return hn::ShiftLeft<1>(rounded(red)) | hn::ShiftRight<7>(rounded(green)) |
           hn::ShiftRight<15>(rounded(blue));
}

HWY_INLINE Ints applyStencilOp(StencilOp op, Ints stored, int ref)
{
    const Ints most = ints(0xff);
    switch (op) {
    case StencilOp::Keep:
        break;
    case StencilOp::Zero:
        return ints(0);
    case StencilOp::Replace:
        return ints(ref);
    case StencilOp::Increment:
        return hn::Min(stored + ints(1), most);
    case StencilOp::Decrement:
        return hn::Max(stored - ints(1), ints(0));
    case StencilOp::Invert:
        return stored ^ most;
    case StencilOp::IncrementWrap:
        return (stored + ints(1)) & most;
    case StencilOp::DecrementWrap:
        return (stored - ints(1)) & most;
    }
    return stored;
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
