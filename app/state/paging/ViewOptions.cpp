#include "ViewOptions.h"

namespace zstep {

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

void ViewOptions::bringToFront(View view)
{
    change([view](ViewSettings &settings) { settings.bringToFront(view); });
    Q_EMIT broughtToFront();
}

void ViewOptions::focusOn(View view)
{
    bringToFront(view);
    Q_EMIT focusWanted(view);
}

} // namespace zstep
