#include "ViewSettings.h"

namespace zstep {

PageViews PageViews::of(const Page &page)
{
    PageViews views{.shown = {page.show.begin(), page.show.end()},
                    .overlay = page.overlay,
                    .depthAs = page.depthAs,
                    .depthRange = page.depthRange,
                    .line = page.line.value_or(Line::Depth),
                    .lastLine = page.line,
                    .corner = page.corner};
    if (const auto tab = std::ranges::find_if(page.show, [](View each) { return each != View::Truth; });
        tab != page.show.end())
        views.front = *tab;
    return views;
}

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
