// The one way to set up a page, for the window, the presenter and every export.
#pragma once

#include "Sight.h"
#include "ViewSettings.h"

namespace zstep {

/// How far a page has gone.
enum class Phase {
    Asked,    ///< Its question is open, or its challenge is unsolved.
    Revealed, ///< The question has been answered or skipped. The rest is up to the learner.
    Told,     ///< The answer or the solution is shown, and whatever the page plays has been played.
};

struct PageSetup {
    Request request;
    PageViews views;
    Viewport viewport;
    /// The controls that the editor allows. None allows them all.
    std::optional<QStringList> allowed;
};

/// A null page gives the lesson's own scene as a sandbox.
PageSetup setUpPage(const Lesson &lesson, const Page *page, Phase phase);

/// The scene of an order question, with its draws in this order. Null for any other kind of answer.
std::shared_ptr<const Scene> sceneShowing(const Page &page, const Answer &answer);

} // namespace zstep
