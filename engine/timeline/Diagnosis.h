// Why a pixel ends as it does: its history held against the layers of the true picture.
#pragma once

#include "History.h"
#include "TruePicture.h"

namespace zstep {

enum class Fault {
    None,
    Rejected,    ///< A fragment that should show failed a test.
    Culled,      ///< A fragment that should show was never made.
    PaintedOver, ///< A fragment that should be hidden wrote its colour last.
    WrongOrder,  ///< The right fragments were blended, but not from far to near.
    Other,       ///< Such as a masked clear, or colours interpolated wrongly.
};

struct Diagnosis {
    Rgb actual = 0;
    Rgb right = 0;
    Fault fault = Fault::None;
    /// The primitive that should show but does not, or that was blended too early.
    std::optional<PrimitiveRef> victim;
    /// The event in the pixel's history at which things went wrong.
    std::optional<std::size_t> event;
    /// The events whose colours make up the pixel, in order: one that replaced it, then any blended on top.
    std::vector<std::size_t> contributors;
};

Diagnosis diagnose(const Frame &frame, const PixelHistory &history, const TruePixel &truth);

/// Calls `visit`, from any thread and in no order, with the step at which each wrong pixel went wrong. Where
/// no one fragment is to blame, that is the pixel's last.
void forEachWrongTurn(Timeline &timeline, int frame, const std::function<void(std::int64_t step)> &visit);

} // namespace zstep
