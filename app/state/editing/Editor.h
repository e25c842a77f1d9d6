// The user's changes to a page's scene, with undo.
//
// Edits belong to their page. Each page keeps its own undo stack while the program runs. What the user has
// changed is stored shortly after every edit, so that it survives a crash, and is applied to the lesson as
// that is now. Windows that share the folder take in each other's edits.
#pragma once

#include "Controls.h"
#include "EditFiles.h"
#include "Lesson.h"

#include <QTimer>
#include <QUndoGroup>
#include <QUndoStack>

#include <QFileSystemWatcher>
#include <map>

namespace zstep {

class Editor : public QObject
{
    Q_OBJECT

public:
    /// With an empty folder, nothing is stored.
    explicit Editor(const QString &folder);
    ~Editor() override;

    /// Edits made to an older `base` are carried over to this one.
    void enter(const PageAddress &address, const std::shared_ptr<const Scene> &base);
    /// Gives the page another scene to start from.
    void rebase(const std::shared_ptr<const Scene> &base);
    const std::shared_ptr<const Scene> &scene() const { return m_page->scene; }
    bool edited() const { return m_page->scene != m_page->base && *m_page->scene != *m_page->base; }
    QUndoGroup &undoGroup() { return m_undoGroup; }

    /// None allows every control.
    void restrictTo(const std::optional<QStringList> &controls);
    bool allows(const QString &control) const { return !m_allowed || permits(*m_allowed, control); }
    bool restricted() const { return m_allowed.has_value(); }

    /// Applies `change` to a copy of the scene, as one undoable step. It is refused, with a reason, if the
    /// result cannot be drawn or needs a control that is not allowed. Edits with the same non-zero `gesture`
    /// are one step.
    bool edit(const QString &what, const std::function<void(Scene &)> &change, int gesture = 0);
    /// A number for the edits of one drag.
    int newGesture() { return ++m_gestures; }
    void reset();

    /// The command whose settings the Edit tab shows; -1 is the scene itself.
    int selectedCommand() const
    {
        return std::min(m_selected, static_cast<int>(scene()->commands.size()) - 1);
    }
    void selectCommand(int index);

    /// This page's edits that the lesson, as it is now, has no place for. They are kept in case it changes
    /// back.
    const Changes &misfits() const { return m_page->misfits; }
    /// The pages that have edits, but that the lesson no longer has.
    const QStringList &lostPages() const { return m_lostPages; }
    /// `seen` are all the pages that the lesson is known to have had.
    void findLostPages(const Lesson &lesson, const QString &origin, const QStringList &seen);
    void discardWhatIsLeftOver();

    /// Takes in what other windows have stored for this page.
    void refresh();
    /// Stores the edits now. Returns whether every page's are safe.
    bool store();

Q_SIGNALS:
    void sceneChanged();
    /// The allowed controls, the selected command, or the edits that are left over.
    void changed();
    void refused(const QString &why);
    void trouble(const QString &message);

private:
    struct PageEdits {
        PageAddress address;
        bool kept = false; ///< Whether it has a file.
        std::shared_ptr<const Scene> base;
        std::shared_ptr<const Scene> scene;
        Changes misfits;
        /// What the file held when it was last read or written, and the scene that that stood for.
        Changes filed;
        std::shared_ptr<const Scene> filedScene;
        bool stored = true;
        QUndoStack undoStack;
    };
    class Step;

    Changes readFiled(PageEdits &page);
    void takeInOtherWindows(PageEdits &page);
    void tellOfScene(const PageEdits &page);
    void tellOfChange();
    void push(PageEdits &page, const QString &what, const std::shared_ptr<const Scene> &scene,
              int gesture = 0);

    std::optional<EditFiles> m_files;
    QFileSystemWatcher m_watcher;
    QUndoGroup m_undoGroup;
    std::map<PageAddress, PageEdits> m_pages;
    PageEdits *m_page = nullptr;
    QStringList m_lostPages;
    QString m_lostFrom;
    bool m_entering = false; ///< The rest of the session has not reached the page yet, and is told nothing.
    std::optional<QStringList> m_allowed;
    int m_selected = -1;
    int m_gestures = 0;
    QTimer m_storeSoon;
};

} // namespace zstep
