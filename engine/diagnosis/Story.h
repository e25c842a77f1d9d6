// What zstep can say of a pixel. A story is a list of facts about two fragments, and is told only where all
// of them hold. A sentence may word its story's facts, and nothing else.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace zstep {

enum class Cause {
    DepthTestOff,
    DepthWriteOff,
    ColorWriteOff,
    DepthFunc,
    ClearValue,
    NoDepthClear,
    NoColorClear,
    MaskedClear,
    MidFrameClear,
    TransparentFirst,
    CutoutWritesDepth,
    BlendOrder,
    Precision,
    Coplanar,
    Bias,
    Culled,
    Clipped,
    ScreenLinear,
    OverlayCovered,
    Present,
    Hidden,
    Unknown,
};

/// As `zstep why --json` prints it.
std::string_view idOf(Cause cause);
/// The id of the built-in lesson that teaches it.
std::string_view lessonOn(Cause cause);

/// The loser should show, or would; the rival is what it has lost to.
enum class Role { Loser, Rival, Neither };

/// Each is said of one role, and "the other" is the other role.
enum class Fact {
    // Of the two together:
    Nearer,    ///< By more than the arithmetic's error.
    Coplanar,  ///< In one plane with the other.
    Earlier,   ///< It arrives before the other.
    SameDepth, ///< As the format stores them.
    OtherDepth,
    SameMesh,
    MeetsOther,       ///< The stored depth that it meets was written by the other.
    LosesToOther,     ///< It fails against the other's depth, or the other passes against its own.
    WipedBeforeOther, ///< It wrote its depth, and a depth clear comes between it and the other.
    // Of its depth test:
    Passes,
    Fails,
    BeatsStored, ///< Its depth is nearer than the stored one.
    TiesStored,
    BehindStored,
    StoredShort,   ///< The stored depth is nearer than the far plane.
    MeetsClear,    ///< The stored depth comes from a clear of this frame.
    MeetsLeftover, ///< Nothing in this frame has written it.
    // Of the fragment, and its draw:
    TestOff,
    WriteOff, ///< With the test on.
    ColorOff,
    Opaque,
    SeeThrough,
    Invisible,
    Overlay,
    Biased,
    PushedAway,
    ScreenLinear,
    Thin,
    Mirrored,
    Wiped,        ///< It wrote its colour, and a colour clear follows before the picture is shown.
    AfterPresent, ///< It comes after the frame's last present.
    // Of a triangle that makes no fragment here:
    Culled,
    BeforeNear,
    BeyondFar,
    Undrawn, ///< Its draw makes no fragment anywhere.
    // Of the frame:
    DepthClearBlocked,
    ColorClearBlocked,
    NoColorClear,
    NoColorDraw,
    Swaps,
};

struct Clause {
    Fact fact;
    Role of = Role::Neither;
};

enum class Story {
    // Why a pixel is wrong, with the likeliest first:
    MirroredAndCulled,
    Culled,
    PrepassDiffers,
    ColorOffHides,
    MaskHides,
    NearerFails,
    DepthClearBlocked,
    NoDepthClear,
    OverlayFails,
    BehindClear,
    TiesWithNearClear,
    TiesWithClear,
    TiesWithLeftover,
    TiesWithPrepass,
    OverlayCovered,
    CutoutFirst,
    GlassFirst,
    GlassCovered,
    RivalUntested,
    FartherPasses,
    DepthWiped,
    LoserUntested,
    LoserUnwritten,
    PushedOffPlane,
    PushedBehind,
    PulledInFront,
    TornDespiteBias,
    Torn,
    RoundAlike,
    ColorAllOff,
    ColorClearBlocked,
    ScreenLinear,
    Unknown,
    // What may be meant:
    WhollyCulled,
    BeforeNear,
    BeyondFar,
    CutByNear,
    CutByFar,
    NoFragments,
    ColorOff,
    Wiped,
    AfterPresent,
    LinesUnbiased,
    OutPulled,
    OrderDecides,
    Hidden,
    OtherBuffer,
    Trail,
};

struct Plot {
    Story story;
    Cause cause;
    Role culprit; ///< Whose draw is to blame. With neither, it is a clear's or a present's doing.
    std::vector<Clause> clauses;
};

const Plot &plotOf(Story story);
/// From the first story up to Story::Unknown, which is left out.
std::span<const Plot> faultPlots();

} // namespace zstep
