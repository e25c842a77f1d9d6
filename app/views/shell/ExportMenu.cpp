#include "ExportMenu.h"

#include "Assignment.h"
#include "FileDialog.h"
#include "Layout.h"
#include "Slides.h"
#include "StudentCopy.h"
#include "Style.h"
#include "TraceText.h"
#include "ViewImage.h"
#include "Walkthrough.h"
#include "Worksheet.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace zstep {
namespace {

struct Destination {
    QString name;
    QString filter;
};

std::vector<Pane> panesIn(const Still &still)
{
    std::vector<Pane> panes = buffersIn(still);
    panes.push_back(Pane::Card);
    if (const auto tab = tabIn(still))
        panes.push_back(*tab);
    return panes;
}

void askToExport(Session &session, QWidget *window, const Destination &target, const FilesWriter &write)
{
    askToWrite(session, window, Ui::tr("Export"), target.filter, target.name, write);
}

void askForWorksheets(Session &session, QWidget *window, const std::shared_ptr<const Lesson> &lesson)
{
    auto *dialog = new QDialog(window);
    auto *rows = new QFormLayout(dialog);
    const auto addNumber = [&](const char *name, const QString &label, int most) {
        auto *field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(1, most);
        rows->addRow(label, field);
        return field;
    };
    const QSpinBox *copies = addNumber("copies", Ui::tr("Different sheets"), Sheets::mostCopies);
    const QSpinBox *seed = addNumber("seed", Ui::tr("Number of the first sheet"), Sheets::largestSeed);
    auto *brief = new QCheckBox(Ui::tr("One page each, without the lesson's own questions"));
    brief->setObjectName("short");
    rows->addRow(brief);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    rows->addRow(makeLabel(
        Ui::tr("The same number always gives the same sheet.\nThe answer key is saved beside the sheets."),
        "muted"));
    rows->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        askToExport(session, window, {lesson->id + "-worksheet.pdf", "PDF (*.pdf)"},
                    [lesson, sheets = Sheets{seed->value(), copies->value(), brief->isChecked()}](
                        FileSet &files, const QString &path, Job &job) {
                        exportWorksheets(files, path, *lesson, sheets, job);
                    });
    });
    dialog->setObjectName("worksheets");
    openDialog(dialog, Ui::tr("Worksheets"));
}

} // namespace

void fillExportMenu(QMenu &menu, Session &session, QWidget *window)
{
    if (!session.stage.current())
        return;
    const auto lesson = std::make_shared<const Lesson>(session.pages.lesson());
    const QString language = session.pages.language();
    const auto offer = [&](QMenu &into, const char *name, const QString &text, const Destination &target,
                           const FilesWriter &write) {
        QAction *action = into.addAction(literal(text), &session,
                                         [=, &session] { askToExport(session, window, target, write); });
        action->setObjectName(name);
        return action;
    };

    offer(menu, "export-html", Ui::tr("This lesson for a browser…"), {lesson->id + ".html", "HTML (*.html)"},
          [=](FileSet &files, const QString &path, Job &job) {
              exportWalkthrough(files, path, *lesson, language, job);
          });
    offer(menu, "export-course", Ui::tr("The whole course for a browser…"), {"course.html", "HTML (*.html)"},
          [language, folder = session.library.courseFolder()](FileSet &files, const QString &path, Job &job) {
              exportCourse(files, path, folder, language, job);
          });
    for (const bool answered : {false, true})
        offer(menu, answered ? "export-answers" : "export-slides",
              answered ? Ui::tr("Slides with the answers…") : Ui::tr("Slides…"),
              {lesson->id + (answered ? "-answers.pdf" : "-slides.pdf"), "PDF (*.pdf)"},
              [=](FileSet &files, const QString &path, Job &job) {
                  exportSlides(files, path, *lesson, answered, job);
              });
    menu.addAction(Ui::tr("Worksheets…"), &session,
                   [=, &session] { askForWorksheets(session, window, lesson); })
        ->setObjectName("export-worksheets");
    offer(
        menu, "export-copy", Ui::tr("A student's copy…"),
        {lesson->id + "-student.yaml", Ui::tr("Lessons") + " (*.yaml)"},
        [=](FileSet &files, const QString &path, Job &job) { exportStudentCopy(files, path, *lesson, job); });
    menu.addSeparator();

    Still still = session.still();
    still.lesson = lesson.get();
    still.page = still.page ? &lesson->pages[session.pages.index()] : nullptr;
    still.hover.reset();
    QMenu *views = menu.addMenu(Ui::tr("A view"));
    for (const Pane pane : panesIn(still)) {
        const QString key = paneKeys()[static_cast<int>(pane)];
        offer(*views, qPrintable("export-" + key), paneTitle(pane, still) + "…",
              {lesson->id + u'-' + key + ".png", "PNG (*.png);;SVG (*.svg)"},
              [lesson, still, pane, &theme = Theme::of(session.look())](FileSet &files, const QString &path,
                                                                        Job &) {
                  exportView(files, path, pane, still, theme);
              });
    }
    const auto scene = sharedSceneOf(*still.moment().frame);
    const int frame = still.moment().cursor.frame;
    offer(menu, "export-trace", Ui::tr("Every fragment of this frame…"),
          {lesson->id + "-trace.csv", "CSV (*.csv)"}, [=](FileSet &files, const QString &path, Job &job) {
              exportTrace(files, path, scene, frame, job);
          });
    offer(menu, "export-assignment", Ui::tr("Its triangles, as an assignment…"),
          {lesson->id + "-triangles.txt", Ui::tr("Text") + " (*.txt)"},
          [=](FileSet &files, const QString &path, Job &job) {
              exportAssignment(files, path, scene, frame, job);
          });
}

void fillCopyViewMenu(QMenu &menu, Session &session)
{
    for (const Pane pane : session.stage.current() ? panesIn(session.still()) : std::vector<Pane>()) {
        menu.addAction(literal(paneTitle(pane, session.still())), &session, [pane, &session] {
            QGuiApplication::clipboard()->setImage(
                panelImage(pane, session.still(), Theme::of(session.look())));
        });
    }
}

} // namespace zstep
