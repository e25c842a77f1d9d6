// Every fragment of a frame's last pass, in order, each with the fragment that wrote the depth it met.
#pragma once

#include "Timeline.h"

namespace zstep {

struct FragmentId {
    int frame = 0;
    std::uint32_t draw = 0;
    std::int64_t number = 0;
    std::int64_t step = 0;
    bool operator==(const FragmentId &) const = default;
};

/// The id is none where a clear wrote the stored depth, or nothing did.
using TraceVisitor =
    std::function<void(const Frame &, const FragmentRecord &, std::optional<FragmentId> storedBy)>;

void trace(Timeline &timeline, int frame, Region region, const TraceVisitor &visit);

} // namespace zstep
