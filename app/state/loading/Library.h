// Where lessons come from: the course on offer, opening files in the background, and reading them again when
// they change.
#pragma once

#include "FileWatch.h"
#include "Pages.h"

namespace zstep {

class Library : public QObject
{
    Q_OBJECT

public:
    Library(Pages &pages, Progress &progress, Notices &notices);

    /// The outlines of the lessons that the chooser offers, in the current language.
    const std::vector<Lesson> &course() const { return m_course; }
    QString courseFolder() const;
    const std::vector<Lesson> &builtInLessons() const { return m_builtIn; }
    std::vector<Term> glossary() const;
    /// The one after the open one, on the short route if that is being taken, or null.
    const Lesson *nextLesson() const;
    /// The first unfinished one that the short route leaves out, once it has begun to. Otherwise null.
    const Lesson *firstSkipped() const;
    /// What the finished lessons have taught.
    std::vector<Skill> skills() const;

    bool choosing() const { return m_choosing; }
    void setChoosing(bool choosing);

    bool loading() const { return !m_loadingName.isEmpty(); }
    const QString &loadingName() const { return m_loadingName; }
    /// Opens a lesson, a model or a folder in the background. If that fails, what is open stays.
    void open(const QString &name);
    /// The same for the main one of several files.
    void openAmong(const QStringList &paths);
    /// The same at a page, after which `then` runs.
    void openAt(const QString &name, int pageIndex, const std::function<void()> &then);
    /// The same for a folder of lessons.
    void loadCourse(const QString &folder, const std::function<void()> &then = {});
    void cancelLoading();

    /// Opens the first thing. If that takes long it goes on in the background, behind the chooser. Throws
    /// BadInput if it fails at once.
    void start(const QString &name, int pageIndex);
    /// The same for where the learner last stopped, or else the first lesson. It throws nothing.
    void resume();
    /// Shows the first lesson, and keeps no record of that, until another has been opened.
    void standBy();

Q_SIGNALS:
    /// The chooser opened or closed, or has other lessons or other progress to show.
    void changed();
    void choosingChanged();
    void loadingStarted();
    void loadingEnded();

private:
    using PageChooser = std::function<int(const Lesson &)>;

    std::vector<Lesson>::const_iterator openOne() const;
    bool onShortRoute() const;
    void load(const QString &name, const PageChooser &choosePage, const std::function<void()> &then = {});
    void beginLoading(const QString &name, const std::function<void(Job &)> &work,
                      const std::function<void()> &done);
    std::optional<Problem> startWith(const QString &name, const PageChooser &choosePage);
    void reload();
    void watchFiles();
    void translateCourse();

    Pages &m_pages;
    Progress &m_progress;
    Notices &m_notices;
    bool m_choosing = false;
    QString m_courseFolder;
    std::vector<Lesson> m_builtInOutlines; ///< As written.
    std::vector<Lesson> m_courseOutlines;
    std::vector<Lesson> m_builtIn;
    std::vector<Lesson> m_course;

    QString m_loadingName;
    bool m_reloading = false;
    std::optional<Problem> m_loadingProblem;
    Task m_loader;
    FileWatch m_files;
};

} // namespace zstep
