// How the views show the scene. All of them share one zoom, pan and hovered pixel.
#pragma once

#include "Lesson.h"

#include <QObject>
#include <QPointF>

#include "Moment.h"
#include <set>

namespace zstep {

/// Which part of the canvas is in view.
struct Viewport {
    double zoom = 1;          ///< 1 fits the whole canvas.
    QPointF centre{0.5, 0.5}; ///< As a fraction of the canvas.
    bool operator==(const Viewport &) const = default;
};

/// The part of the settings that a page decides.
struct PageViews {
    std::set<View> shown; ///< Tabs, and the true picture's inset.
    std::optional<View> front;
    Overlay overlay = Overlay::None;
    DepthReading depthAs = DepthReading::Stored;
    /// In the units of `depthAs`. None fits the finished frame.
    std::optional<std::array<double, 2>> depthRange;
    std::optional<std::size_t> finding; ///< The one whose pixels are marked.

    /// A sandbox has no page, and shows everything. An open question shows only the main views.
    static PageViews of(const Page *page, bool concealed);

    Needs needs() const;
    void bringToFront(View view)
    {
        shown.insert(view);
        front = view;
    }
    bool operator==(const PageViews &) const = default;
};

enum class Look { System, Light, Dark, HighContrast };

struct ViewSettings : PageViews {
    bool rawBits = false;
    bool notes = false;
    bool nameTags = true;
    Look look = Look::System;
    Look presenterLook = Look::HighContrast;
    int textPercent = 100;

    bool operator==(const ViewSettings &) const = default;
};

class ViewOptions : public QObject
{
    Q_OBJECT

public:
    const ViewSettings &settings() const { return m_settings; }
    const Viewport &viewport() const { return m_viewport; }
    std::optional<Pixel> hover() const { return m_hover; }

    /// Calls `edit` on the settings.
    void change(const std::function<void(ViewSettings &)> &edit);
    void setViewport(const Viewport &viewport);
    void setHover(std::optional<Pixel> pixel);

Q_SIGNALS:
    void changed();
    /// The viewport or the hovered pixel.
    void pointed();

private:
    ViewSettings m_settings;
    Viewport m_viewport;
    std::optional<Pixel> m_hover;
};

} // namespace zstep
