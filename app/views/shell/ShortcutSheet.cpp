#include "ShortcutSheet.h"

#include "Style.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace zstep {
namespace {

QString heading(const QString &text)
{
    return "<tr><td colspan='2'><h3>" + text.toHtmlEscaped() + "</h3></td></tr>";
}

QString row(const QString &keys, const QString &what)
{
    return "<tr><td style='padding-right: 16px'><b>" + keys.toHtmlEscaped() + "</b></td><td>" +
           what.toHtmlEscaped() + "</td></tr>";
}

QString rowsOf(const QMenu &menu, const QString &path)
{
    QString rows;
    for (const QAction *action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence &key : action->shortcuts())
            if (key[0].key() <= Qt::Key_F12 && keys.size() < 2)
                keys << key.toString(QKeySequence::NativeText);
        if (action->menu())
            rows += rowsOf(*action->menu(), path + action->text() + " ▸ ");
        else if (!keys.isEmpty())
            rows += row(keys.join(u", "), path + action->text());
    }
    return rows;
}

} // namespace

void showShortcutSheet(const QMenuBar &menus, QWidget *parent)
{
    QString rows;
    for (const QAction *menu : menus.actions())
        if (const QString own = rowsOf(*menu->menu(), {}); !own.isEmpty())
            rows += heading(menu->text().remove(QRegularExpression(R"(\(&.\)|&)"))) + own;
    rows +=
        heading(Ui::tr("Keys for the view that has the focus (Tab moves it)")) +
        row("← → ↑ ↓, Enter", Ui::tr("On a buffer: choose a pixel, and click it")) +
        row("Enter", Ui::tr("Go to the step that wrote this depth").prepend(Ui::tr("Test card") + " ▸ ")) +
        row("Ctrl+↑, Ctrl+↓", Ui::tr("In a list of draws: move the row")) +
        row(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText),
            Ui::tr("In a list of draws: show or hide the draw")) +
        row("← → ↑ ↓, Ctrl+↑, Ctrl+↓", Ui::tr("In the scene view: orbit and zoom")) +
        row("Enter", Ui::tr("In the Edit tab: apply a typed value, such as a corner's position"));

    openTextDialog(parent, "shortcuts", Ui::tr("Keys"),
                   "<table cellspacing='0' cellpadding='2'>" + rows + "</table>", {42, 44});
}

} // namespace zstep
