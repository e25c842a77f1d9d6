// Everything that the views show of one scene at one cursor. A moment is immutable, and made off the
// interface thread.
#pragma once

#include "Finding.h"
#include "Lesson.h"
#include "NameTags.h"
#include "Navigation.h"

namespace zstep {

/// What holds for a whole frame, wherever the cursor is.
struct FrameFacts {
    std::shared_ptr<const FinishedFrame> finished;
    Layer picture = Layer::Render; ///< Where the finished picture is.
    /// The lowest and highest depth in the finished frame, leaving out cleared pixels.
    std::optional<std::pair<DepthKey, DepthKey>> depthRange;
    /// For a frame small enough to mark each step on the timeline: whether its fragment passed, if it has
    /// one.
    std::vector<std::optional<bool>> outcomeByStep;
    std::vector<NameTag> nameTags;
};

/// What costs extra, and is worked out only while a view shows it.
struct Needs {
    /// Up to this many primitives the wireframe is drawn as exact lines; past it, the engine draws it as
    /// pixels.
    static constexpr std::int64_t mostExactWires = 1500;

    Tallies tallies = Tallies::Off;
    bool truth = false;
    bool row = false;
    bool diagnosis = false;
    bool findings = false;
    bool wireframe = false;
    bool operator==(const Needs &) const = default;
};

struct Moment {
    std::shared_ptr<const Frame> frame;
    Cursor cursor;
    Stop stop;
    Place place;
    SnapshotPtr snapshot;
    std::shared_ptr<const FrameFacts> facts;
    /// The key of a depth that no fragment has written since the latest clear.
    DepthKey clearedKey = 0;

    std::shared_ptr<const PixelHistory> current;  ///< Of the cursor's pixel.
    std::shared_ptr<const PixelHistory> selected; ///< Of the selected pixel.
    std::shared_ptr<const Witness> witness;       ///< Of the selected pixel.
    std::shared_ptr<const Findings> findings;
    std::shared_ptr<const std::vector<Finding>> findingsHere; ///< At the selected pixel.
    /// What a challenge asks for, if `truth` or `witness` is set.
    std::shared_ptr<const Picture> goal;
    std::shared_ptr<const Picture> truth; ///< The goal if there is one, and otherwise the true picture.
    std::int64_t wrongPixels = 0;         ///< In the finished frame, if `truth` is set.

    std::shared_ptr<const Picture> wireframe;

    int row = 0;
    std::shared_ptr<const std::vector<FragmentRecord>> rowFragments; ///< All of that row's, in order.

    const Scene &scene() const { return sceneOf(*frame); }
    const Framebuffer &buffers() const { return snapshot->buffers; }
    const RenderState &state() const { return frame->stateAt(stop); }

    /// The place in the scene's commands of the one being done, or -1.
    int command() const
    {
        return stop.primitive ? frame->draws()[stop.primitive->draw].command
                              : frame->operations()[stop.operation].command;
    }
    bool atEnd() const
    {
        return cursor.step == frame->lastStep() && cursor.frame + 1 == scene().animation.frames;
    }
};

/// Makes the moments of one scene, and keeps what they share.
class MomentSource
{
public:
    MomentSource(std::shared_ptr<const Scene> scene, Tallies tallies, std::size_t budgetBytes)
        : m_timeline(filmOf(std::move(scene)), tallies, budgetBytes)
    {
    }

    Timeline &timeline() { return m_timeline; }
    /// Holds the picture against this page's challenge, or with null against the true picture.
    void aimAt(const std::shared_ptr<const Page> &challenge);
    /// The true picture and the diagnosis may be slow; without `thorough` they are given only if they are to
    /// hand. The side view's row is that of `focus`.
    Moment capture(Cursor cursor, std::optional<Pixel> selection, std::optional<Pixel> focus,
                   const Needs &needs, bool thorough);
    /// Adds the findings to the moment last captured. They are slower still, so they wait for the picture.
    Moment withFindings();
    bool hasFindings() const { return m_findings != nullptr; }

private:
    void enterFrame(int number);
    std::shared_ptr<const PixelHistory> history(std::optional<Pixel> pixel);
    const std::shared_ptr<const Exam> &exam();

    Timeline m_timeline;
    Moment m_last;
    std::optional<Truth> m_truth;
    std::shared_ptr<const Exam> m_exam;
    std::shared_ptr<const Findings> m_findings;
    std::shared_ptr<const Page> m_challenge;
};

} // namespace zstep
