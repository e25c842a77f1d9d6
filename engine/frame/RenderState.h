// The switches that decide what becomes of a fragment.
#pragma once

#include "Pixel.h"

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <tuple>

namespace zstep {

/// Bit 0 accepts "less", bit 1 "equal" and bit 2 "greater", so there are exactly eight.
enum class CompareFunc { Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always };

/// Whether `func` accepts an incoming value that stands in this relation (Less, Equal or Greater) to the
/// stored one.
constexpr bool accepts(CompareFunc func, CompareFunc relation)
{
    return (static_cast<int>(func) & static_cast<int>(relation)) != 0;
}

/// What a colour is multiplied by as it is blended.
enum class Factor { Zero, One, Alpha, OneMinusAlpha, Incoming, OneMinusIncoming, Stored, OneMinusStored };

struct Factors {
    Factor incoming = Factor::One;
    Factor stored = Factor::Zero;

    bool operator==(const Factors &) const = default;
};

/// The three kinds that lessons name, or any pair of factors.
enum class Blend { None, Alpha, Add, Other };

constexpr Factors factorsOf(Blend blend, Factors other = {})
{
    constexpr std::array<Factors, 3> named{
        {{Factor::One, Factor::Zero}, {Factor::Alpha, Factor::OneMinusAlpha}, {Factor::Alpha, Factor::One}}};
    return blend == Blend::Other ? other : named[static_cast<std::size_t>(blend)];
}

/// The way that the corners of a triangle's front turn, as seen on screen.
enum class Winding { CounterClockwise, Clockwise };
enum class Cull { None, Back, Front };
enum class Interpolation { Perspective, ScreenLinear };
enum class StencilOp { Keep, Zero, Replace, Increment, Decrement, Invert, IncrementWrap, DecrementWrap };

struct Stencil {
    CompareFunc func = CompareFunc::Always;
    int ref = 0;
    StencilOp fail = StencilOp::Keep;
    StencilOp depthFail = StencilOp::Keep;
    StencilOp pass = StencilOp::Keep;
    int readMask = 0xff; ///< The bits that the test looks at.
    int writeMask = 0xff;
    bool operator==(const Stencil &) const = default;
};

struct DepthBias {
    double constant = 0; ///< In steps of the depth format.
    double slope = 0;
    bool operator==(const DepthBias &) const = default;
};

struct RenderState {
    bool depthTest = true;
    CompareFunc depthFunc = CompareFunc::LessEqual;
    bool depthWrite = true;
    bool colorWrite = true;
    Blend blend = Blend::None;
    Cull cull = Cull::None;
    float alphaTest = 0;
    DepthBias depthBias;
    std::optional<Stencil> stencil;
    Interpolation interpolation = Interpolation::Perspective;
    bool horizon = false; ///< Hide lines by the floating-horizon method.

    // Lessons have no keys for the rest, so it is not among the `stateMembers`.
    Factors otherBlend;
    Winding frontFace = Winding::CounterClockwise;
    std::optional<Stencil> backStencil; ///< In place of `stencil`, for triangles seen from behind.
    bool depthClamp = false;            ///< The near and far planes cut nothing off.
    std::optional<Region> scissor;      ///< No fragment is made outside it.

    /// Switching the test off stops depth writes too, as in every graphics API.
    bool writesDepth() const { return depthTest && depthWrite; }
    bool operator==(const RenderState &) const = default;
};

inline constexpr std::tuple stateMembers{
    &RenderState::depthTest, &RenderState::depthFunc,     &RenderState::depthWrite, &RenderState::colorWrite,
    &RenderState::blend,     &RenderState::cull,          &RenderState::alphaTest,  &RenderState::depthBias,
    &RenderState::stencil,   &RenderState::interpolation, &RenderState::horizon};

/// New values for some of the states; the others stay as they are.
struct StateChange {
    using Names = std::bitset<std::tuple_size_v<decltype(stateMembers)>>;

    RenderState values;
    Names named; ///< In the order of `stateMembers`.

    /// The change that names exactly the states in which the two differ.
    static StateChange between(const RenderState &from, const RenderState &to);
    RenderState appliedTo(RenderState state) const;
    /// Names these states too, with the values that `state` has.
    void take(const RenderState &state, Names names);
    void drop(Names names);
    bool operator==(const StateChange &) const = default;
};

} // namespace zstep
