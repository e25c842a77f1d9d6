#include "ViewSettings.h"

namespace zstep {

Needs PageViews::needs() const
{
    const bool tallied = overlay == Overlay::Outcomes || overlay == Overlay::Complexity ||
                         overlay == Overlay::Overdraw || overlay == Overlay::Owners;
    return {.tallies = tallied ? Tallies::On : Tallies::Off,
            .truth = shown.contains(View::Truth) || overlay == Overlay::Wrong || front == View::Precision,
            .row = front == View::Side,
            .diagnosis = front == View::History,
            .findings = front == View::History || front == View::Findings,
            .wireframe = overlay == Overlay::Wireframe};
}

} // namespace zstep
