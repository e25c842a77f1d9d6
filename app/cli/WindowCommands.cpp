#include "Subcommands.h"

#include "Files.h"
#include "MainWindow.h"

#include <QApplication>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace zstep {
namespace {

constexpr QSize usualSize(1366, 768);

/// Larger windows get larger type, so that the layout keeps its proportions.
void chooseTextSize(int windowHeight)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::clamp(14 + (windowHeight - usualSize.height()) / 100, 14, 18));
    QApplication::setFont(font);
}

} // namespace

int openWindow(const Arguments &arguments)
{
    if (!qobject_cast<QApplication *>(QCoreApplication::instance())) {
        // A bad file is the more useful thing to hear about.
        if (!arguments.files().isEmpty() && !QFileInfo(arguments.files().front()).isDir())
            arguments.lesson();
        throw BadInput(CommandLine::tr(
            "There is no display to open the window on. “zstep screenshot” works without one."));
    }
    const QSize screen = QGuiApplication::primaryScreen()->availableSize();
    chooseTextSize(screen.height());
    Session session(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), arguments.language());
    session.view.change([](ViewSettings &settings) { settings.dark = QSettings().value("dark").toBool(); });
    const QString name = arguments.files().value(0);
    if (name.isEmpty() || QFileInfo(name).isDir()) {
        session.resume();
        if (!name.isEmpty())
            session.open(name);
        if (const auto page = arguments.page(session.lesson()))
            session.goToPage(*page);
    } else {
        Lesson lesson = arguments.lesson();
        const int page = arguments.page(lesson).value_or(0);
        session.show(std::move(lesson), page);
    }

    MainWindow window(session);
    window.resize(screen);
    window.showMaximized();
    const int status = QApplication::exec();
    QSettings().setValue("dark", session.view.settings().dark);
    return status;
}

int takeScreenshot(const Arguments &arguments)
{
    const QString out = arguments.required("out");
    const Pixel size = arguments.pair("size", u'x').value_or(Pixel{usualSize.width(), usualSize.height()});
    constexpr int largestSide = 8192;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestSide)
        throw WrongUsage(CommandLine::tr("--size takes a width and a height from 1 to %1.").arg(largestSide));
    const QString theme = arguments.text("theme").toLower();
    if (arguments.has("theme") && theme != u"light" && theme != u"dark")
        throw WrongUsage(CommandLine::tr("--theme takes light or dark."));

    chooseTextSize(size.y);
    Session session({}, arguments.language());
    std::optional<Problem> failure;
    QObject::connect(&session.stage, &Stage::failed, &session,
                     [&](const Problem &problem) { failure = problem; });
    session.view.change([&](ViewSettings &settings) { settings.dark = theme == u"dark"; });
    Lesson lesson = arguments.lesson();
    const int page = arguments.page(lesson).value_or(0);
    session.show(std::move(lesson), page);
    if (arguments.has("frame"))
        session.stage.goTo({.frame = arguments.frame(*session.editor.scene())});

    MainWindow window(session);
    window.setFixedSize(size.x, size.y);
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
        session.quiz.skip();
        settle();
        if (session.stage.current() && session.stage.sight()->playTarget)
            session.stage.seek(*session.stage.sight()->playTarget);
    }
    settle();
    if (failure)
        throw BadInput(failure->message, failure->mark);
    writeFile(out, [&](QIODevice &file) { return window.grab().save(&file, "PNG"); });
    return 0;
}

} // namespace zstep
