// Presenting, on a laptop with a 1024×768 projector.
#include "Driver.h"
#include "LessonFile.h"
#include "QuestionWording.h"
#include "Scenes.h"
#include "Suite.h"

#include <QDir>
#include <QMenuBar>
#include <QScreen>
#include <QTest>

using namespace zstep;

namespace {

QString slideWords(const Driver &driver)
{
    return driver.find("slide")->accessibleDescription();
}

QImage slidePicture(const Driver &driver)
{
    return driver.find("slide")->grab().toImage();
}

/// The answer must be hidden at first, and shown before the page is left.
void pressOnThrough(Driver &driver, const Page &page)
{
    const int index = driver.session.pages.index();
    int presses = 0;
    bool told = page.question() == QuestionKind::None;
    while (driver.session.pages.index() == index && presses < 5) {
        const Sight &sight = *driver.session.stage.sight();
        const QString answer = page.question() == QuestionKind::None
                                   ? QString()
                                   : answerText(driver.session.pages.lesson(), page, sight.question.get());
        const bool shown = !answer.isEmpty() && slideWords(driver).contains("✓ " + answer);
        if (presses == 0 && shown)
            throw std::runtime_error("given away: " + page.id.toStdString());
        told = told || shown;
        driver.press(Qt::Key_PageDown);
        ++presses;
    }
    if (!told)
        throw std::runtime_error("never answered: " + page.id.toStdString());
}

} // namespace

