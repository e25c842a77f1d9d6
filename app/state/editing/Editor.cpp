#include "Editor.h"

#include "SceneFile.h"

#include <QLockFile>

namespace zstep {

class Editor::Step : public QUndoCommand
{
public:
    Step(Editor &editor, PageEdits &page, const QString &what, std::shared_ptr<const Scene> after,
         int gesture)
        : QUndoCommand(what), m_editor(editor), m_page(page), m_before(m_page.scene),
          m_after(std::move(after)), m_gesture(gesture)
    {
    }

    void undo() override { go(m_after, m_before); }
    void redo() override { go(m_before, m_after); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    bool mergeWith(const QUndoCommand *next) override
    {
        m_after = static_cast<const Step *>(next)->m_after;
        return true;
    }

private:
    /// The lesson, or another window, may have changed the scene since, and that stays.
    void go(const std::shared_ptr<const Scene> &from, const std::shared_ptr<const Scene> &to)
    {
        m_page.scene =
            m_page.scene == from
                ? to
                : std::make_shared<const Scene>(withChanges(*m_page.scene, changesBetween(*from, *to)).scene);
        m_page.stored = false;
        if (!m_editor.m_storeSoon.isActive())
            m_editor.m_storeSoon.start();
        m_editor.tellOfScene(m_page);
    }

    Editor &m_editor;
    PageEdits &m_page;
    std::shared_ptr<const Scene> m_before;
    std::shared_ptr<const Scene> m_after;
    int m_gesture;
};

Editor::Editor(const QString &folder)
{
    m_storeSoon.setSingleShot(true);
    m_storeSoon.setInterval(200);
    connect(&m_storeSoon, &QTimer::timeout, this, &Editor::store);
    if (folder.isEmpty())
        return;
    m_files.emplace(folder);
    if (QDir().mkpath(folder))
        m_watcher.addPath(folder);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Editor::refresh);
}

void Editor::refresh()
{
    if (m_page)
        takeInOtherWindows(*m_page);
}

/// The window stores the edits as it closes, while it can still ask what to do if that fails.
Editor::~Editor() = default;

Changes Editor::readFiled(PageEdits &page)
{
    Changes changes;
    const auto problem =
        problemIn([&] { changes = page.kept ? m_files->read(page.address, *page.base) : Changes(); });
    if (problem && m_files->isNewer(page.address)) {
        page.kept = false;
        Q_EMIT trouble(tr("Your edits to this page were stored by a newer zstep. This one leaves them as "
                          "they are, and stores none of its own here."));
    } else if (problem) {
        Q_EMIT trouble(tr("Your edits to this page cannot be read, and have been set aside as %1.")
                           .arg(QDir::toNativeSeparators(m_files->setAside(page.address))));
    }
    return changes;
}

void Editor::enter(const PageAddress &address, const std::shared_ptr<const Scene> &base)
{
    store();
    // A page that was never edited need not keep its meshes in memory.
    std::erase_if(m_pages, [](const auto &entry) {
        return (entry.second.undoStack.count() == 0 && entry.second.misfits.empty()) ||
               entry.first.lesson.isEmpty();
    });
    const bool known = m_pages.contains(address);
    m_page = &m_pages[address];
    m_undoGroup.addStack(&m_page->undoStack);
    m_undoGroup.setActiveStack(&m_page->undoStack);
    m_selected = -1;
    if (!known) {
        m_page->address = address;
        m_page->kept = m_files && !address.lesson.isEmpty();
    }
    m_entering = true;
    rebase(base);
    takeInOtherWindows(*m_page);
    m_entering = false;
}

void Editor::rebase(const std::shared_ptr<const Scene> &base)
{
    PageEdits &page = *m_page;
    if (page.base && *page.base == *base)
        return;
    const auto oldBase = std::exchange(page.base, base);
    const bool stored = page.stored;
    Changes changes;
    if (!oldBase || (page.kept && stored)) {
        changes = page.filed = readFiled(page);
    } else {
        changes = page.misfits;
        std::ranges::move(changesBetween(*oldBase, *page.scene), std::back_inserter(changes));
    }
    Changed changed = withChanges(*base, changes);
    page.misfits = std::move(changed.misfits);
    page.scene = base;
    if (changed.scene != *base)
        page.scene = std::make_shared<const Scene>(std::move(changed.scene));
    page.filedScene =
        stored ? page.scene : std::make_shared<const Scene>(withChanges(*base, page.filed).scene);
    page.stored = stored;
    tellOfScene(page);
    tellOfChange();
}

/// What this window has changed since it last saw the file goes on top of what the file holds now.
void Editor::takeInOtherWindows(PageEdits &page)
{
    if (!page.kept)
        return;
    const Changes filed = readFiled(page);
    if (!page.kept || std::exchange(page.filed, filed) == filed)
        return;
    Changed theirs = withChanges(*page.base, filed);
    const Changes own = changesBetween(*page.filedScene, *page.scene);
    Changed both = withChanges(theirs.scene, own);
    page.filedScene = std::make_shared<const Scene>(std::move(theirs.scene));
    page.misfits = std::move(theirs.misfits);
    page.misfits.insert(page.misfits.end(), both.misfits.begin(), both.misfits.end());
    page.stored = own.empty();
    if (both.scene != *page.scene) {
        page.scene = std::make_shared<const Scene>(std::move(both.scene));
        tellOfScene(page);
    }
    tellOfChange();
}

void Editor::tellOfScene(const PageEdits &page)
{
    if (&page == m_page && !m_entering)
        Q_EMIT sceneChanged();
}

void Editor::tellOfChange()
{
    if (!m_entering)
        Q_EMIT changed();
}

void Editor::findLostPages(const Lesson &lesson, const QString &origin, const QStringList &seen)
{
    m_lostFrom = origin;
    m_lostPages = m_files && !origin.isEmpty() ? m_files->editedPages(origin, seen) : QStringList();
    m_lostPages.removeIf([&](const QString &id) {
        return id == m_page->address.page || std::ranges::contains(lesson.pages, id, &Page::id);
    });
    Q_EMIT changed();
}

void Editor::discardWhatIsLeftOver()
{
    for (const QString &page : std::exchange(m_lostPages, {})) {
        m_pages.erase({m_lostFrom, page});
        problemIn([&] { m_files->write({m_lostFrom, page}, {}); });
    }
    m_page->stored = m_page->stored && m_page->misfits.empty();
    m_page->misfits.clear();
    store();
    Q_EMIT changed();
}

void Editor::restrictTo(const std::optional<QStringList> &controls)
{
    m_allowed = controls;
    Q_EMIT changed();
}

void Editor::selectCommand(int index)
{
    if (std::exchange(m_selected, index) != index)
        Q_EMIT changed();
}

void Editor::push(PageEdits &page, const QString &what, const std::shared_ptr<const Scene> &scene,
                  int gesture)
{
    if (*scene != *page.scene)
        page.undoStack.push(new Step(*this, page, what, scene, gesture));
}

bool Editor::edit(const QString &what, const std::function<void(Scene &)> &change, int gesture)
{
    const auto problem = problemIn([&] {
        Scene changed = *scene();
        change(changed);
        if (const auto fault = findFault(changed))
            throw BadInput(fault->message);
        if (m_allowed && !std::ranges::all_of(controlsUsed(*scene(), changed),
                                              [this](const QString &control) { return allows(control); }))
            throw BadInput(m_allowed->isEmpty()
                               ? tr("Answer the question, or skip it, before you change the scene.")
                               : tr("This challenge does not allow that change."));
        push(*m_page, what, std::make_shared<const Scene>(std::move(changed)), gesture);
    });
    if (problem)
        Q_EMIT refused(problem->message);
    return !problem;
}

void Editor::reset()
{
    push(*m_page, tr("Reset the scene"), m_page->base);
}

bool Editor::store()
{
    m_storeSoon.stop();
    bool safe = true;
    for (auto &[address, page] : m_pages) {
        if (page.stored || !page.kept)
            continue;
        try {
            QLockFile lock(m_files->pathOf(address) + ".lock");
            constexpr int waitMs = 500;
            if (!lock.tryLock(waitMs) && lock.error() == QLockFile::LockFailedError)
                throw BadInput(tr("The folder is read-only, full, or locked by another window."));
            takeInOtherWindows(page);
            Changes changes = page.misfits;
            std::ranges::move(changesBetween(*page.base, *page.scene), std::back_inserter(changes));
            if (page.kept)
                m_files->write(address, changes);
            page.filed = std::move(changes);
            page.filedScene = page.scene;
            page.stored = true;
        } catch (const BadInput &error) {
            Q_EMIT trouble(tr("Your edits cannot be stored in %1. %2")
                               .arg(QDir::toNativeSeparators(m_files->folder()), error.problem.message));
            safe = false;
        }
    }
    return safe;
}

} // namespace zstep
