// zstep-window-bench [LESSON|WORKLOAD...]: what input costs the interface thread, and how soon the picture
// follows. See docs/performance.md.
#include "Language.h"
#include "LessonFile.h"
#include "MainWindow.h"
#include "Wording.h"
#include "Workloads.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QWheelEvent>

#include "PaintedView.h"
#include <cstdio>

using namespace zstep;

namespace {

double msOf(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Times each event that the interface thread handles.
class TimedApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (QThread::currentThread() != thread() || std::exchange(m_inside, true))
            return QApplication::notify(receiver, event);
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        m_inside = false;
        busyMs += msOf(timer);
        longestMs = std::max(longestMs, msOf(timer));
        return handled;
    }

    double busyMs = 0;
    double longestMs = 0;

private:
    bool m_inside = false;
};

void settle(const Session &session)
{
    do {
        QApplication::processEvents(session.stage.busy() ? QEventLoop::WaitForMoreEvents
                                                         : QEventLoop::AllEvents);
        QApplication::processEvents();
    } while (session.stage.busy());
}

void give(int input, double along, Session &session, MainWindow &window)
{
    const auto pointOn = [&](const char *name) {
        const QWidgetList named = window.findChildren<QWidget *>(name);
        const QWidget *view = *std::ranges::find_if(
            named, [](const QWidget *each) { return dynamic_cast<const PaintedView *>(each) != nullptr; });
        return view->mapTo(&window,
                           QPointF(view->width() * (0.25 + along / 2), view->height() * (0.6 - along / 5)));
    };
    if (input == 0) {
        // What one tick of playing does.
        session.stage.move({[](Timeline &timeline, Cursor cursor) {
            return advanced(timeline, cursor, -timeline.frame(0)->lastStep() / 300 - 1);
        }});
    } else if (input == 1) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointOn("timeline").toPoint());
    } else if (input == 2) {
        QTest::mouseMove(window.windowHandle(), pointOn("render").toPoint());
    } else {
        const QPointF at = pointOn("depth");
        QWheelEvent wheel(at, window.mapToGlobal(at), {}, {0, along < 0.5 ? 240 : -240}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(window.windowHandle(), &wheel);
    }
}

void measure(TimedApplication &application, const QString &name)
{
    Session session({}, "en");
    const bool workload = workloadNames().contains(name);
    session.pages.show(workload
                           ? Lesson{.id = name, .scene = std::make_shared<const Scene>(makeWorkload(name))}
                           : openLesson(name),
                       -1);
    MainWindow window(session, {1920, 1000});
    window.setFixedSize(1920, 1000);
    window.show();
    const Canvas canvas = session.pages.lesson().scene->canvas;
    session.stage.select(Pixel{canvas.width / 2, canvas.height * 2 / 3});
    settle(session);

    for (int number = 0; number < static_cast<int>(View::Truth) + static_cast<int>(Overlay::Wireframe);
         ++number) {
        const bool tab = number < static_cast<int>(View::Truth);
        const auto overlay = static_cast<Overlay>(tab ? 0 : number - static_cast<int>(View::Truth) + 1);
        const View view = tab ? static_cast<View>(number) : View::History;
        QElapsedTimer opening;
        opening.start();
        application.longestMs = 0;
        session.view.change([&](ViewSettings &settings) {
            settings.bringToFront(view);
            settings.overlay = overlay;
        });
        settle(session);
        std::printf("%-10s %-17s %7.0f", qPrintable(name),
                    qPrintable(tab ? viewName(view) : overlayName(overlay)), msOf(opening));

        constexpr int tries = 21;
        std::vector<double> waits;
        for (int input = 0; input < 4; ++input) {
            std::vector<double> costs;
            for (int each = 0; each < tries; ++each) {
                QElapsedTimer waiting;
                waiting.start();
                application.busyMs = 0;
                give(input, static_cast<double>(each) / tries, session, window);
                settle(session);
                costs.push_back(application.busyMs);
                waits.push_back(msOf(waiting));
            }
            std::ranges::sort(costs);
            std::printf(" %6.1f", costs[tries * 9 / 10]);
        }
        std::ranges::sort(waits);
        std::printf(" %8.1f %8.1f\n", application.longestMs, waits[waits.size() * 95 / 100]);
        session.view.setViewport({});
    }
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    TimedApplication application(argc, argv);
    installLanguage("en");
    const QStringList names = QApplication::arguments().mid(1);
    std::puts("scene      view              to open   play  scrub  hover   zoom  longest  picture");
    const auto problem = problemIn([&] {
        for (const QString &name : names.isEmpty() ? workloadNames() : names)
            measure(application, name);
    });
    if (problem)
        qCritical().noquote() << problem->toString();
    return problem ? 1 : 0;
}
