#include "FileActions.h"

#include "Style.h"

#include "FileDialog.h"
#include "LessonFile.h"
#include <QFileInfo>
#include <QMessageBox>

namespace zstep {
namespace {

QString lessonFilter()
{
    return Ui::tr("Lessons") + " (*.yaml *.yml)";
}

} // namespace

void askToOpen(Session &session, QWidget *parent)
{
    const QString filter = Ui::tr("Lessons and models") + " (*.yaml *.yml *.obj *.gltf *.glb *.zip);;" +
                           Ui::tr("All files") + " (*)";
    askToRead(session, parent, Ui::tr("Open a lesson or a model"), filter, host::Wanted::FileWithSiblings,
              [&session](const QStringList &paths) { session.library.openAmong(paths); });
}

void askToOpenCourse(Session &session, QWidget *parent)
{
    askToRead(session, parent, Ui::tr("Open a folder of lessons"), {}, host::Wanted::Folder,
              [&session](const QStringList &paths) { session.library.openAmong(paths); });
}

void askForNewLesson(Session &session, QWidget *parent, const QString &source)
{
    askForDestination(session, parent, Ui::tr("New lesson"), lessonFilter(),
                      "my-" + QFileInfo(source).fileName(), false, [source, &session](const QString &path) {
                          if (QFileInfo::exists(path))
                              throw BadInput(Ui::tr(
                                  "This file exists already, and was left as it is. Choose another name."));

                          writeFile(path, readFile(source, largestLessonFile));
                          host::handOver({path});
                          session.library.open(path);
                      });
}

void askToSaveScene(Session &session, QWidget *parent)
{
    askToWrite(session, parent, Ui::tr("Save the scene"), lessonFilter(),
               session.pages.lesson().id + "-scene.yaml",
               [lesson = session.sceneToSave()](FileSet &files, const QString &path, Job &job) {
                   // Say so now if the file would not open.
                   parseLesson(lessonText(lesson, path), path, job.cancel());
                   addLessonFile(files, path, lesson);
               });
}

void askToExportProgress(Session &session, QWidget *parent)
{
    const auto write = [&session](const QString &path) {
        session.progress.refresh();
        writeFile(path, session.progress.toCsv(session.library.course()));
        host::handOver({path});
    };
    askForDestination(session, parent, Ui::tr("Export progress"), "CSV (*.csv)", "zstep-progress.csv", true,
                      write);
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
        if (answer == QMessageBox::Reset)
            session.progress.reset();
    });
    box->open();
}

} // namespace zstep
