// The window loses nothing, records nothing false, and keeps nobody waiting.
#include "Driver.h"
#include "LessonFile.h"
#include "Suite.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSemaphore>

using namespace zstep;

namespace {

const QByteArray meshes =
    "meshes:\n red: {vertices: [[6, 1, 0.5], [15, 4, 0.5], [5, 11, 0.5]], color: red}\n green: {vertices: "
    "[[1, 2, 0.2], [12, 6, 0.2], [2, 11, 0.2]], color: lime}\n";

PageProgress progressOn(const Driver &driver)
{
    return driver.session.progress.of(driver.session.progress.identityOf(driver.session.pages.lesson()).key,
                                      driver.session.pages.current()->id);
}

void moveARedCorner(Driver &driver)
{
    driver.press(Qt::Key_F2);
    driver.drag(driver.find("render"), driver.pointOn({15, 4}), driver.pointOn({13, 2}));
}

} // namespace

class KeepingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editsFollowALiveLessonAndSayWhatIsLeftOver()
    {
        const Folder folder;
        const QByteArray pages = "pages: [{id: one}, {id: two}]";
        Driver driver(folder.write("l.yaml", "zstep: 1\n" + meshes + pages), folder.path("data"));
        QVERIFY(driver.all("edited").isEmpty());
        moveARedCorner(driver);
        QVERIFY(driver.text("edited").contains("has your edits"));

        folder.write("l.yaml",
                     "zstep: 1\n" + QByteArray(meshes).replace("color: red", "color: yellow") + pages);
        QTRY_VERIFY(driver.moment().scene().findMesh("red")->color == Color(1, 1, 0, 1));
        QVERIFY(driver.moment().scene().findMesh("red")->geometry->positions[1] == glm::dvec3(13, 2, 0.5));

        folder.write("l.yaml", "zstep: 1\n" + QByteArray(meshes).replace(" red: {", " rot: {") + pages);
        QTRY_VERIFY(!driver.all("left-over").isEmpty() &&
                    driver.text("left-over").contains("no longer fit this page: red"));
        folder.write("l.yaml", "zstep: 1\n" + meshes + "pages: [{id: two}]");
        QTRY_VERIFY(driver.text("left-over").contains("no longer has: one"));
        driver.click("discard-left-over");
        QVERIFY(driver.all("left-over").isEmpty() && QDir(folder.path("data/edits")).isEmpty());
    }

    void editsMoveWithTheirCourse()
    {
        const Folder folder;
        {
            Driver driver(folder.write("course/l.yaml", "zstep: 1\n" + meshes), folder.path("data"));
            moveARedCorner(driver);
            driver.window->close();
        }
        QVERIFY(QDir(folder.path()).rename("course", "moved"));
        QVERIFY(Driver(folder.path("moved/l.yaml"), folder.path("data")).session.editor.edited());
    }

    void aModelReplacedOnDiskIsReadAgain()
    {
        const Folder folder;
        const QByteArray model = "mtllib m.mtl\nusemtl m\nv 0 0 0.5\nv 9 0 0.5\nv 0 9 0.5\nf 1 2 3\n";
        folder.write("models/m.obj", model);
        const Driver driver(folder.write("l.yaml", "zstep: 1\nmeshes: {m: {file: models/m.obj}}"));
        QVERIFY(driver.text("notice").contains("m.mtl"));
        folder.write("models/m.mtl", "newmtl m\nKd 1 0 0");
        QTRY_COMPARE(driver.moment().buffers().at(Layer::Render, {1, 1}), 0xff0000);
        folder.write("models/m.obj", model + "f 1 3 2\n");
        QTRY_COMPARE(driver.moment().frame->primitiveCount(), 2);
        QVERIFY(driver.all("notice").isEmpty());
    }

    void aSavedSceneKeepsItsNamesAndIsReplacedOnlyWhileUnchanged()
    {
        const Folder folder;
        Driver driver(folder.write("l.yaml", "zstep: 1\nnames: {red: Wand}\n" + meshes));
        driver.saveAs(folder.path("s.yaml"));
        moveARedCorner(driver);
        driver.saveAs(folder.path("s.yaml"));
        const Lesson saved = openLesson(folder.path("s.yaml"));
        QVERIFY(saved.nameOf("red") == u"Wand" && *saved.scene == driver.moment().scene());

        const QByteArray changed = folder.read("s.yaml").replace("Wand", "Mauer");
        driver.saveAs(folder.write("s.yaml", changed));
        QCOMPARE(folder.read("s.yaml"), changed);
    }

    void aShownAnswerIsNotRightFirstTime()
    {
        const Folder folder;
        const QString lesson = folder.write("l.yaml", "zstep: 1\n" + meshes +
                                                          "pages: [{id: a, select: [7, 6], predict: depth}]");
        Driver(lesson, folder.path("data")).click("skip");
        Driver driver(lesson, folder.path("data"));
        driver.find("number")->setFocus();
        driver.type(driver.find("number"), "0.2");
        const PageProgress progress = progressOn(driver);
        QVERIFY(progress.right && progress.attempts == 1 && !progress.rightFirstTime);

        // The field has gone, and Space plays.
        driver.press(Qt::Key_Space);
        QVERIFY(!QApplication::activePopupWidget() && driver.session.playback.playing());
    }

    void aSolvedChallengeCountsOnce()
    {
        Driver driver("transparent-before-opaque");
        driver.session.pages.goTo(5);
        driver.settle();
        driver.dragRow("edit-commands", 2, 3);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        driver.press(Qt::Key_PageUp);
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.session.quiz.status() == Quiz::Status::Right && progressOn(driver).right);
        QCOMPARE(progressOn(driver).attempts, 1);
    }

    void aChallengeHasOneCountOfWrongPixels()
    {
        Driver driver("z-fighting");
        driver.session.pages.goTo(6);
        driver.settle();
        driver.openTab(View::Edit);
        driver.type(driver.find("far"), "200");
        QVERIFY(driver.moment().wrongPixels > 0);
        QCOMPARE(driver.text("verdict"), "Wrong pixels: " + wholeNumber(driver.moment().wrongPixels));
    }

    void answeringAnOrderQuestionLeavesTheLearnersEdits()
    {
        const Folder folder;
        Driver driver(folder.write("l.yaml", "zstep: 1\n" + meshes +
                                                 "frame: [{set: {depth-test: false}}, {draw: green}, {draw: "
                                                 "red}]\npages: [{id: a, order: true-picture}]"));
        driver.click("skip");
        QVERIFY(!driver.session.editor.edited());
        moveARedCorner(driver);
        driver.click("retry");
        driver.click("skip");
        QCOMPARE(driver.moment().frame->draws().front().name, "red");
        QVERIFY(driver.moment().scene().findMesh("red")->geometry->positions[1] == glm::dvec3(13, 2, 0.5));
    }

    void aLargeOrderQuestionIsShownBeforeItIsSolved()
    {
        const Folder folder;
        const QString lesson =
            folder.write("l.yaml", "zstep: 1\ncanvas: {width: 900, height: 900}\n" + meshes +
                                       "frame: [{set: {depth-test: false}}, {draw: green}, {draw: "
                                       "red}]\npages: [{id: a, order: true-picture}]");
        Driver driver("hud");
        Quiz &quiz = driver.session.quiz;
        bool waited = false;
        connect(&driver.session.stage, &Stage::changed, this, [&] {
            if (quiz.question() && !quiz.question()->solved() && !waited) {
                quiz.submit(std::vector{2, 1});
                waited = quiz.checking();
            }
        });
        driver.session.library.open(lesson);
        driver.settle();
        QVERIFY(waited && quiz.status() == Quiz::Status::Right);
    }

    void jobsThatDoNotEndHoldUpNoLesson()
    {
        const auto gate = std::make_shared<QSemaphore>();
        const int count = QThread::idealThreadCount() + 1;
        const QSemaphoreReleaser release(*gate, count);
        for (int job = 0; job < count; ++job)
            Task().start([gate](Job &) { gate->acquire(); },
                         [](const Ending &) { QFAIL("an abandoned job was heard of"); });
        Driver driver("hud");
        driver.session.library.open("z-buffer");
        driver.settle();
        QCOMPARE(driver.session.pages.lesson().id, "z-buffer");
    }

    void theChooserLeavesShortcutsAlone()
    {
        Driver driver("hud");
        driver.press(Qt::Key_F4);
        driver.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(driver.window->findChild<QFileDialog *>());
    }

    void aHeldKeyFlipsASwitchOnce()
    {
        Driver driver("hud");
        driver.press(Qt::Key_F11);
        QVERIFY(driver.session.presenter.active());
        QTest::simulateEvent(driver.window->windowHandle(), true, Qt::Key_F11, {}, {}, true);
        driver.settle();
        QVERIFY(driver.session.presenter.active());
    }
};

ZSTEP_WINDOW_TEST(KeepingTest)
#include "KeepingTest.moc"
