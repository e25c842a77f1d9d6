#include "Presenter.h"

#include "Session.h"

namespace zstep {

void Presenter::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_blank = m_spotlight = m_calling = false;
    m_session.pages.setPresenting(active);
    m_bookmark.reset();
    m_session.notices.setTrouble({});
    m_session.library.setChoosing(false);
    m_session.pages.goTo(m_session.pages.index());
    Q_EMIT changed();
}

/// Ends a blank screen or a what-if. Returns whether there was one.
bool Presenter::resume()
{
    if (!m_blank && !m_bookmark)
        return false;
    m_blank ? toggleBlank() : returnToScript();
    return true;
}

bool Presenter::reveal()
{
    if (m_session.quiz.conceals()) {
        m_session.quiz.skip();
        return true;
    }
    const Page *page = m_session.pages.current();
    if (!page || !page->challenge || *m_session.editor.scene() == *page->challenge->solution.scene)
        return false;
    return m_session.editor.edit(tr("Show the solution"),
                                 [&](Scene &scene) { scene = *page->challenge->solution.scene; });
}

/// Starts what the page plays, or cuts it short. Returns whether any of it was left.
bool Presenter::playOn()
{
    const Sight *sight = m_session.stage.current() ? m_session.stage.sight() : nullptr;
    if (!sight || !sight->playTarget || sight->moment.cursor >= *sight->playTarget)
        return false;
    if (m_session.playback.playing()) {
        m_session.playback.pause();
        m_session.stage.seek(*sight->playTarget);
    } else {
        m_session.playback.setTarget(sight->playTarget);
        m_session.playback.play();
    }
    return true;
}

void Presenter::forward()
{
    if (m_session.library.loading() || resume() || reveal() || playOn())
        return;
    const Lesson *next = m_session.library.nextLesson();
    if (next && m_session.pages.index() + 1 == std::ssize(m_session.pages.lesson().pages))
        m_session.library.openAt(next->path, 0, {});
    else
        m_session.pages.goTo(m_session.pages.index() + 1);
}

void Presenter::back()
{
    if (resume())
        return;
    const Quiz::Status status = m_session.quiz.status();
    const bool revealed = status != Quiz::Status::NoQuestion && status != Quiz::Status::Open;
    m_session.pages.goTo(m_session.pages.index() - (revealed ? 0 : 1));
}

void Presenter::toggleBlank()
{
    m_blank = m_active && !m_blank;
    m_session.playback.pause();
    Q_EMIT changed();
}

void Presenter::toggleSpotlight()
{
    m_spotlight = m_active && !m_spotlight;
    Q_EMIT changed();
}

void Presenter::toggleCalling()
{
    m_calling = m_active && !m_calling;
    m_session.playback.pause();
    Q_EMIT changed();
}

void Presenter::swapScreens()
{
    m_screensSwapped = !m_screensSwapped;
    Q_EMIT changed();
}

void Presenter::leaveScript()
{
    if (!m_active || m_bookmark)
        return;
    m_blank = false;
    m_bookmark = {m_session.pages.lesson().path, m_session.pages.index(),
                  m_session.quiz.status() != Quiz::Status::Open, m_session.stage.request().place};
    m_session.playback.pause();
    Q_EMIT changed();
}

void Presenter::returnToScript()
{
    const auto bookmark = std::exchange(m_bookmark, std::nullopt);
    if (!bookmark)
        return;
    m_session.library.setChoosing(false);
    const bool sameLesson = bookmark->lesson == m_session.pages.lesson().path;
    m_session.pages.goTo(sameLesson ? bookmark->page : m_session.pages.index());
    if (sameLesson && bookmark->revealed) {
        reveal();
        m_session.stage.goTo(bookmark->place);
    }
    Q_EMIT changed();
}

} // namespace zstep
