// The work behind the window: a request goes in, and everything to be shown comes out.
#pragma once

#include "Check.h"
#include "Effect.h"
#include "Moment.h"
#include "Overview.h"
#include "Question.h"

namespace zstep {

/// Where the cursor goes from here, or none if it cannot.
struct Move {
    std::function<std::optional<Cursor>(Timeline &, Cursor)> to;
    QString ifStuck; ///< What to tell the user then.
};

struct Request {
    std::shared_ptr<const Scene> scene;
    std::optional<Cursor> cursor; ///< None after the scene has changed, when `place` is looked up instead.
    Place place;
    std::vector<Move> moves;
    std::optional<Pixel> selection;
    bool focusSelection = false; ///< The card and the side view follow the selection rather than the cursor.
    Needs needs;

    bool comparing = false;
    std::shared_ptr<const Scene> pinned; ///< Null compares with the true picture.
    std::optional<OverviewAngle> overview;

    std::shared_ptr<const Page> page;
    bool concealed = false; ///< The page's question is still open.
    bool peeking = false;   ///< The next fragment's numbers are shown, without its result.
    /// Do the slow parts even for a large scene.
    bool thorough = false;
};

struct Sight {
    Moment moment;
    bool focusSelection = false;
    bool complete = true;     ///< If not, a thorough request will add to it.
    bool sameBuffers = false; ///< It adds to the one before, but nothing that a buffer's view shows.
    std::optional<QString> stuck;

    // Side A of a comparison, which is always a finished frame.
    bool comparing = false;
    std::optional<Moment> pinned;
    std::shared_ptr<const Picture> pinnedPicture;
    std::int64_t differences = 0;

    std::shared_ptr<const Overview> overview;

    std::shared_ptr<const Question> question;
    bool concealed = false;
    /// While the cursor waits just before the step that a question asks about, or that is peeked at: that
    /// step, and its pixel's history.
    std::optional<Stop> asked;
    std::shared_ptr<const PixelHistory> askedHistory;
    std::optional<Verdict> verdict;
    std::shared_ptr<const Effect> effect; ///< Of an attempt that does not meet the challenge.
    std::optional<Cursor> playTarget;

    /// The pixel that the card and the other small views are about.
    std::optional<Pixel> focus() const;
    /// The latest fragment at that pixel, or null.
    const PixelEvent *focusedFragment() const;
};

/// Keeps its timelines from one request to the next. For one thread at a time.
class Renderer
{
public:
    /// Throws Cancelled, TooMuchWork or BadInput.
    Sight render(const Request &request, Cancel cancel);

private:
    void posePage(const Request &request, Cancel cancel);
    void solveQuestion(const Request &request, Cancel cancel);
    void compare(const Request &request, Sight &sight, Cancel cancel);
    void drawOverview(const Request &request, Sight &sight, Cancel cancel);

    std::optional<MomentSource> m_main;
    std::optional<MomentSource> m_pinned;
    std::shared_ptr<const Page> m_page;
    std::shared_ptr<const Question> m_question;
    std::optional<Question> m_solving; ///< The same, as far as it has been solved.
    std::optional<Cursor> m_playTarget;
    Request m_lastRequest;
    Sight m_last;
};

} // namespace zstep
