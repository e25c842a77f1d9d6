#include "FileActions.h"

#include "Files.h"
#include "Style.h"

#include <QFileDialog>
#include <QMessageBox>

namespace zstep {
namespace {

QFileDialog *makeDialog(Session &session, QWidget *parent, const QString &title, const QString &filter,
                        const std::function<void(const QString &)> &use)
{
    const Lesson &lesson = session.lesson();
    auto *dialog = new QFileDialog(
        parent, title,
        lesson.isBuiltIn() || lesson.path.isEmpty() ? QString() : QFileInfo(lesson.path).absolutePath(),
        filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &session, [use, &session](const QString &path) {
        try {
            use(path);
        } catch (const BadInput &error) {
            session.setTrouble(QDir::toNativeSeparators(path) + ": " + error.problem.message);
        }
    });
    return dialog;
}

void askWhereToWrite(QFileDialog *dialog, const QString &name)
{
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

QString lessonFilter()
{
    return Ui::tr("Lessons") + " (*.yaml *.yml)";
}

} // namespace

void askToOpen(Session &session, QWidget *parent)
{
    const QString filter =
        Ui::tr("Lessons and models") + " (*.yaml *.yml *.obj *.gltf *.glb);;" + Ui::tr("All files") + " (*)";
    QFileDialog *dialog = makeDialog(session, parent, Ui::tr("Open a lesson or a model"), filter,
                                     [&session](const QString &path) { session.open(path); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToOpenCourse(Session &session, QWidget *parent)
{
    QFileDialog *dialog = makeDialog(session, parent, Ui::tr("Open a folder of lessons"), {},
                                     [&session](const QString &path) { session.open(path); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askForNewLesson(Session &session, QWidget *parent, const QString &source)
{
    QFileDialog *dialog = makeDialog(
        session, parent, Ui::tr("New lesson"), lessonFilter(), [source, &session](const QString &path) {
            if (QFileInfo::exists(path))
                throw BadInput(
                    Ui::tr("This file exists already, and was left as it is. Choose another name."));
            constexpr qint64 largest = 4 << 20;
            writeFile(path, readFile(source, largest));
            session.open(path);
        });
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    askWhereToWrite(dialog, "my-" + QFileInfo(source).fileName());
}

void askToSaveScene(Session &session, QWidget *parent)
{
    askWhereToWrite(makeDialog(session, parent, Ui::tr("Save the scene"), lessonFilter(),
                               [&session](const QString &path) { session.saveScene(path); }),
                    session.lesson().id + "-scene.yaml");
}

void askToExportProgress(Session &session, QWidget *parent)
{
    const auto write = [&session](const QString &path) {
        session.progress.refresh();
        writeFile(path, session.progress.toCsv(session.course()));
    };
    askWhereToWrite(makeDialog(session, parent, Ui::tr("Export progress"), "CSV (*.csv)", write),
                    "zstep-progress.csv");
}

void askToResetProgress(Session &session, QWidget *parent)
{
    auto *box =
        new QMessageBox(QMessageBox::Warning, Ui::tr("Reset progress"),
                        Ui::tr("Forget every page that you have seen and every answer that you have given?"),
                        QMessageBox::Reset | QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QMessageBox::finished, &session, [&session](int answer) {
        if (answer != QMessageBox::Reset)
            return;
        session.progress.reset();
        Q_EMIT session.courseChanged();
    });
    box->open();
}

} // namespace zstep
