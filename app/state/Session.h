// The one owner of the window's state. Views read it and ask it for changes, and never call each other.
#pragma once

#include "Editor.h"
#include "Playback.h"
#include "Progress.h"
#include "Quiz.h"
#include "ViewOptions.h"

#include "FileWatch.h"
#include "Glossary.h"
#include "Presenter.h"
#include "Still.h"

namespace zstep {

class Session : public QObject
{
    Q_OBJECT

public:
    /// Progress and edits are kept in `dataFolder`; if that is empty, only in memory.
    Session(const QString &dataFolder, const QString &language);

    Stage stage;
    ViewOptions view;
    Playback playback{stage};
    Quiz quiz{stage};
    Editor editor;
    Progress progress;
    Presenter presenter{*this};

    /// What is on show. The stage must have a sight.
    Still still() const;
    Look look() const;

    /// In the session's language. Something must have been opened first.
    const Lesson &lesson() const { return m_lesson; }
    int pageIndex() const { return m_pageIndex; }
    /// Null in a sandbox.
    const Page *page() const { return m_pageIndex < 0 ? nullptr : &m_lesson.pages[m_pageIndex]; }
    const QString &language() const { return m_language; }
    /// The outlines of the lessons that the chooser offers, in the session's language.
    const std::vector<Lesson> &course() const { return m_course; }
    std::vector<Term> glossary() const { return glossaryOf(m_lesson, m_builtIn); }
    QString courseFolder() const;
    const std::vector<Lesson> &builtInLessons() const { return m_builtIn; }
    /// The one after this in the course, or null.
    const Lesson *nextLesson() const;
    /// What last went wrong, until it is mended or dismissed.
    const QString &trouble() const { return m_trouble; }
    void setTrouble(const QString &message);
    /// What zstep has to say about the lesson's files, though they opened.
    const QString &notice() const { return m_notice; }
    void setNotice(const QString &message);
    bool practising() const { return m_practiceSeed > 0; }
    bool loading() const { return !m_loadingName.isEmpty(); }
    const QString &loadingName() const { return m_loadingName; }
    bool choosing() const { return m_choosing; }

    /// Opens a lesson, a model or a folder in the background. If that fails, what is open stays.
    void open(const QString &name);
    void cancelLoading();
    void show(Lesson lesson, int pageIndex);
    /// Opens the first thing. If that takes long it goes on in the background, behind the chooser. Throws
    /// BadInput if it fails at once.
    void start(const QString &name, int pageIndex);
    /// The same for where the learner last stopped, or else the first lesson. It throws nothing.
    void resume();
    void practise();
    void setChoosing(bool choosing);
    void goToPage(int index);
    /// From the last page: to the next exercise or lesson, or to the chooser.
    void next();
    void setLanguage(const QString &code);
    /// Pauses, and steps.
    void step(Unit unit, Direction direction);
    /// About the pixel in focus.
    void zoom(double factor);
    void moveSelection(int dx, int dy);
    /// A click on a pixel, or Enter on the selected one.
    void activatePixel(Pixel pixel);

    /// Whether triangles show handles and can be dragged, which is while the Edit tab is in front.
    bool editsCorners() const;
    /// Adds one around this canvas position, and opens it in the Edit tab.
    void addTriangle(const glm::dvec2 &position);

    /// In a challenge the findings are the last hint, and an open question keeps them to itself.
    bool withholdsFindings() const;
    /// Those of the scene on show, or null while they are on their way or withheld.
    std::shared_ptr<const Findings> findings() const;
    /// Marks its pixels, and goes to the step at which it goes wrong.
    void showFinding(std::size_t index);
    /// Applies its mend as one edit, and shows the scene and the code before and after.
    void mend(const Finding &finding);

    /// The current scene, cursor, selection and views as a page of the open lesson, in YAML.
    QString momentAsPage() const;
    /// The scene on show as a lesson with no pages.
    Lesson sceneToSave() const;

Q_SIGNALS:
    /// Another page or lesson, or the same one read again.
    void pageChanged();
    /// The chooser opened or closed, or has other lessons.
    void courseChanged();
    void languageChanged();
    void troubleChanged();
    /// The end of a load is told by troubleChanged().
    void loadingStarted();

private:
    using PageChooser = std::function<int(const Lesson &)>;

    void load(const QString &name, const PageChooser &choosePage);
    void loadCourse(const QString &folder);
    void beginLoading(const QString &name, const std::function<void(Job &)> &work,
                      const std::function<void()> &done);
    std::optional<Problem> startWith(const QString &name, const PageChooser &choosePage);
    void reload();
    void watchFiles();
    void translateCourse();
    bool keepsProgress() const;
    void enterPage();
    void applyConcealment();
    void tellNeeds();
    void showAnswer();
    void showPageViews();
    void startPagePlay();

    QString m_language;
    QString m_trouble;
    QString m_notice;
    bool m_troubleIsRefusal = false;
    Lesson m_original;
    Lesson m_lesson;
    Identity m_identity;
    bool m_standsIn = false; ///< The page is there only until the one asked for has loaded.
    bool m_editedThisVisit = false;
    int m_pageIndex = -1;
    int m_practiceSeed = 0;
    bool m_playPending = false;
    bool m_answerPending = false;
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
