// Asking why, and changing the scene, in the real window.
#include "Driver.h"
#include "HistoryView.h"
#include "LessonFile.h"
#include "SideView.h"
#include "Suite.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QTableView>

using namespace zstep;

class WhatIfTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void oneClickGivesTheReasonAndOneDragMendsIt()
    {
        Driver driver("transparent-before-opaque");
        driver.clickPixel({7, 6});
        QVERIFY(driver.text("summary").contains("green is see-through but came first and wrote its depth, so "
                                                "red behind it fails the depth test"));
        auto *history = driver.find<QTableView>("history");
        const QAbstractItemModelTester tester(history->model());
        QCOMPARE(history->model()->rowCount(), 3);
        driver.click(history->viewport(), history->visualRect(history->model()->index(1, 0)).center());
        QCOMPARE(driver.card().left.source, "green, triangle 0");
        QCOMPARE(history->model()->index(2, HistoryTable::Reason).data().toString(), "✗ farther (later)");

        driver.press(Qt::Key_F3);
        driver.press(Qt::Key_F2);
        driver.dragRow("edit-commands", 2, 3);
        QCOMPARE(driver.moment().wrongPixels, 0);
        // The cursor has stayed on green's fragment there, which now meets red.
        QCOMPARE(driver.card().title + driver.card().right.source, "Depth test at (7, 6)written by red");
        driver.openTab(View::History);
        QVERIFY(driver.text("summary").endsWith("That matches the true picture.") &&
                driver.text("pinned-summary").contains("should be"));
    }

    void theHistoryAgreesWithTheTraceCommand()
    {
        const Folder folder;
        int compared = 0;
        for (int seed = 0; seed < 15; ++seed) {
            const QString path = folder.write(
                "random.yaml", lessonText({.title = "random",
                                           .scene = std::make_shared<const Scene>(randomTriangleScene(seed))},
                                          folder.path("random.yaml"))
                                   .toUtf8());
            Driver driver(path);
            driver.clickPixel({16, 16});
            QProcess trace;
            trace.start(ZSTEP_PROGRAM, {"trace", path, "--pixel", "16,16", "--json"});
            QVERIFY(trace.waitForFinished());
            const auto *model = static_cast<HistoryModel *>(driver.find<QTableView>("history")->model());
            const auto cell = [&](int row, int column) {
                return model->index(row, column).data().toString();
            };
            for (int row = 0; row < model->rowCount(); ++row) {
                if (cell(row, HistoryTable::What) == u"clear" || model->eventAt(row).loss)
                    continue;
                const QJsonDocument line = QJsonDocument::fromJson(trace.readLine());
                QVERIFY(cell(row, HistoryTable::What).startsWith(line["mesh"].toString("none")));
                QVERIFY(std::abs(cell(row, HistoryTable::Incoming).toDouble() - line["depth"].toDouble()) <
                        6e-4);
                QVERIFY(std::abs(cell(row, HistoryTable::Before).toDouble() - line["stored"].toDouble()) <
                        6e-4);
                QCOMPARE(cell(row, HistoryTable::Reason).startsWith("✓"), line["outcome"] == "pass");
                ++compared;
            }
            QVERIFY(trace.atEnd());
        }
        QVERIFY(compared >= 10);
    }

    void aNewLessonStartsFromTheTemplate()
    {
        const Folder folder;
        Driver driver("hud");
        QMenu *sources =
            driver.window->findChild<QMenuBar *>()->actions().front()->menu()->actions().front()->menu();
        sources->popup({});
        QTest::keyClick(sources, Qt::Key_Down);
        QTest::keyClick(sources, Qt::Key_Return);
        driver.settle();
        QVERIFY(driver.window->findChild<QFileDialog *>());
        driver.type(driver.window->findChild<QFileDialog *>()->findChild<QWidget *>("fileNameEdit"),
                    folder.path("mine"));
        QCOMPARE(driver.text("title"), "My lesson");
        QVERIFY(folder.read("mine.yaml").startsWith("# A zstep lesson."));
    }

    void everyKindOfEditIsUndone()
    {
        Driver driver("transparent-before-opaque");
        const Scene original = driver.moment().scene();
        driver.press(Qt::Key_F2);
        driver.drag(driver.find("render"), driver.pointOn({15, 4}), driver.pointOn({13, 2}));
        QVERIFY(driver.moment().scene().findMesh("red")->geometry->positions[1] == glm::dvec3(13, 2, 0.5));
        driver.drag(driver.find("render"), driver.pointOn({3, 6}), driver.pointOn({5, 6}));
        QVERIFY(driver.moment().scene().findMesh("green")->geometry->positions[0] == glm::dvec3(3, 2, 0.2));

        driver.click(driver.find("depth-write"), {8, 8});
        QVERIFY(!driver.moment().frame->draws()[0].state.depthWrite &&
                driver.moment().frame->draws()[1].state.depthWrite);
        driver.type(driver.find("alpha"), "7");
        QVERIFY(driver.text("trouble").contains("out of range"));
        driver.type(driver.find("alpha"), "0.25");
        QCOMPARE(driver.moment().scene().findMesh("green")->color.a, 0.25F);
        driver.click("scene-settings");
        driver.find("depth-format")->setFocus();
        driver.press(Qt::Key_Down);
        QVERIFY(driver.moment().scene().canvas.format.isFloat());
        driver.find("depth-format")->clearFocus();

        driver.openTab(View::Side);
        auto *side = driver.find<SideView>("side");
        const auto at = [&](double depth) {
            return QPointF(side->plot()->xOf(7.5), side->plot()->yOf(depth)).toPoint();
        };
        driver.drag(side, at(0.5), at(0.8));
        QVERIFY(std::abs(driver.moment().scene().findMesh("red")->geometry->positions[0].z - 0.8) < 0.015);

        driver.openTab(View::Edit);
        driver.click("delete");
        QCOMPARE(driver.moment().frame->draws().size(), 1U);

        // The edits belong to their page.
        const Scene edited = driver.moment().scene();
        driver.click("next");
        QCOMPARE(driver.moment().scene(), original);
        driver.click("back");
        QCOMPARE(driver.moment().scene(), edited);
        for (int edit = 0; edit < 7; ++edit) {
            QVERIFY(driver.moment().scene() != original);
            driver.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(driver.moment().scene(), original);
    }

    void aDroppedModelOrbitsAndSavesToAnotherFolder()
    {
        const Folder folder;
        Driver driver("hud");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(
            folder.write("models/t.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 3 4\n"))});
        QDragEnterEvent enter(QPoint{5, 5}, Qt::CopyAction, &files, {}, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, {}, {});
        QApplication::sendEvent(driver.window.get(), &enter);
        QApplication::sendEvent(driver.window.get(), &drop);
        driver.settle();
        const Camera fitted = *driver.moment().scene().camera;
        driver.drag(driver.find("render"), {100, 100}, {160, 130});
        QVERIFY(driver.moment().scene().camera->eye != fitted.eye &&
                driver.moment().scene().camera->target == fitted.target);

        for (int view = 0; view < static_cast<int>(View::Truth); ++view) {
            driver.openTab(static_cast<View>(view));
            QVERIFY(driver.session.view.settings().front == static_cast<View>(view) &&
                    driver.session.stage.sight()->complete);
        }
        const QByteArray handWritten = "zstep: 1 # mine\n";
        driver.saveAs(folder.write("elsewhere/mine.yaml", handWritten));
        QCOMPARE(folder.read("elsewhere/mine.yaml"), handWritten);
        QVERIFY(driver.text("trouble").contains("would replace a lesson"));
        driver.saveAs(folder.path("elsewhere/saved.yaml"));
        QVERIFY(Timeline(filmOf(openLesson(folder.path("elsewhere/saved.yaml")).scene))
                    .finished(0)
                    ->end->buffers == driver.moment().buffers());
    }

    void aCopiedMomentIsAPageThatShowsTheSame()
    {
        const Folder folder;
        const QByteArray lesson =
            "zstep: 1\nmeshes:\n a: {vertices: [[0, 0, 0.2], [9, 0, 0.2], [0, 9, 0.2]]}\n b: {vertices: [[0, "
            "0, 0.5], [12, 0, 0.5], [0, 12, 0.5]], color: red}\npages:\n  - id: first\n";
        Driver driver(folder.write("l.yaml", lesson));
        driver.press(Qt::Key_F2);
        driver.dragRow("edit-commands", 1, 2);
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Up);
        driver.clickPixel({2, 3});
        const Moment before = driver.moment();
        driver.choose("copy-page");
        folder.write("l.yaml", lesson + QGuiApplication::clipboard()->text().toUtf8());
        QTRY_COMPARE(driver.session.pages.lesson().pages.size(), 2U);
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.moment().cursor == before.cursor && driver.moment().buffers() == before.buffers());
        QVERIFY(driver.moment().selected->pixel == (Pixel{2, 3}) &&
                driver.session.view.settings().front == View::Edit);
    }
};

ZSTEP_WINDOW_TEST(WhatIfTest)
#include "WhatIfTest.moc"
