#include "FileDialog.h"

#include "JobDialog.h"
#include "Style.h"

#include <QDir>

namespace zstep {
namespace {

host::FileRequest requestFor(const Session &session, QWidget *parent, const QString &title,
                             const QString &filter)
{
    const Lesson &lesson = session.pages.lesson();
    return {parent, title, filter,
            lesson.isBuiltIn() || lesson.path.isEmpty() ? QString() : QFileInfo(lesson.path).absolutePath()};
}

void tellOf(Session &session, const Problem &problem, const QString &path)
{
    session.notices.setTrouble(QDir::toNativeSeparators(problem.file.isEmpty() ? path : problem.file) + ": " +
                               problem.message);
}

host::PathsUser guarded(Session &session, const host::PathsUser &use)
{
    return [use, &session](const QStringList &paths) {
        if (const auto problem = problemIn([&] { use(paths); }))
            tellOf(session, *problem, paths.front());
    };
}

} // namespace

void askToRead(Session &session, QWidget *parent, const QString &title, const QString &filter,
               host::Wanted wanted, const host::PathsUser &use)
{
    host::askWhatToRead(requestFor(session, parent, title, filter), wanted, guarded(session, use));
}

void askForDestination(Session &session, QWidget *parent, const QString &title, const QString &filter,
                       const QString &name, bool confirmsReplacing, const PathUser &use)
{
    host::askWhereToWrite(requestFor(session, parent, title, filter), name, confirmsReplacing,
                          guarded(session, [use](const QStringList &paths) { use(paths.front()); }));
}

void askToWrite(Session &session, QWidget *window, const QString &title, const QString &filter,
                const QString &name, const FilesWriter &write)
{
    askForDestination(session, window, title, filter, name, true, [=, &session](const QString &path) {
        const auto written = std::make_shared<QStringList>();
        runJob(
            window, Ui::tr("Writing %1…").arg(QFileInfo(path).fileName()),
            [=, files = std::make_shared<FileSet>()](Job &job) {
                write(*files, path, job);
                job.cancel().check();
                *written = files->commit();
            },
            [=, &session] {
                guarded(session, host::handOver)(*written);
                // A download lands far from them.
                if (!host::siteAddress().isEmpty() && path.endsWith(u".yaml") &&
                    !session.pages.lesson().files.isEmpty())
                    session.notices.setNotice(
                        Ui::tr("The file does not hold its models and images. Open it together with them."));
            },
            [path, &session](const Problem &problem) { tellOf(session, problem, path); });
    });
}

} // namespace zstep
