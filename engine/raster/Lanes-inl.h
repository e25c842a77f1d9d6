// The words that the stages use for lanes. README.md says how to read them. Those with capital letters, such
// as IfThenElse, are Highway's own.

namespace zstep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, Framebuffer::blockWidth> intLanes;
constexpr hn::Rebind<float, decltype(intLanes)> floatLanes;
constexpr int laneCount = static_cast<int>(hn::MaxLanes(intLanes));
using Ints = hn::Vec<decltype(intLanes)>;
using Floats = hn::Vec<decltype(floatLanes)>;
using Mask = hn::Mask<decltype(intLanes)>;

// A double is twice as wide, so half as many fit.
constexpr hn::CappedTag<double, Framebuffer::blockWidth / 2> doubleLanes;
constexpr hn::Rebind<std::int32_t, decltype(doubleLanes)> intPerDouble;
constexpr int doubleCount = static_cast<int>(hn::MaxLanes(doubleLanes));
using Doubles = hn::Vec<decltype(doubleLanes)>;

// The same number in every lane.

HWY_INLINE Ints ints(std::int32_t value)
{
    return hn::Set(intLanes, value);
}
HWY_INLINE Floats floats(float value)
{
    return hn::Set(floatLanes, value);
}
HWY_INLINE Doubles doubles(double value)
{
    return hn::Set(doubleLanes, value);
}

// first, first + 1, first + 2 and so on.

HWY_INLINE Floats floatsFrom(int first)
{
    return floats(static_cast<float>(first)) + hn::Iota(floatLanes, 0);
}
HWY_INLINE Doubles doublesFrom(int first)
{
    return doubles(first) + hn::Iota(doubleLanes, 0);
}

/// True in the first `count` lanes.
HWY_INLINE Mask firstLanes(int count)
{
    return hn::Iota(intLanes, 0) < ints(count);
}

/// -1 is true, and 0 is false.
HWY_INLINE Mask toMask(Ints truth)
{
    return hn::MaskFromVec(truth);
}
HWY_INLINE Mask isLess(Floats a, Floats b)
{
    return hn::RebindMask(intLanes, a < b);
}

HWY_INLINE Floats toFloats(Ints values)
{
    return hn::ConvertTo(floatLanes, values);
}

HWY_INLINE Ints bitsOf(Floats values)
{
    return hn::BitCast(intLanes, values);
}

/// Holds to 0..1.
HWY_INLINE Floats saturate(Floats values)
{
    return Min(Max(values, floats(0)), floats(1));
}

/// Rounds three numbers from 0 to 255 to the nearest, with halves going up, and packs them as 0xAABBCC.
HWY_INLINE Ints roundedBytes(Floats a, Floats b, Floats c)
{
    // In a float from 256 up to 512, bits 15 to 22 are the whole part less 256. So one addition rounds.
    const Floats lift = floats(256.5F);
    const Ints byte = ints(0xff << 15);
    return hn::ShiftLeft<1>(bitsOf(a + lift) & byte) | hn::ShiftRight<7>(bitsOf(b + lift) & byte) |
           hn::ShiftRight<15>(bitsOf(c + lift) & byte);
}

HWY_INLINE Ints load(const std::int32_t *cells)
{
    return hn::LoadU(intLanes, cells);
}

/// Changes only the cells whose lanes are true in `where`.
HWY_INLINE void store(std::int32_t *cells, Mask where, Ints values)
{
    hn::StoreU(IfThenElse(where, values, load(cells)), intLanes, cells);
}

/// The lanes as an ordinary array.
template <typename Vector>
HWY_INLINE auto toArray(Vector values)
{
    constexpr hn::DFromV<Vector> lanes;
    std::array<hn::TFromV<Vector>, hn::MaxLanes(lanes)> array;
    hn::StoreU(values, lanes, array.data());
    return array;
}

/// A double for each lane of `Ints`, in two halves.
struct WideDoubles {
    Doubles low;
    Doubles high;
};

HWY_INLINE WideDoubles wideFrom(int first)
{
    return {doublesFrom(first), doublesFrom(first) + doubles(doubleCount)};
}
HWY_INLINE WideDoubles operator+(double a, WideDoubles b)
{
    return {doubles(a) + b.low, doubles(a) + b.high};
}
HWY_INLINE WideDoubles operator*(double a, WideDoubles b)
{
    return {doubles(a) * b.low, doubles(a) * b.high};
}
HWY_INLINE WideDoubles operator/(double a, WideDoubles b)
{
    return {doubles(a) / b.low, doubles(a) / b.high};
}

template <typename Lanes>
HWY_INLINE hn::Vec<Lanes> narrowed(Lanes lanes, WideDoubles values)
{
#if HWY_TARGET == HWY_SCALAR
    return hn::DemoteTo(lanes, values.low);
#else
    constexpr hn::Half<Lanes> half;
    return hn::Combine(lanes, hn::DemoteTo(half, values.high), hn::DemoteTo(half, values.low));
#endif
}

HWY_INLINE Floats toFloats(WideDoubles values)
{
    return narrowed(floatLanes, values);
}
/// Cuts off the fraction.
HWY_INLINE Ints toInts(WideDoubles values)
{
    return narrowed(intLanes, values);
}

} // namespace zstep::HWY_NAMESPACE
