// Thousands of seeded actions in the window, most of them before the last has been drawn.
#include "Driver.h"
#include "Language.h"
#include "LessonFile.h"
#include "SceneEdits.h"
#include "Scenes.h"
#include "Settings.h"
#include "Suite.h"

#include <QApplication>
#include <QTest>
#include <QTimer>

using namespace zstep;

namespace {

void editAtRandom(Session &session, Dice &dice)
{
    const int count = static_cast<int>(session.editor.scene()->commands.size());
    const int command = dice.between(-1, count - 1);
    session.editor.selectCommand(command);
    session.editor.edit("edit", [&](Scene &scene) {
        const auto settings = settingsOf(scene, command);
        const Setting &setting = settings[dice.between(0, static_cast<int>(settings.size()) - 1)];
        if (command >= 0 && dice.oneIn(3))
            dice.oneIn(4) ? removeCommand(scene, command)
                          : moveCommand(scene, command, dice.between(0, count - 1));
        else if (dice.oneIn(6))
            addTriangle(scene, 0, {5, 5});
        else if (!setting.form.choices.isEmpty())
            setting.apply(scene, Node::scalar(setting.form.choices[dice.between(
                                     0, static_cast<int>(setting.form.choices.size()) - 1)]));
        else
            setting.apply(scene, Node::scalar(dice.pick({"true", "false", "0.25", "9", "none", "teal"})));
    });
}

void pointAtRandom(Driver &driver, Dice &dice)
{
    const QWidgetList views =
        driver.all(dice.pick({"render", "depth", "timeline", "side", "card", "pinned", "slide"}));
    if (views.isEmpty())
        return;
    QWidget *view = views.front();
    const auto somewhere = [&] {
        return view->mapTo(driver.window.get(),
                           QPoint(dice.between(0, view->width()), dice.between(0, view->height())));
    };
    QWindow *window = driver.window->windowHandle();
    const QPoint from = somewhere();
    const QPoint to = dice.oneIn(3) ? somewhere() : from;
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

void actAtRandom(Driver &driver, Dice &dice)
{
    Session &session = driver.session;
    const auto anyOf = [&](const QStringList &list) {
        return list[dice.between(0, static_cast<int>(list.size()) - 1)];
    };
    const int roll = dice.between(0, 99);
    if (roll < 45) {
        QTest::keyClick(
            driver.window->windowHandle(),
            dice.pick({Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                       Qt::Key_End, Qt::Key_Space, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_F2, Qt::Key_F3,
                       Qt::Key_F6, Qt::Key_F7, Qt::Key_F9, Qt::Key_Escape}),
            dice.pick({Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
    } else if (roll < 60) {
        pointAtRandom(driver, dice);
    } else if (roll < 65) {
        session.stage.seek({dice.between(0, 3), dice.between(0, 5000)});
    } else if (roll < 80) {
        editAtRandom(session, dice);
    } else if (roll < 86) {
        dice.oneIn(3) ? session.editor.undoGroup().redo() : session.editor.undoGroup().undo();
    } else if (roll < 92) {
        session.quiz.skip();
        session.view.change([&](ViewSettings &settings) {
            settings.bringToFront(static_cast<View>(dice.between(0, static_cast<int>(View::Truth))));
            settings.overlay = static_cast<Overlay>(dice.between(0, static_cast<int>(Overlay::Wireframe)));
        });
    } else if (roll < 97) {
        session.library.open(anyOf(lessonFilesIn(builtInFolder())));
    } else if (roll < 98) {
        session.presenter.setActive(dice.oneIn(3));
    } else {
        session.pages.setLanguage(anyOf(availableLanguages()));
    }
}

} // namespace

class RandomActionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theBuffersEndEqualToAFreshRender_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("ZSTEP_SEEDS"), 3); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theBuffersEndEqualToAFreshRender()
    {
        QFETCH(const int, seed);
        const Folder folder;
        Driver driver("transparent-before-opaque", folder.path());
        Dice dice(seed);
        // A key or a click may open a menu, which waits until it is dismissed.
        QTimer dismiss;
        connect(&dismiss, &QTimer::timeout, this, [] {
            if (QWidget *menu = QApplication::activePopupWidget())
                menu->close();
        });
        dismiss.start(1);
        for (int action = 1; action <= 1000; ++action) {
            actAtRandom(driver, dice);
            for (int turns = dice.between(0, 3); turns > 0; --turns)
                QApplication::processEvents();
            if (action % 50 != 0)
                continue;
            driver.settle();
            driver.session.playback.pause();
            driver.settle();
            const Request &request = driver.session.stage.request();
            QVERIFY(driver.session.stage.current() && sharedSceneOf(*driver.moment().frame) == request.scene);
            QVERIFY(driver.session.quiz.conceals() ||
                    request.scene->commands == driver.session.editor.scene()->commands);
            QVERIFY(Timeline(filmOf(request.scene)).seek(driver.moment().cursor)->buffers ==
                    driver.moment().buffers());
        }
    }
};

ZSTEP_WINDOW_TEST(RandomActionsTest)
#include "RandomActionsTest.moc"
