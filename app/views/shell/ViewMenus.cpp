#include "ViewMenus.h"

#include "DepthPainter.h"
#include "TypedNumber.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace zstep {
namespace {

void addTick(QMenu &menu, Session &session, const QString &text, bool ticked,
             const std::function<void(ViewSettings &)> &change)
{
    QAction *action = menu.addAction(text, &session, [change, &session] { session.view.change(change); });
    action->setCheckable(true);
    action->setChecked(ticked);
}

/// The two ends follow what is typed, so the heatmap shows the range while it is being chosen.
void askForRange(Session &session, QWidget *parent)
{
    const DepthScale scale(*session.stage.sight(), session.view.settings());
    auto *dialog = new QDialog(parent);
    auto *rows = new QFormLayout(dialog);
    const std::array fields{new QLineEdit(QString::number(scale.nearEnd())),
                            new QLineEdit(QString::number(scale.farEnd()))};
    for (QLineEdit *field : fields) {
        rows->addRow(field == fields[0] ? Ui::tr("Near end") : Ui::tr("Far end"), field);
        QObject::connect(field, &QLineEdit::textEdited, dialog, [fields, &session] {
            const auto nearEnd = typedNumber(fields[0]->text());
            const auto farEnd = typedNumber(fields[1]->text());
            if (nearEnd && farEnd && std::isfinite(*nearEnd - *farEnd))
                session.view.change(
                    [&](ViewSettings &settings) { settings.depthRange = {*nearEnd, *farEnd}; });
        });
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    rows->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    dialog->setObjectName("range-dialog");
    openDialog(dialog, Ui::tr("Depth range"));
}

} // namespace

void fillOverlayMenu(QMenu &menu, Session &session)
{
    const ViewSettings &now = session.view.settings();
    for (int number = 0; number <= static_cast<int>(Overlay::Wireframe); ++number) {
        const auto overlay = static_cast<Overlay>(number);
        addTick(menu, session, overlayName(overlay), now.overlay == overlay,
                [overlay](ViewSettings &settings) { settings.overlay = overlay; });
    }
    menu.addSeparator();
    addTick(menu, session, viewName(View::Truth), now.shown.contains(View::Truth),
            [](ViewSettings &settings) {
                if (!settings.shown.insert(View::Truth).second)
                    settings.shown.erase(View::Truth);
            });
    for (QAction *action : menu.actions())
        action->setEnabled(!session.quiz.conceals());
}

void fillDepthMenu(QMenu &menu, Session &session)
{
    const ViewSettings &now = session.view.settings();
    for (const DepthReading reading : {DepthReading::Stored, DepthReading::Distance}) {
        addTick(menu, session,
                reading == DepthReading::Stored ? Ui::tr("Depth as stored") : Ui::tr("Depth as distance"),
                now.depthAs == reading, [reading](ViewSettings &settings) {
                    settings.depthAs = reading;
                    settings.depthRange.reset();
                });
    }
    menu.addSeparator();
    const Viewpoint projection(*session.editor.scene(), 0);
    std::array whole{projection.nearPlane, projection.farPlane};
    if (now.depthAs == DepthReading::Stored)
        whole = session.editor.scene()->clampsDepth()
                    ? std::array{0.0, 1.0}
                    : std::array{projection.depthAt(whole[0]), projection.depthAt(whole[1])};
    addTick(menu, session, Ui::tr("Fit the finished frame"), !now.depthRange,
            [](ViewSettings &settings) { settings.depthRange.reset(); });
    addTick(menu, session, Ui::tr("%1 to %2").arg(decimal(whole[0]), decimal(whole[1])),
            now.depthRange == whole, [whole](ViewSettings &settings) { settings.depthRange = whole; });
    menu.addAction(Ui::tr("Another range…"), &session,
                   [&session, parent = menu.parentWidget()] { askForRange(session, parent); })
        ->setEnabled(session.stage.current());
}

void fillViewsMenu(QMenu &menu, Session &session)
{
    for (int number = 0; number <= static_cast<int>(View::Truth); ++number) {
        const auto view = static_cast<View>(number);
        QAction *action = menu.addAction(viewName(view), &session, [view, &session](bool on) {
            if (on && view != View::Truth)
                return session.view.bringToFront(view);
            session.view.change([&](ViewSettings &settings) {
                if (on)
                    settings.shown.insert(view);
                else
                    settings.shown.erase(view);
            });
        });
        action->setObjectName("view-" + QString::number(number));
        action->setCheckable(true);
        follow(session, action, [=, &session] {
            action->setChecked(session.view.settings().shown.contains(view));
            action->setEnabled(!session.quiz.conceals());
        });
    }
}

} // namespace zstep
