// Everything that one picture of the views needs, whether it comes from the window or is made for an export.
#pragma once

#include "PageSetup.h"
#include "Sight.h"
#include <QSize>

namespace zstep {

struct Still {
    const Lesson *lesson = nullptr;
    const Page *page = nullptr; ///< Null in a sandbox.
    std::shared_ptr<const Sight> sight;
    ViewSettings settings;
    Viewport viewport;
    std::optional<Pixel> hover;
    std::vector<Pixel> picked; ///< The learner's answer.
    bool foundOne = false;     ///< It was right, so the other pixels that would have done need no mark.
    bool handles = false;
    bool playing = false;
    bool edited = false;  ///< The scene is not as the page has it.
    bool calling = false; ///< The class calls each result before it is shown.
    /// On a slide, the depth buffer is magnified until its numbers are this many pixels high.
    int leastFigure = 0;

    const Moment &moment() const { return sight->moment; }
    bool comparing() const { return sight->comparing; }
};

/// A page, by its index, as it looks with nothing touched. An index of -1 gives the lesson's own scene.
/// `overview` is the scene view's size, should the page show it. Throws like Renderer::render().
Still stillOf(const Lesson &lesson, int pageIndex, Phase phase, Cancel cancel, QSize overview = {960, 540});

} // namespace zstep
