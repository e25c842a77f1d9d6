#include "ViewOptions.h"

namespace zstep {

PageViews PageViews::of(const Page *page, bool concealed)
{
    if (!page)
        return {{View::Side, View::History, View::Findings, View::Edit, View::Scene, View::Commands,
                 View::Code, View::Precision},
                View::History};
    PageViews views{.depthAs = page->depthAs, .depthRange = page->depthRange};
    if (concealed)
        return views;
    views.overlay = page->overlay;
    views.shown = {page->show.begin(), page->show.end()};
    if (const auto tab = std::ranges::find_if(page->show, [](View each) { return each != View::Truth; });
        tab != page->show.end())
        views.front = *tab;
    if (page->challenge)
        views.bringToFront(View::Edit);
    if (page->compare && page->select) {
        views.shown.insert(View::History);
        views.front = views.front.value_or(View::History);
    }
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

void ViewOptions::change(const std::function<void(ViewSettings &)> &edit)
{
    const ViewSettings before = m_settings;
    edit(m_settings);
    if (!m_settings.front || !m_settings.shown.contains(*m_settings.front) ||
        m_settings.front == View::Truth) {
        const auto tab =
            std::ranges::find_if(m_settings.shown, [](View view) { return view != View::Truth; });
        m_settings.front = tab == m_settings.shown.end() ? std::nullopt : std::optional(*tab);
    }
    if (m_settings != before)
        Q_EMIT changed();
}

void ViewOptions::setViewport(const Viewport &viewport)
{
    if (std::exchange(m_viewport, viewport) != viewport)
        Q_EMIT pointed();
}

void ViewOptions::setHover(std::optional<Pixel> pixel)
{
    if (std::exchange(m_hover, pixel) != pixel)
        Q_EMIT pointed();
}

} // namespace zstep
