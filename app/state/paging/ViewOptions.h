// The views' settings as they are now. All of them share one zoom, pan and hovered pixel.
#pragma once

#include "ViewSettings.h"

#include <QObject>

namespace zstep {

class ViewOptions : public QObject
{
    Q_OBJECT

public:
    const ViewSettings &settings() const { return m_settings; }
    const Viewport &viewport() const { return m_viewport; }
    std::optional<Pixel> hover() const { return m_hover; }

    /// Calls `edit` on the settings.
    void change(const std::function<void(ViewSettings &)> &edit);
    /// For the user's own doing, as against a page's.
    void bringToFront(View view);
    /// The same, and asks it to take the keyboard.
    void focusOn(View view);
    void setViewport(const Viewport &viewport);
    void setHover(std::optional<Pixel> pixel);

Q_SIGNALS:
    void changed();
    /// The viewport or the hovered pixel.
    void pointed();
    void broughtToFront();
    void focusWanted(zstep::View view);

private:
    ViewSettings m_settings;
    Viewport m_viewport;
    std::optional<Pixel> m_hover;
};

} // namespace zstep
