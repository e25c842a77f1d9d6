#include "FileDialog.h"

#include "JobDialog.h"
#include "Style.h"

namespace zstep {

QFileDialog *makeFileDialog(Session &session, QWidget *parent, const QString &title, const QString &filter,
                            const std::function<void(const QString &)> &use)
{
    const Lesson &lesson = session.pages.lesson();
    auto *dialog = new QFileDialog(
        parent, title,
        lesson.isBuiltIn() || lesson.path.isEmpty() ? QString() : QFileInfo(lesson.path).absolutePath(),
        filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &session, [use, &session](const QString &path) {
        if (const auto problem = problemIn([&] { use(path); }))
            session.notices.setTrouble(QDir::toNativeSeparators(path) + ": " + problem->message);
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

void askToWrite(Session &session, QWidget *window, const QString &title, const QString &filter,
                const QString &name, const FilesWriter &write)
{
    const auto use = [=, &session](const QString &path) {
        runJob(
            window, Ui::tr("Writing %1…").arg(QFileInfo(path).fileName()),
            [=](Job &job) {
                FileSet files;
                write(files, path, job);
                job.cancel().check();
                files.commit();
            },
            [] {},
            [path, &session](const Problem &problem) {
                session.notices.setTrouble(
                    QDir::toNativeSeparators(problem.file.isEmpty() ? path : problem.file) + ": " +
                    problem.message);
            });
    };
    askWhereToWrite(makeFileDialog(session, window, title, filter, use), name);
}

} // namespace zstep
