#include "Subcommands.h"

#include "Bundle.h"
#include "FileSet.h"
#include "MainWindow.h"
#include "Preferences.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QScreen>
#include <QStandardPaths>

namespace zstep {
namespace {

constexpr QSize usualSize(1366, 768);

int runWindow(const Arguments &arguments)
{
    if (!qobject_cast<QApplication *>(QCoreApplication::instance())) {
        // A bad file is the more useful thing to hear about.
        if (!arguments.files().isEmpty() && !QFileInfo(arguments.files().front()).isDir())
            arguments.lesson();
        throw BadInput(CommandLine::tr(
            "There is no display to open the window on. “zstep screenshot” works without one."));
    }

    Session session(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), arguments.language());
    keepPreferences(session.view);
    QGuiApplication::setDesktopFileName("org.zstep.zstep");
    QGuiApplication::setWindowIcon(QIcon(":/zstep.svg"));
    const QString name = arguments.files().isEmpty() ? QString() : mainPathAmong(arguments.files());
    const bool isLesson = !name.isEmpty() && !isFolder(name);
    isLesson
        ? session.library.start(
              name,
              static_cast<int>(arguments.number("page", 1, std::numeric_limits<int>::max()).value_or(1) - 1))
        : session.library.resume();
    if (const auto page = session.library.loading() ? std::nullopt : arguments.page(session.pages.lesson());
        page && !isLesson)
        session.pages.goTo(*page);
    if (!isLesson && !name.isEmpty())
        session.library.open(name);
    session.presenter.setActive(arguments.has("present"));
    MainWindow window(session, QGuiApplication::primaryScreen()->availableSize());
    window.place();
    return QApplication::exec();
}

} // namespace

int openWindow(const Arguments &arguments)
{
    const int status = runWindow(arguments);
    // Every job has been cancelled by now. One that is deep in a library's call has nothing to save, and must
    // not keep the program alive.
    if (constexpr int patienceMs = 400; !Task::allStopWithin(patienceMs))
        std::_Exit(status);
    return status;
}

int takeScreenshot(const Arguments &arguments)
{
    const QString out = arguments.required("out");
    const Pixel size = arguments.pair("size", u'x').value_or(Pixel{usualSize.width(), usualSize.height()});
    constexpr int largestSide = 8192;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestSide)
        throw WrongUsage(CommandLine::tr("--size takes a width and a height from 1 to %1.").arg(largestSide));
    const auto look = arguments.look();

    Session session({}, arguments.language());
    std::optional<Problem> failure;
    QObject::connect(&session.stage, &Stage::failed, &session,
                     [&](const Problem &problem) { failure = problem; });
    session.view.change([&](ViewSettings &settings) {
        settings.look = look.value_or(Look::Light);
        settings.presenterLook = look == Look::Dark ? Look::Dark : Look::HighContrast;
    });
    Lesson lesson = arguments.lesson();
    const int page = arguments.page(lesson).value_or(0);
    session.pages.show(std::move(lesson), page);
    session.presenter.setActive(arguments.has("present"));
    if (arguments.has("frame"))
        session.stage.goTo({.frame = arguments.frame(*session.editor.scene())});

    MainWindow window(session, {size.x, size.y});
    window.setFixedSize(size.x, size.y);
    window.setAttribute(Qt::WA_DontShowOnScreen, QGuiApplication::platformName() != u"offscreen");
    window.show();
    const auto settle = [&] {
        do {
            QApplication::processEvents(session.stage.busy() ? QEventLoop::WaitForMoreEvents
                                                             : QEventLoop::AllEvents);
            session.playback.pause();
            QApplication::processEvents();
        } while (session.stage.busy());
    };
    settle();
    if (arguments.has("answered")) {
        session.presenter.active() ? void(session.presenter.reveal()) : session.quiz.skip();
        settle();
        if (session.stage.current() && session.stage.sight()->playTarget)
            session.stage.seek(*session.stage.sight()->playTarget);
    }
    settle();
    if (failure)
        throw BadInput(failure->message, failure->mark);
    FileSet files;
    files.add(out, [&](QIODevice &file) { return window.grab().save(&file, "PNG"); });
    files.commit();
    return 0;
}

} // namespace zstep
