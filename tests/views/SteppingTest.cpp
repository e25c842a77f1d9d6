// The window as a teacher uses it: the two headline lessons, by keys and clicks.
#include "BufferView.h"
#include "Driver.h"

#include "Language.h"
#include "Suite.h"
#include <QMenu>
#include <QSlider>
#include <QTextBrowser>
#include <QToolButton>

using namespace zstep;

class SteppingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void transparentBeforeOpaqueFromFirstPageToLast()
    {
        Driver driver("transparent-before-opaque");
        QCOMPARE(driver.moment().wrongPixels, 19);
        driver.click("next");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.session.playback.playing(), 60'000);
        QCOMPARE(driver.card().title, "Depth test at (7, 6)");
        QCOMPARE(driver.card().details.front(), "Blend: (0, 1, 0) × 0.5 + (0, 0, 0) × 0.5 = (0, 0.5, 0)");

        driver.press(Qt::Key_PageDown);
        driver.type(driver.find("number"), "0,2");
        QCOMPARE(driver.text("verdict"), "✓ Right.");

        // Nothing gives the answer away, however hard the learner steps.
        driver.press(Qt::Key_PageDown);
        driver.press(Qt::Key_End);
        driver.press(Qt::Key_Right);
        driver.clickPixel({7, 6});
        QCOMPARE(driver.card().left.value + driver.card().relation + driver.card().right.value +
                     driver.card().verdict,
                 "0.5≤0.2");
        QCOMPARE(driver.moment().stop.tested(), 77);
        QVERIFY(driver.all("tabs").isEmpty());
        driver.click(driver.all("option").front());
        QVERIFY(driver.card().verdict.isEmpty());
        driver.click("skip");
        QCOMPARE(driver.card().verdict, "No: rejected");
        QCOMPARE(driver.card().right.source, "written by green, alpha 0.5");

        auto *card = driver.find<CardView>("card");
        driver.click(card, card->areas().stored.center().toPoint());
        QVERIFY(driver.session.view.settings().rawBits);
        driver.click(card, card->areas().writer.center().toPoint());
        QCOMPARE(driver.card().left.source, "green, triangle 0");

        driver.click("next");
        driver.type(driver.find("number"), ".5");
        QCOMPARE(driver.moment().buffers().sample({7, 6}).color, 0x808000);
        driver.click("next");
        QCOMPARE(driver.text("verdict"), "Wrong pixels: 19");
        // Past the state change too, which is still only a change of order.
        driver.dragRow("edit-commands", 3, 1);
        QCOMPARE(driver.text("verdict"), "✓ Right.");
        driver.click("next");
        QVERIFY(driver.find("status")->accessibleDescription().contains("Pixels that differ: 19"));
    }

    void intersectingPolygonsPixelByPixel()
    {
        Driver driver("intersecting-polygons");
        QVERIFY(driver.moment().wrongPixels > 0);
        do {
            if (!driver.all("skip").isEmpty())
                driver.click("skip");
            driver.press(Qt::Key_Home);
            QCOMPARE(driver.moment().cursor.step, 0);
            const auto fragments = fragmentsOf(driver.moment().scene());
            driver.click("forward-triangle");
            for (const FragmentRecord &fragment : std::span(fragments).first(12)) {
                while (driver.moment().cursor.step < fragment.step)
                    driver.press(Qt::Key_Right);
                QCOMPARE(driver.card().title,
                         (driver.moment().state().depthTest ? "Depth test at " : "Pixel ") +
                             pixelName(fragment.pixel));
                QCOMPARE(driver.card().tone == Tone::Passed, fragment.outcome == Outcome::Pass);
            }
            driver.click("back-pixel");
            QCOMPARE(driver.moment().buffers().sample(fragments[11].pixel), fragments[11].before);
            driver.click("next");
        } while (driver.session.pages.lesson().id == u"intersecting-polygons");
        QCOMPARE(driver.session.pages.lesson().id, "transparent-before-opaque");
    }

    void everyUnitHasAKey()
    {
        // Green starts at step 3, with rows of 1 and 4 pixels.
        Driver driver("transparent-before-opaque");
        const auto after = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            driver.press(key, modifiers);
            return driver.moment().cursor.step;
        };
        QCOMPARE(after(Qt::Key_Home), 0);
        QCOMPARE(after(Qt::Key_Right, Qt::ControlModifier), 1);
        QCOMPARE(driver.card().headline, "Clear");
        QCOMPARE(after(Qt::Key_Right), 2);
        QCOMPARE(driver.card().headline, "State change");
        QCOMPARE(after(Qt::Key_Down), 3);
        QCOMPARE(after(Qt::Key_Down), 7);
        QCOMPARE(after(Qt::Key_Up), 3);
        QCOMPARE(after(Qt::Key_Left), 2);
        after(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(driver.moment().stop.step + 1, driver.moment().frame->operations()[3].endStep);
        after(Qt::Key_F6);
        QCOMPARE(driver.card().title + driver.card().verdict, "Depth test at (6, 4)No: rejected");

        while (driver.session.playback.level() < Playback::wholeFrames)
            after(Qt::Key_Up, Qt::ShiftModifier);
        after(Qt::Key_Space);
        QTRY_VERIFY(driver.moment().atEnd() && !driver.session.playback.playing());
    }

    void theViewsShareHoverAndZoomAndTheTimelineScrubs()
    {
        Driver driver("transparent-before-opaque");
        QTest::mouseMove(
            driver.window->windowHandle(),
            driver.find("depth")->mapTo(driver.window.get(), driver.pointOn({7.5, 6.5}, "depth")));
        QVERIFY(driver.find("status")->accessibleDescription().contains(
            "(7, 6) · colour (0, 0.5, 0) · stored depth 0.2"));
        driver.choose("zoom-in");
        for (const char *view : {"render", "depth"})
            QVERIFY(driver.find<BufferView>(view)->grid().visible().width() <= 10);

        QWidget *timeline = driver.find("timeline");
        driver.drag(timeline, {timeline->width() - 2, 10}, {timeline->width() / 3, 10});
        QCOMPARE(driver.card().left.source, "green, triangle 0");
    }

    void theLanguageSwitchesLiveAndKeepsThePlace()
    {
        Driver driver("transparent-before-opaque");
        driver.press(Qt::Key_Left);
        const Cursor cursor = driver.moment().cursor;
        QMenu *languages = driver.find<QToolButton>("language")->findChild<QMenu *>();
        languages->popup({});
        QAction *japanese = languages->actions().at(availableLanguages().indexOf("ja"));
        QCOMPARE(japanese->text(), "日本語");
        driver.click(languages, languages->actionGeometry(japanese).center());
        QVERIFY(driver.text("say").contains("ガラス"));
        QVERIFY(driver.card().title.contains("深度テスト") && driver.card().left.source.contains("赤"));
        QVERIFY(driver.moment().cursor == cursor);
    }

    void theFirstLaunchOpensALessonAndTheNextResumes()
    {
        const Folder folder;
        {
            Driver driver({}, folder.path());
            QCOMPARE(driver.session.pages.lesson().id, "reading-the-screen");
            driver.click("all-lessons");
            driver.click("hud");
            driver.click("next");
        }
        const Driver again({}, folder.path());
        QCOMPARE(again.session.pages.lesson().id, "hud");
        QCOMPARE(again.session.pages.index(), 1);
    }

    void aSavedFileReloadsAndABadOneLeavesTheLessonUp()
    {
        const Folder folder;
        Driver driver(folder.write("l.yaml", "zstep: 1\npages: [{id: a}, {id: b, say: old}]"));
        driver.click("next");
        folder.write("l.yaml", "zstep: 1\npages: [{id: first}, {id: a}, {id: b, say: new}]");
        QTRY_COMPARE(driver.text("say"), "new");
        folder.write("l.yaml", "zstep: 1\n\npagse: []");
        QTRY_VERIFY(!driver.all("trouble").isEmpty());
        QVERIFY(driver.text("trouble").contains("l.yaml:3:1"));
        QCOMPARE(driver.text("say"), "new");
        folder.write("l.yaml", "zstep: 1\npages: [{id: b, say: mended}]");
        QTRY_COMPARE(driver.text("say"), "mended");
        QVERIFY(driver.all("trouble").isEmpty());

        driver.session.library.open(folder.path());
        driver.settle();
        QCOMPARE(driver.all("l").size(), 1);
    }

    void aLessonsTextStaysTextAndReachesNoOtherFolder()
    {
        const Folder folder;
        const Driver driver(
            folder.write("in/l.yaml", "zstep: 1\ntitle: <b>t</b>\npages: [{id: a, say: 'a <name> b'}]"));
        QCOMPARE(driver.text("say"), "a <name> b");
        QImage image(9, 9, QImage::Format_RGB32);
        image.fill(0);
        QVERIFY(image.save(folder.path("in/own.png")) && image.save(folder.path("other.png")));
        const auto width = [&](const QString &name) {
            return driver.find<QTextBrowser>("say")
                ->document()
                ->resource(QTextDocument::ImageResource, QUrl(name))
                .value<QImage>()
                .width();
        };
        QCOMPARE((QList{width("own.png"), width("../other.png"), width(folder.path("other.png"))}),
                 (QList{9, 1, 1}));
    }
};

ZSTEP_WINDOW_TEST(SteppingTest)
#include "SteppingTest.moc"
