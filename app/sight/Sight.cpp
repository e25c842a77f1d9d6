#include "Sight.h"

namespace zstep {
namespace {

void prepare(std::optional<MomentSource> &source, const std::shared_ptr<const Scene> &scene, Tallies tallies,
             std::size_t budget, Cancel cancel)
{
    if (!source || sharedSceneOf(source->timeline()) != scene || source->timeline().tallies() != tallies)
        source.emplace(scene, tallies, budget);
    source->timeline().setCancel(cancel);
}

bool isLarge(const Frame &frame, std::int64_t timesDrawn = 1)
{
    constexpr std::int64_t mostQuickWork = 150'000;
    const std::int64_t pixels = std::int64_t{sceneOf(frame).canvas.width} * sceneOf(frame).canvas.height;
    return (frame.fragmentCount() + frame.primitiveCount() + pixels / 4) * timesDrawn > mostQuickWork;
}

std::shared_ptr<const Page> ifChallenge(const std::shared_ptr<const Page> &page)
{
    return page && page->challenge ? page : nullptr;
}

} // namespace

std::optional<Pixel> Sight::focus() const
{
    if (asked)
        return asked->pixel || !moment.selected ? asked->pixel : moment.selected->pixel;
    const bool onSelection = moment.selected && (focusSelection || !moment.stop.pixel);
    return onSelection ? moment.selected->pixel : moment.stop.pixel;
}

const PixelEvent *Sight::focusedFragment() const
{
    for (const auto &history : {moment.selected, moment.current})
        if (history && history->pixel == focus())
            return history->latestFragment(moment.cursor.step);
    return nullptr;
}

/// A question is always about the page's own scene, whatever the learner has changed since.
void Renderer::posePage(const Request &request, Cancel cancel)
{
    if (request.page == m_page)
        return;
    m_question.reset();
    m_playTarget.reset();
    if (const Page *page = request.page.get()) {
        Timeline own(filmOf(page->scene.scene));
        own.setCancel(cancel);
        Timeline &timeline = page->scene.scene == request.scene ? m_main->timeline() : own;
        if (page->play)
            m_playTarget = locate(timeline, page->play->to);
        if (page->question() != QuestionKind::None && !page->challenge)
            m_question = std::make_shared<const Question>(
                m_solving.emplace(*page, timeline, Question::Solving::Later));
    }
    m_page = request.page;
}

void Renderer::solveQuestion(const Request &request, Cancel cancel)
{
    if (!m_question || m_question->solved() ||
        (!request.thorough &&
         isLarge(*m_main->timeline().frame(m_question->cursor().frame), m_question->framesToSolve())))
        return;
    m_solving->solve(cancel);
    m_question = std::make_shared<const Question>(*m_solving);
}

/// Side A is never stepped, so the checkpoint budget all goes to side B.
void Renderer::compare(const Request &request, Sight &sight, Cancel cancel)
{
    const int frame = sight.moment.cursor.frame;
    if (request.pinned) {
        prepare(m_pinned, request.pinned, Tallies::Off, 0, cancel);
        const Cursor end = m_pinned->timeline().endOf(std::min(frame, request.pinned->animation.frames - 1));
        sight.pinned = m_pinned->capture(
            end, request.selection, std::nullopt,
            {.diagnosis = request.needs.diagnosis, .findings = request.needs.findings}, true);
        if (request.needs.diagnosis && request.needs.findings &&
            (request.thorough || m_pinned->hasFindings()))
            sight.pinned = m_pinned->withFindings();
        const bool same = m_last.pinned && m_last.pinned->frame == sight.pinned->frame;
        sight.pinnedPicture =
            same ? m_last.pinnedPicture
                 : std::make_shared<const Picture>(finishedPicture(m_pinned->timeline(), end.frame));
    } else {
        sight.pinnedPicture = sight.moment.truth;
    }
    const bool known =
        sight.pinnedPicture == m_last.pinnedPicture && sight.moment.frame == m_last.moment.frame;
    if (sight.pinnedPicture)
        sight.differences =
            known ? m_last.differences : wrongPixels(m_main->timeline(), frame, *sight.pinnedPicture);
}

void Renderer::drawOverview(const Request &request, Sight &sight, Cancel cancel)
{
    if (m_last.overview && request.overview == m_lastRequest.overview &&
        sight.moment.frame == m_last.moment.frame && sight.focus() == m_last.focus()) {
        sight.overview = m_last.overview;
    } else if (request.thorough || !isLarge(*sight.moment.frame) ||
               request.overview != m_lastRequest.overview) {
        sight.overview = std::make_shared<const Overview>(
            overviewOf(*sight.moment.frame, sight.focus(), *request.overview, cancel));
    }
}

Sight Renderer::render(const Request &request, Cancel cancel)
{
    prepare(m_main, request.scene, request.needs.tallies, Timeline::defaultBudget, cancel);
    Timeline &timeline = m_main->timeline();
    m_main->aimAt(ifChallenge(request.page));
    posePage(request, cancel);
    solveQuestion(request, cancel);
    Sight sight{.focusSelection = request.focusSelection,
                .comparing = request.comparing,
                .question = m_question,
                .concealed = request.concealed && m_question,
                .playTarget = m_playTarget};

    // Move the cursor, but not past what an open question hides.
    Cursor cursor = request.cursor ? *request.cursor : locateNearest(timeline, request.place);
    for (const Move &move : request.moves) {
        const auto next = move.to(timeline, cursor);
        sight.stuck = next ? std::nullopt : std::optional(move.ifStuck);
        cursor = next.value_or(cursor);
    }
    if (sight.concealed && cursor >= m_question->lastSafe()) {
        if (cursor > m_question->lastSafe() && request.cursor == m_question->lastSafe())
            sight.stuck =
                QCoreApplication::translate("Stage", "Answer the question, or skip it, to go further.");
        cursor = m_question->lastSafe();
        cursor.step = std::min(cursor.step, timeline.frame(cursor.frame)->lastStep());
        if (m_question->cursor() != cursor && m_question->cursor() <= timeline.endOf(cursor.frame)) {
            sight.asked = timeline.frame(cursor.frame)->stopAt(m_question->cursor().step);
            if (!request.page->at.pixel)
                sight.asked->pixel.reset();
        }
    } else if (const Frame &frame = *timeline.frame(cursor.frame);
               request.peeking && cursor.step < frame.lastStep()) {
        sight.asked = frame.stopAt(cursor.step + 1);
    }
    if (sight.asked && sight.asked->pixel)
        sight.askedHistory =
            std::make_shared<const PixelHistory>(historyOf(timeline, cursor.frame, *sight.asked->pixel));

    Needs needs = request.needs;
    needs.truth |= request.comparing && !request.pinned;
    const bool thorough = request.thorough || !isLarge(*timeline.frame(cursor.frame));
    sight.moment =
        m_main->capture(cursor, request.selection, request.focusSelection ? request.selection : std::nullopt,
                        needs, thorough);
    if (needs.findings && (request.thorough || m_main->hasFindings()))
        sight.moment = m_main->withFindings();
    if (request.comparing)
        compare(request, sight, cancel);
    else
        m_pinned.reset();
    if (request.overview)
        drawOverview(request, sight, cancel);

    const bool challenged = request.page && request.page->challenge;
    if (challenged && m_last.verdict && request.scene == m_lastRequest.scene &&
        request.page == m_lastRequest.page)
        sight.verdict = m_last.verdict;
    else if (challenged && thorough)
        sight.verdict = judgeChallenge(*request.page, request.scene, cancel);
    const bool unmetAttempt =
        sight.verdict && !sight.verdict->met && *request.scene != *request.page->scene.scene;
    if (unmetAttempt && request.scene == m_lastRequest.scene && request.page == m_lastRequest.page)
        sight.effect = m_last.effect;
    if (unmetAttempt && !sight.effect && request.thorough)
        sight.effect =
            std::make_shared<const Effect>(effectOf(*request.page, request.scene, *sight.verdict, cancel));

    const Moment &moment = sight.moment;
    sight.complete = (!needs.truth || moment.truth) &&
                     (!needs.diagnosis || !moment.selected || moment.witness) &&
                     (!needs.findings || moment.findings) &&
                     (!needs.findings || !needs.diagnosis || !sight.pinned || sight.pinned->findings) &&
                     (!unmetAttempt || sight.effect) && (!request.overview || sight.overview) &&
                     (!challenged || sight.verdict) && (!m_question || m_question->solved());
    sight.sameBuffers = request.thorough && moment.truth == m_last.moment.truth;
    m_lastRequest = request;
    return m_last = sight;
}

} // namespace zstep
