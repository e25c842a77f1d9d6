// The user's changes to a page's scene, with undo.
//
// Edits belong to their page. Each page keeps its own undo stack while the program runs, and its edited scene
// is stored shortly after every change, so that it survives a crash.
#pragma once

#include "Lesson.h"

#include <QTimer>
#include <QUndoGroup>
#include <QUndoStack>

#include <map>

namespace zstep {

class Editor : public QObject
{
    Q_OBJECT

public:
    /// With an empty folder, nothing is stored.
    explicit Editor(const QString &folder);
    ~Editor() override;

    /// `key` names the page for good. Edits made to an older `base` are carried over to this one.
    /// Those under a key that starts with a line break are never stored, and end with the visit.
    void enter(const QString &key, const std::shared_ptr<const Scene> &base);
    const std::shared_ptr<const Scene> &scene() const { return m_page->scene; }
    bool edited() const { return m_page->scene != m_page->base && *m_page->scene != *m_page->base; }
    QUndoGroup &undoGroup() { return m_undoGroup; }

    /// None allows every control.
    void restrictTo(const std::optional<QStringList> &controls);
    bool allows(const QString &control) const { return !m_allowed || m_allowed->contains(control); }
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

    /// Stores the edits now. Returns whether every page's are safe.
    bool store();

Q_SIGNALS:
    void sceneChanged();
    /// The allowed controls or the selected command.
    void changed();
    void refused(const QString &why);
    void trouble(const QString &message);

private:
    struct PageEdits {
        std::shared_ptr<const Scene> base;
        std::shared_ptr<const Scene> scene;
        bool stored = true;
        QUndoStack undoStack;
    };
    class Step;

    QString pathFor(const QString &key) const;
    void restore(const QString &key, const std::function<Node()> &changes);
    void push(const QString &what, const std::shared_ptr<const Scene> &scene, int gesture);

    QString m_folder;
    QUndoGroup m_undoGroup;
    std::map<QString, PageEdits> m_pages;
    PageEdits *m_page = nullptr;
    std::optional<QStringList> m_allowed;
    int m_selected = -1;
    int m_gestures = 0;
    QTimer m_storeSoon;
};

} // namespace zstep
