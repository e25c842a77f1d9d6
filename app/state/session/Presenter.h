// Presenting: a lesson as a row of beats that two keys run through.
//
// A page's beats are its question, the answer or the solution, and whatever it plays. The teacher may leave
// the script to try something, and comes back to the same beat.
#pragma once

#include "Navigation.h"

#include <QObject>

namespace zstep {

class Session;

class Presenter : public QObject
{
    Q_OBJECT

public:
    explicit Presenter(Session &session) : m_session(session) {}

    bool active() const { return m_active; }
    bool blank() const { return m_blank; }
    bool spotlight() const { return m_spotlight; }
    /// The class calls each result before it is shown.
    bool calling() const { return m_calling; }
    bool screensSwapped() const { return m_screensSwapped; }
    bool offScript() const { return m_bookmark.has_value(); }
    /// Off the script, the ordinary views take the slide's place.
    bool showsSlide() const { return m_active && (m_blank || !m_bookmark); }

    void setActive(bool active);
    /// Shows the answer or the solution. Returns whether it was still hidden.
    bool reveal();
    void forward();
    void back();
    void toggleBlank();
    void toggleSpotlight();
    void toggleCalling();
    /// True only the first time, so that the keys are told once.
    bool takeKeysTip() { return !std::exchange(m_keysTold, true); }
    void swapScreens();
    void leaveScript();
    void returnToScript();

Q_SIGNALS:
    void changed();

private:
    struct Bookmark {
        QString lesson;
        int page = 0;
        bool revealed = false;
        Place place;
    };

    bool resume();

    bool playOn();

    Session &m_session;
    bool m_active = false;
    bool m_blank = false;
    bool m_spotlight = false;
    bool m_calling = false;
    bool m_keysTold = false;
    bool m_screensSwapped = false;
    std::optional<Bookmark> m_bookmark;
};

} // namespace zstep