class PresenterTest : public QObject
{
    Q_OBJECT

public:
    static void initMain()
    {
        static const Folder folder;
        const auto screen = [](int x, int width) {
            return QStringLiteral("{'name': 'at %1', 'x': %1, 'y': 0, 'width': %2, 'height': 768, "
                                  "'logicalDpi': 96, 'logicalBaseDpi': 96, 'dpr': 1}")
                .arg(x)
                .arg(width);
        };
        const QString screens = "{'screens': [" + screen(0, 1366) + ", " + screen(1366, 1024) + "]}";
        folder.write("screens.json", screens.toUtf8().replace('\'', '"'));
        // The colon after a drive's letter would end the option.
        QDir::setCurrent(folder.path());
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json");
    }

private Q_SLOTS:
    void twoKeysRunAWholeLesson_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : lessonFilesIn(builtInFolder()))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void twoKeysRunAWholeLesson()
    {
        QFETCH(const QString, path);
        Driver driver(path);
        driver.press(Qt::Key_F11);
        const Lesson lesson = driver.session.pages.lesson();
        const Lesson *next = driver.session.library.nextLesson();
        for (const Page &page : lesson.pages) {
            QCOMPARE(driver.session.pages.current()->id, page.id);
            pressOnThrough(driver, page);
        }
        QCOMPARE(driver.session.pages.lesson().id, next ? next->id : lesson.id);
        QCOMPARE(driver.session.pages.index(), next ? 0 : std::ssize(lesson.pages) - 1);
        QVERIFY(driver.session.notices.trouble().isEmpty());
        for (const Page &page : lesson.pages)
            QCOMPARE(driver.session.progress.of(lesson.id, page.id).attempts, 0);

        driver.session.pages.show(lesson, static_cast<int>(lesson.pages.size()) - 1);
        for (std::size_t press = 0; press < lesson.pages.size(); ++press)
            driver.press(Qt::Key_PageUp);
        QCOMPARE(driver.session.pages.index(), 0);
    }

    void aWhatIfKeepsAnOpenQuestionOpenAndAChangedSceneLosesItsAnswer()
    {
        Driver driver("transparent-before-opaque");
        driver.session.pages.goTo(3);
        driver.press(Qt::Key_F11);
        driver.press(Qt::Key_F2);
        QVERIFY(driver.session.quiz.conceals() && driver.all("because").isEmpty() &&
                driver.card().verdict.isEmpty());
        driver.click("skip");
        QVERIFY(driver.find("because"));
        driver.press(Qt::Key_F2);
        driver.dragRow("edit-commands", 3, 2);
        QVERIFY(driver.find("outdated") && driver.all("because").isEmpty() && driver.all("option").isEmpty());
    }

    void theClassCallsAResultBeforeItIsShown()
    {
        Driver driver("intersecting-polygons");
        driver.session.pages.goTo(4);
        driver.press(Qt::Key_F11);
        driver.press(Qt::Key_PageDown);
        driver.press(Qt::Key_C);
        for (const auto &[numbers, result] : {std::pair("0.52 ≤ stored 0.48", "No: rejected"),
                                              std::pair("0.48 ≤ stored 0.52", "Yes: passes")}) {
            const Cursor before = driver.moment().cursor;
            driver.press(Qt::Key_Right);
            QVERIFY(slideWords(driver).contains(numbers) && !slideWords(driver).contains(result));
            QVERIFY(driver.moment().cursor == before);
            driver.press(Qt::Key_Right);
            QVERIFY(slideWords(driver).contains(numbers) && slideWords(driver).contains(result));
        }
    }

    void aDragOrbitsAndTheKeysAreToldOnce()
    {
        Driver driver("z-fighting");
        driver.press(Qt::Key_F11);
        const QPoint top(1020, 4);
        QCOMPARE(slidePicture(driver).pixelColor(top), Qt::black);
        const glm::dvec3 eye = driver.session.editor.scene()->camera->eye;
        driver.drag(driver.find("slide"), {200, 450}, {260, 450});
        QVERIFY(driver.session.editor.scene()->camera->eye != eye && !driver.moment().selected);
        driver.press(Qt::Key_F11);
        driver.press(Qt::Key_F11);
        QCOMPARE(slidePicture(driver).pixelColor(top), Qt::white);
    }

    void aSolutionIsToldAsItsChange()
    {
        const auto told = [](const char *id, const char *page) {
            const Lesson lesson = openLesson(id);
            return answerText(lesson, lesson.pages[lesson.indexOfPage(page, 0)], nullptr);
        };
        QCOMPARE(told("draw-order", "mend"), "Switch sorting off.");
        QCOMPARE(told("z-buffer", "mend"), "Switch “Depth write” on for gold.");
        QCOMPARE(told("transparent-before-opaque", "mend"), "Use this order: red → green.");
        QCOMPARE(told("z-fighting", "planes"), "Set “Near plane” to 0.1.");
    }

    void pageUpHidesTheAnswerAgain()
    {
        Driver driver("transparent-before-opaque");
        driver.session.pages.goTo(3);
        driver.press(Qt::Key_F11);
        driver.press(Qt::Key_PageDown);
        QVERIFY(slideWords(driver).contains("No: rejected"));
        driver.press(Qt::Key_PageUp);
        QVERIFY(driver.session.pages.index() == 3 && !slideWords(driver).contains("rejected"));
    }

    void theSlideFillsTheProjectorAndTheTeacherSeesTheAnswer()
    {
        Driver driver("transparent-before-opaque");
        driver.session.pages.goTo(2);
        driver.press(Qt::Key_F11);
        QVERIFY(driver.window->isFullScreen() && !driver.window->menuBar()->isVisible());
        QCOMPARE(driver.find("slide")->size(), QSize(1024, 768));
        QCOMPARE(driver.find("teacher-screen")->screen(), QGuiApplication::primaryScreen());
        const QString notes = driver.find("teacher-screen")->accessibleDescription();
        QVERIFY(notes.contains("Depth is never blended") && notes.contains("Answer\n0.2"));
        QVERIFY(!slideWords(driver).contains("never blended"));

        driver.press(Qt::Key_F11, Qt::ShiftModifier);
        QCOMPARE(driver.find("teacher-screen")->size(), QSize(1024, 768));
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window->isFullScreen() && driver.all("teacher-screen").isEmpty() &&
                driver.find("render"));
    }

    void blankAndSpotlight()
    {
        Driver driver("hud");
        driver.press(Qt::Key_F11);
        const QPoint corner(2, 60);
        driver.press(Qt::Key_B);
        QCOMPARE(slidePicture(driver).pixelColor(corner), Qt::black);
        driver.press(Qt::Key_PageDown);
        QVERIFY(slidePicture(driver).pixelColor(corner) == Qt::white && driver.session.pages.index() == 0);

        driver.press(Qt::Key_S);
        QTest::mouseMove(driver.window->windowHandle(), corner);
        QCOMPARE(slidePicture(driver).pixelColor(corner), Qt::white);
        QVERIFY(slidePicture(driver).pixelColor(1022, 60).lightness() < 128);
    }

    void aWhatIfLeavesNoTraceOnTheScriptOrTheTeachersOwnEdits()
    {
        Driver driver("transparent-before-opaque");
        driver.session.pages.goTo(0);
        driver.session.addTriangle({3, 3});
        const Scene own = *driver.session.editor.scene();
        driver.press(Qt::Key_F11);
        QVERIFY(!driver.session.editor.edited());

        driver.press(Qt::Key_Left);
        const Cursor cursor = driver.moment().cursor;
        driver.press(Qt::Key_F2);
        driver.dragRow("edit-commands", 3, 2);
        driver.press(Qt::Key_End);
        QCOMPARE(driver.moment().wrongPixels, 0);
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.find("slide") && driver.session.pages.index() == 0 && !driver.session.editor.edited());
        QVERIFY(driver.moment().cursor == cursor);

        driver.press(Qt::Key_F11);
        QCOMPARE(*driver.session.editor.scene(), own);
    }
};

ZSTEP_WINDOW_TEST(PresenterTest)
#include "PresenterTest.moc"
