#include "Editor.h"

#include "Controls.h"
#include "Files.h"
#include "SceneFile.h"

#include <QCryptographicHash>

namespace zstep {
namespace {

bool isPassing(const QString &key)
{
    return key.startsWith(u'\n');
}

} // namespace

class Editor::Step : public QUndoCommand
{
public:
    Step(Editor &editor, const QString &what, std::shared_ptr<const Scene> after, int gesture)
        : QUndoCommand(what), m_editor(editor), m_page(*editor.m_page), m_before(m_page.scene),
          m_after(std::move(after)), m_gesture(gesture)
    {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    bool mergeWith(const QUndoCommand *next) override
    {
        m_after = static_cast<const Step *>(next)->m_after;
        return true;
    }

private:
    void show(const std::shared_ptr<const Scene> &scene)
    {
        m_page.scene = scene;
        m_page.stored = false;
        if (!m_editor.m_storeSoon.isActive())
            m_editor.m_storeSoon.start();
        Q_EMIT m_editor.sceneChanged();
    }

    Editor &m_editor;
    PageEdits &m_page;
    std::shared_ptr<const Scene> m_before;
    std::shared_ptr<const Scene> m_after;
    int m_gesture;
};

Editor::Editor(const QString &folder) : m_folder(folder)
{
    m_storeSoon.setSingleShot(true);
    m_storeSoon.setInterval(200);
    connect(&m_storeSoon, &QTimer::timeout, this, &Editor::store);
}

/// The window stores the edits as it closes, while it can still ask what to do if that fails.
Editor::~Editor() = default;

QString Editor::pathFor(const QString &key) const
{
    return QDir(m_folder).filePath(
        QString::fromLatin1(QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex()) +
        ".yaml");
}

void Editor::enter(const QString &key, const std::shared_ptr<const Scene> &base)
{
    store();
    // A page that was never edited need not keep its meshes in memory.
    std::erase_if(m_pages, [](const auto &entry) {
        return entry.second.undoStack.count() == 0 || isPassing(entry.first);
    });
    m_page = &m_pages[key];
    m_undoGroup.addStack(&m_page->undoStack);
    m_undoGroup.setActiveStack(&m_page->undoStack);
    m_selected = -1;
    if (m_page->base && *m_page->base == *base)
        return;

    const auto oldBase = std::exchange(m_page->base, base);
    const auto oldScene = std::exchange(m_page->scene, base);
    m_page->undoStack.clear();
    constexpr qint64 largest = 64 << 20;
    if (oldBase)
        restore(key, [&] { return writeScene(*oldScene, QDir(m_folder), *oldBase); });
    else if (!m_folder.isEmpty() && QFileInfo::exists(pathFor(key)))
        restore(key, [&] { return parseYaml(readTextFile(pathFor(key), largest)); });
}

void Editor::restore(const QString &key, const std::function<Node()> &changes)
{
    try {
        const QSignalBlocker quiet(this);
        push(tr("Earlier edits"),
             std::make_shared<const Scene>(SceneReader(QDir(m_folder)).read(changes(), *m_page->base)), 0);
    } catch (const BadInput &error) {
        QString aside = pathFor(key) + ".old";
        while (QFileInfo::exists(aside))
            aside += ".old";
        QFile::rename(pathFor(key), aside);
        Q_EMIT trouble(tr("Your edits to this page no longer fit it, and have been set aside as %1. %2")
                           .arg(QDir::toNativeSeparators(aside), error.problem.message));
    }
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

void Editor::push(const QString &what, const std::shared_ptr<const Scene> &scene, int gesture)
{
    if (*scene != *m_page->scene)
        m_page->undoStack.push(new Step(*this, what, scene, gesture));
}

bool Editor::edit(const QString &what, const std::function<void(Scene &)> &change, int gesture)
{
    try {
        Scene changed = *scene();
        change(changed);
        if (const auto fault = findFault(changed))
            throw BadInput(fault->message);
        if (m_allowed && !std::ranges::all_of(controlsUsed(*scene(), changed),
                                              [this](const QString &control) { return allows(control); }))
            throw BadInput(m_allowed->isEmpty()
                               ? tr("Answer the question, or skip it, before you change the scene.")
                               : tr("This challenge does not allow that change."));
        push(what, std::make_shared<const Scene>(std::move(changed)), gesture);
        return true;
    } catch (const BadInput &error) {
        Q_EMIT refused(error.problem.message);
        return false;
    }
}

void Editor::reset()
{
    push(tr("Reset the scene"), m_page->base, 0);
}

bool Editor::store()
{
    m_storeSoon.stop();
    bool safe = true;
    for (auto &[key, page] : m_pages) {

        if (page.stored || m_folder.isEmpty() || isPassing(key))
            continue;
        try {
            QDir().mkpath(m_folder);
            if (*page.scene == *page.base)
                QFile::remove(pathFor(key));
            else
                writeFile(pathFor(key), toYaml(writeScene(*page.scene, QDir(m_folder), *page.base)).toUtf8());
            page.stored = true;
        } catch (const BadInput &error) {
            Q_EMIT trouble(tr("Your edits cannot be stored in %1. %2")
                               .arg(QDir::toNativeSeparators(m_folder), error.problem.message));
            safe = false;
        }
    }
    return safe;
}

} // namespace zstep
