// How the views show the scene.
#pragma once

#include "Moment.h"

#include <QPointF>

#include <set>

namespace zstep {

/// Which part of the canvas is in view.
struct Viewport {
    double zoom = 1;          ///< 1 fits the whole canvas.
    QPointF centre{0.5, 0.5}; ///< As a fraction of the canvas.
    /// In place of those two: the pixels that must be in view, as large as they can be.
    std::optional<Region> crop;
    bool operator==(const Viewport &) const = default;
};

/// The part of the settings that a page decides.
struct PageViews {
    std::set<View> shown; ///< Tabs, and the true picture.
    std::optional<View> front;
    Overlay overlay = Overlay::None;
    DepthReading depthAs = DepthReading::Stored;
    /// In the units of `depthAs`. None fits the finished frame.
    std::optional<std::array<double, 2>> depthRange;
    std::optional<std::size_t> finding; ///< The one whose pixels are marked.
    Line line = Line::Depth;            ///< The working's lit one.
    std::optional<Line> lastLine;
    std::optional<CornerName> corner;
    bool fullCard = false; ///< It has been asked for, where a line of it would do.

    /// Those that a page names.
    static PageViews of(const Page &page);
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

} // namespace zstep
