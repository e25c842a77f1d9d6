#include "CommandList.h"

#include "Controls.h"
#include "SceneEdits.h"

namespace zstep {

CommandList::CommandList(Session &session, const char *name) : ReorderList(name), m_session(session)
{
    setAccessibleName(Ui::tr("Commands"));
    setIconSize({ems(0.75), ems(0.75)});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QListWidget::currentRowChanged, &session.editor, &Editor::selectCommand);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changed) {
        const bool hidden = changed->checkState() == Qt::Unchecked;
        m_session.editor.edit(hidden ? Ui::tr("Hide a draw") : Ui::tr("Show a draw"),
                              [&, index = row(changed)](Scene &scene) {
                                  std::get<Draw>(scene.commands[index]).hidden = hidden;
                              });
    });
    connect(&session.editor, &Editor::sceneChanged, this, &CommandList::refresh);
    follow(session, this, [this] { refresh(); });
}

void CommandList::refresh()
{
    Editor &editor = m_session.editor;
    const Scene &scene = *editor.scene();
    const Theme &theme = Theme::of(m_session.look());
    const int current = m_session.stage.current() ? m_session.stage.sight()->moment.command() : -1;
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(scene.commands))
        delete item(count() - 1);
    for (int index = 0; index < std::ssize(scene.commands); ++index) {
        QListWidgetItem *each = index < count() ? item(index) : new QListWidgetItem(this);
        const auto *draw = std::get_if<Draw>(&scene.commands[index]);
        const auto *clear = std::get_if<Clear>(&scene.commands[index]);
        const bool hideable = draw && editor.allows("hidden");
        // In a challenge, the one draw with a state of its own would point at itself.
        const QString text =
            commandLine(m_session.pages.lesson(),
                        draw && editor.restricted() ? Draw{.mesh = draw->mesh} : scene.commands[index]);
        each->setText((index == current ? "▶ " : "") + text);
        each->setToolTip(plainTip(text));
        each->setData(Qt::DecorationRole, draw ? toQColor(scene.findMesh(draw->mesh)->typicalColor())
                                          : clear && clear->color ? toQColor(*clear->color)
                                                                  : QVariant());
        each->setData(Qt::CheckStateRole,
                      hideable ? QVariant(draw->hidden ? Qt::Unchecked : Qt::Checked) : QVariant());
        each->setData(Qt::BackgroundRole,
                      index == current ? mixed(theme.panel, theme.cursor, 0.25) : QVariant());
    }
    setCurrentRow(editor.selectedCommand());

    moved = nullptr;
    if (editor.allows(controls::order)) {
        moved = [&editor, &notices = m_session.notices](int from, int to) {
            if (!editor.edit(Ui::tr("Reorder"), [&](Scene &edited) { moveCommand(edited, from, to); }))
                return;
            editor.selectCommand(to);
            if (editor.scene()->sort.by != SortUnit::None &&
                std::holds_alternative<Draw>(editor.scene()->commands[to]))
                notices.setRefusal(
                    Ui::tr("Sorting is on, so it decides the order of the draws, and this list does "
                           "not. The sort is under Scene settings."));
        };
    }
}

} // namespace zstep
