// The switches that decide what becomes of a fragment.
#pragma once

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

enum class Blend { None, Alpha, Add };
enum class Cull { None, Back, Front };
enum class Interpolation { Perspective, ScreenLinear };
enum class StencilOp { Keep, Zero, Replace, Increment, Decrement, Invert, IncrementWrap, DecrementWrap };

struct Stencil {
    CompareFunc func = CompareFunc::Always;
    int ref = 0;
    StencilOp fail = StencilOp::Keep;
    StencilOp depthFail = StencilOp::Keep;
    StencilOp pass = StencilOp::Keep;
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
