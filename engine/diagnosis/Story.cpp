#include "Story.h"

#include <algorithm>
#include <array>

namespace zstep {
namespace {

struct CauseNames {
    std::string_view id;
    std::string_view lesson;
};

constexpr std::array<CauseNames, static_cast<std::size_t>(Cause::Unknown) + 1> causeNames{{
    {"depth-test-off", "z-buffer"},
    {"depth-write-off", "compare-functions"},
    {"color-write-off", "overdraw"},
    {"depth-func", "compare-functions"},
    {"clear-value", "depth-conventions"},
    {"no-depth-clear", "clinic-second-frame"},
    {"no-color-clear", "double-buffering"},
    {"masked-clear", "clinic-ghosts"},
    {"mid-frame-clear", "clinic-smoke"},
    {"transparent-first", "transparent-before-opaque"},
    {"cutout-writes-depth", "cutouts"},
    {"blend-order", "sorting-transparency"},
    {"precision", "z-fighting"},
    {"coplanar", "z-fighting"},
    {"bias", "clinic-decal"},
    {"culled", "culling"},
    {"clipped", "clipping"},
    {"screen-linear", "interpolation"},
    {"overlay-covered", "hud"},
    {"present", "double-buffering"},
    {"hidden", "z-buffer"},
    {"unknown", "z-buffer"},
}};

const std::vector<Plot> &plots()
{
    using enum Fact;
    constexpr Role a = Role::Loser;
    constexpr Role b = Role::Rival;
    constexpr Role none = Role::Neither;
    // clang-format off
    static const std::vector<Plot> all{
        {Story::MirroredAndCulled, Cause::Culled,            a,    {{Culled, a}, {Mirrored, a}}},
        {Story::Culled,            Cause::Culled,            a,    {{Culled, a}}},
        {Story::PrepassDiffers,    Cause::DepthFunc,         a,    {{Fails, a}, {MeetsOther, a}, {ColorOff, b}, {SameMesh, a}, {OtherDepth, a}}},
        {Story::ColorOffHides,     Cause::ColorWriteOff,     b,    {{Fails, a}, {MeetsOther, a}, {ColorOff, b}, {Nearer, b}}},
        {Story::MaskHides,         Cause::CutoutWritesDepth, b,    {{Fails, a}, {MeetsOther, a}, {ColorOff, b}, {Nearer, b}}},
        {Story::NearerFails,       Cause::DepthFunc,         a,    {{Fails, a}, {BeatsStored, a}}},
        {Story::DepthClearBlocked, Cause::MaskedClear,       none, {{Fails, a}, {MeetsLeftover, a}, {DepthClearBlocked}}},
        {Story::NoDepthClear,      Cause::NoDepthClear,      none, {{Fails, a}, {MeetsLeftover, a}}},
        {Story::OverlayFails,      Cause::OverlayCovered,    a,    {{Fails, a}, {Overlay, a}, {MeetsOther, a}}},
        {Story::BehindClear,       Cause::ClearValue,        none, {{Fails, a}, {MeetsClear, a}, {BehindStored, a}}},
        {Story::TiesWithNearClear, Cause::ClearValue,        none, {{Fails, a}, {MeetsClear, a}, {TiesStored, a}, {StoredShort, a}}},
        {Story::TiesWithClear,     Cause::DepthFunc,         a,    {{Fails, a}, {MeetsClear, a}, {TiesStored, a}}},
        {Story::TiesWithLeftover,  Cause::DepthFunc,         a,    {{Fails, a}, {MeetsLeftover, a}, {TiesStored, a}}},
        {Story::TiesWithPrepass,   Cause::DepthFunc,         a,    {{Fails, a}, {MeetsOther, a}, {ColorOff, b}, {SameMesh, a}, {SameDepth, a}}},
        {Story::OverlayCovered,    Cause::OverlayCovered,    a,    {{Overlay, a}, {Earlier, a}, {Passes, b}}},
        {Story::CutoutFirst,       Cause::CutoutWritesDepth, b,    {{Fails, a}, {MeetsOther, a}, {Invisible, b}, {Nearer, b}}},
        {Story::GlassFirst,        Cause::TransparentFirst,  b,    {{Fails, a}, {MeetsOther, a}, {SeeThrough, b}, {Nearer, b}}},
        {Story::GlassCovered,      Cause::BlendOrder,        a,    {{SeeThrough, a}, {Nearer, a}, {Earlier, a}, {Passes, a}, {Passes, b}}},
        {Story::RivalUntested,     Cause::DepthTestOff,      b,    {{Nearer, a}, {Earlier, a}, {Passes, b}, {TestOff, b}}},
        {Story::FartherPasses,     Cause::DepthFunc,         b,    {{Nearer, a}, {Passes, b}, {BehindStored, b}}},
        {Story::DepthWiped,        Cause::MidFrameClear,     none, {{Nearer, a}, {WipedBeforeOther, a}, {Passes, b}}},
        {Story::LoserUntested,     Cause::DepthTestOff,      a,    {{Nearer, a}, {Earlier, a}, {Passes, b}, {TestOff, a}, {Opaque, a}}},
        {Story::LoserUnwritten,    Cause::DepthWriteOff,     a,    {{Nearer, a}, {Earlier, a}, {Passes, b}, {WriteOff, a}, {Opaque, a}}},
        {Story::PushedOffPlane,    Cause::Bias,              a,    {{Coplanar, a}, {LosesToOther, a}, {PushedAway, a}}},
        {Story::PushedBehind,      Cause::Bias,              a,    {{Nearer, a}, {LosesToOther, a}, {PushedAway, a}}},
        {Story::PulledInFront,     Cause::Bias,              b,    {{Nearer, a}, {LosesToOther, a}, {Biased, b}}},
        {Story::TornDespiteBias,   Cause::Bias,              a,    {{Coplanar, a}, {LosesToOther, a}, {Biased, a}}},
        {Story::Torn,              Cause::Coplanar,          a,    {{Coplanar, a}, {LosesToOther, a}, {OtherDepth, a}}},
        {Story::RoundAlike,        Cause::Precision,         a,    {{Nearer, a}, {LosesToOther, a}, {SameDepth, a}}},
        {Story::ColorAllOff,       Cause::ColorWriteOff,     a,    {{ColorClearBlocked}, {NoColorDraw}, {ColorOff, a}}},
        {Story::ColorClearBlocked, Cause::MaskedClear,       none, {{ColorClearBlocked}}},
        {Story::ScreenLinear,      Cause::ScreenLinear,      a,    {{ScreenLinear, a}}},
        {Story::Unknown,           Cause::Unknown,           none, {}},
        {Story::WhollyCulled,      Cause::Culled,            a,    {{Culled, a}, {Undrawn, a}}},
        {Story::BeforeNear,        Cause::Clipped,           a,    {{BeforeNear, a}, {Undrawn, a}}},
        {Story::BeyondFar,         Cause::Clipped,           a,    {{BeyondFar, a}, {Undrawn, a}}},
        {Story::CutByNear,         Cause::Clipped,           a,    {{BeforeNear, a}}},
        {Story::CutByFar,          Cause::Clipped,           a,    {{BeyondFar, a}}},
        {Story::NoFragments,       Cause::Clipped,           a,    {{Undrawn, a}}},
        {Story::ColorOff,          Cause::ColorWriteOff,     a,    {{ColorOff, a}}},
        {Story::Wiped,             Cause::MidFrameClear,     a,    {{Wiped, a}}},
        {Story::AfterPresent,      Cause::Present,           a,    {{AfterPresent, a}}},
        {Story::LinesUnbiased,     Cause::Bias,              a,    {{Thin, a}, {Biased, a}, {LosesToOther, a}}},
        {Story::OutPulled,         Cause::Bias,              b,    {{Coplanar, a}, {LosesToOther, a}, {Biased, b}}},
        {Story::OrderDecides,      Cause::Coplanar,          a,    {{Coplanar, a}, {Passes, b}}},
        {Story::Hidden,            Cause::Hidden,            a,    {{Nearer, b}, {Passes, b}}},
        {Story::OtherBuffer,       Cause::Present,           none, {{NoColorClear}, {Swaps}}},
        {Story::Trail,             Cause::NoColorClear,      none, {{NoColorClear}}},
    };
    // clang-format on
    return all;
}

} // namespace

std::string_view idOf(Cause cause)
{
    return causeNames[static_cast<std::size_t>(cause)].id;
}

std::string_view lessonOn(Cause cause)
{
    return causeNames[static_cast<std::size_t>(cause)].lesson;
}

const Plot &plotOf(Story story)
{
    return *std::ranges::find(plots(), story, &Plot::story);
}

std::span<const Plot> faultPlots()
{
    return {plots().data(), &plotOf(Story::Unknown)};
}

} // namespace zstep
