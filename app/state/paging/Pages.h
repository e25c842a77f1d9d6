// The open lesson and its current page: what entering a page, and answering its question, does to the rest of
// the state.
#pragma once

#include "Editor.h"
#include "Notices.h"
#include "PageSetup.h"
#include "Playback.h"
#include "Progress.h"
#include "Quiz.h"
#include "ViewOptions.h"

namespace zstep {

class Pages : public QObject
{
    Q_OBJECT

public:
    /// What a page acts on.
    struct Parts {
        Stage &stage;
        ViewOptions &view;
        Playback &playback;
        Quiz &quiz;
        Editor &editor;
        Progress &progress;
        Notices &notices;
    };

    Pages(const Parts &parts, const QString &language);

    /// In the current language. It has no scene until something has been shown.
    const Lesson &lesson() const { return m_lesson; }
    const Lesson &asWritten() const { return m_original; }
    int index() const { return m_index; }
    /// Null in a sandbox.
    const Page *current() const { return m_index < 0 ? nullptr : &m_lesson.pages[m_index]; }
    const QString &language() const { return m_language; }
    int practiceSeed() const { return m_practiceSeed; }
    bool visiting() const { return m_visiting; }
    bool practising() const { return m_practiceSeed > 0; }
    PageProgress progressOf(const Page &page) const { return m_progress.of(m_identity.key, page.id); }
    /// On an earlier visit to this page.
    bool answeredBefore() const { return m_answeredBefore; }
    /// In a challenge the findings are the last hint, and an open question keeps them to itself.
    bool withholdsFindings() const;

    void show(Lesson lesson, int index);
    /// Shows a lesson only until the one asked for has loaded, and keeps no record of it.
    void standIn(Lesson lesson);
    void practise(int seed);
    /// Shows an exercise that was missed a while ago, or else a new one that calls on nothing but these.
    void practiseWith(const std::vector<Skill> &skills);
    /// Shows the current page as someone else has it, until the next page. Nothing done there is kept, and
    /// the user's own edits are left alone. Returns how many changes did not fit.
    std::size_t visit(const Page &theirs, const Changes &changes, bool revealed);
    void goTo(int index);
    void setLanguage(const QString &code);
    /// A presentation shows the script, whatever has been edited before, and keeps no edits or answers.
    void setPresenting(bool presenting) { m_presenting = presenting; }

Q_SIGNALS:
    /// Another page or lesson, or the same one read again.
    void changed();
    /// Follows changed(), when show() has been called.
    void opened();
    void languageChanged();

private:
    bool keepsProgress() const { return !practising() && !m_presenting && !m_visiting; }
    void enter(bool visiting = false);
    void recordVisit();
    void recordPractice(bool right);
    void applyPhase();
    void tellNeeds();
    void showAnswer();
    void startPlay();

    Stage &m_stage;
    ViewOptions &m_view;
    Playback &m_playback;
    Quiz &m_quiz;
    Editor &m_editor;
    Progress &m_progress;
    Notices &m_notices;
    QString m_language;
    Lesson m_original;
    Lesson m_lesson;
    Identity m_identity;
    QHash<QString, std::optional<Answer>> m_drafts; ///< What was left half typed, by its page.
    bool m_answeredBefore = false;
    int m_index = -1;
    int m_practiceSeed = 0;
    int m_lastNewSeed = 0;
    int m_newSinceMiss = 0;
    bool m_practiceCounted = false;
    bool m_presenting = false;
    bool m_visiting = false;
    bool m_editedThisVisit = false;
    bool m_playPending = false;
    bool m_answerPending = false;
};

} // namespace zstep
