#include "EditView.h"

#include "CommandList.h"
#include "Controls.h"
#include "SceneEdits.h"
#include "SettingsForm.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace zstep {
namespace {

bool mayDelete(const Editor &editor)
{
    const int index = editor.selectedCommand();
    return index >= 0 && editor.allows(std::holds_alternative<Present>(editor.scene()->commands[index])
                                           ? controls::present
                                           : controls::commands);
}

/// In a challenge, starts on the one row that has something to change. Among several, any might give it away.
void selectSomethingAllowed(Editor &editor)
{
    if (!editor.restricted() || editor.selectedCommand() >= 0 || !allowedSettings(editor, -1).empty())
        return;
    if (const std::vector<int> rows = rowsWithSettings(editor); rows.size() == 1)
        editor.selectCommand(rows.front());
}

} // namespace

void fillAddMenu(QMenu &menu, Session &session)
{
    Editor &editor = session.editor;
    const auto add = [&](const QString &text, const QString &control, const Command &command) {
        menu.addAction(literal(text), &editor,
                       [=, &editor] {
                           const int at =
                               editor.selectedCommand() >= 0 && !std::holds_alternative<Present>(command)
                                   ? editor.selectedCommand() + 1
                                   : static_cast<int>(editor.scene()->commands.size());
                           if (editor.edit(Ui::tr("Add a command"), [&](Scene &scene) {
                                   scene.commands.insert(scene.commands.begin() + at, command);
                               }))
                               editor.selectCommand(at);
                       })
            ->setEnabled(editor.allows(control));
    };
    const Canvas canvas = session.stage.request().scene->canvas;
    menu.addAction(Ui::tr("A triangle"), &session,
                   [canvas, &session] { session.addTriangle(glm::dvec2(canvas.width, canvas.height) / 2.0); })
        ->setEnabled(!editor.restricted());
    add(Ui::tr("A depth clear"), controls::commands, Clear{.depth = editor.scene()->farDepth()});
    add(Ui::tr("A state change"), controls::commands, StateChange{});
    add(Ui::tr("A present"), controls::present, Present::Swap);
    menu.addSeparator();
    constexpr std::size_t mostListed = 20;
    for (const Mesh &mesh :
         std::span(editor.scene()->meshes).first(std::min(mostListed, editor.scene()->meshes.size())))
        add(Ui::tr("Another draw of %1").arg(session.pages.lesson().nameOf(mesh.name)), controls::commands,
            Draw{.mesh = mesh.name});
}

QWidget *makeEditView(Session &session)
{
    Editor &editor = session.editor;
    auto *scene = makeButton(Ui::tr("Scene settings"), "scene-settings", "link",
                             [&editor] { editor.selectCommand(-1); });
    auto *add = makeMenuButton("add", [&session](QMenu &menu) { fillAddMenu(menu, session); });
    auto *remove = makeButton(Ui::tr("Delete"), "delete", "link", [&editor] {
        editor.edit(Ui::tr("Delete a command"),
                    [&](Scene &edited) { removeCommand(edited, editor.selectedCommand()); });
    });
    add->setText(Ui::tr("Add") + " ▾");
    auto *tools = makeBox(QBoxLayout::LeftToRight, 1);
    tools->addWidget(scene);
    tools->addWidget(add);
    tools->addWidget(remove);
    tools->addStretch();

    auto *view = new QWidget;
    auto *row = makeBox(QBoxLayout::LeftToRight, 0.7);
    auto *commands = new CommandList(session, "edit-commands");
    QObject::connect(&session.view, &ViewOptions::focusWanted, commands, [commands](View wanted) {
        if (wanted == View::Edit)
            commands->setFocus();
    });
    row->addWidget(commands, 9);
    row->addWidget(new SettingsForm(session), 11);
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.1, view);
    column->addLayout(row, 1);
    column->addLayout(tools);

    const auto refresh = [=, &editor] {
        scene->setVisible(!editor.restricted() || !allowedSettings(editor, -1).empty());
        add->setVisible(editor.allows(controls::commands) || editor.allows(controls::present));
        remove->setVisible(mayDelete(editor));
    };
    QObject::connect(&editor, &Editor::changed, view, refresh);
    QObject::connect(&editor, &Editor::sceneChanged, view, refresh);
    QObject::connect(&session.pages, &Pages::changed, view, [&editor] { selectSomethingAllowed(editor); });
    selectSomethingAllowed(editor);
    refresh();
    return view;
}

} // namespace zstep
