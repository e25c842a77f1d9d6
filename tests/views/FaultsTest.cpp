// The Faults tab, its banner, and what a challenge keeps back.
#include "Driver.h"
#include "Suite.h"

#include <QPlainTextEdit>
#include <QTextBlock>

using namespace zstep;

namespace {

const QByteArray faulty =
    "zstep: 1\nmeshes:\n wall: {vertices: [[2, 1, 0.3], [14, 2, 0.3], [5, 11, 0.3]], color: red}\n"
    " sky: {vertices: [[-1, -1, 1], [40, -1, 1], [-1, 40, 1]], color: blue}\n"
    "frame: [{clear: {color: black, depth: 1}}, {draw: {mesh: wall, set: {depth-write: false}}}, {draw: "
    "sky}]";

} // namespace

class FaultsTest : public QObject
{
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void anOpenedSceneSaysWhatIsWrongAndOneEditMendsIt()
    {
        Driver driver(m_folder.write("sky.yaml", faulty));
        QVERIFY(driver.text("fault").contains(u"writes no depth"));
        const QImage plain = driver.find("render")->grab().toImage();
        driver.click("show-faults");
        QVERIFY(driver.find("render")->grab().toImage() != plain);
        QCOMPARE(driver.moment().stop.pixel, driver.session.findings()->list.front().account.pixel);
        QCOMPARE(driver.moment().command(), 2);

        driver.click("mend");
        QVERIFY(driver.all("fault").isEmpty() && driver.session.stage.sight()->differences > 30);
        const auto marks = driver.find<QPlainTextEdit>("code")->extraSelections();
        QVERIFY(std::ranges::any_of(marks, [](const auto &mark) {
            return mark.cursor.block().text() == u"// glDepthMask(GL_FALSE);";
        }));
        driver.session.editor.undoGroup().undo();
        driver.settle();
        QVERIFY(!driver.session.editor.edited() && driver.session.findings()->anyFault());

        driver.openTab(View::Findings);
        driver.click("finding-settings");
        QVERIFY(driver.session.editor.selectedCommand() == 1 &&
                driver.session.view.settings().front == View::Edit);
        driver.openTab(View::Findings);
        driver.click("finding-lesson");
        QCOMPARE(driver.session.pages.lesson().id, "compare-functions");
    }

    void aMendIsKeptAsAnEdit()
    {
        const Folder data;
        for (const char *id : {"clinic-ghosts", "clinic-smoke", "clinic-panel", "reversed-z"}) {
            Scene mended;
            {
                Driver driver(id, data.path());
                driver.session.view.change(
                    [](ViewSettings &settings) { settings.bringToFront(View::Findings); });
                driver.session.playback.pause();
                driver.settle();
                driver.click("mend");
                mended = *driver.session.editor.scene();
                QVERIFY(driver.session.editor.edited() && driver.session.editor.store());
            }
            QCOMPARE(*Driver(id, data.path()).session.editor.scene(), mended);
        }
    }

    void aChallengeKeepsItsFindingsForTheLastHint()
    {
        Driver driver("clinic-smoke");
        driver.session.pages.goTo(1);
        driver.openTab(View::History);
        QVERIFY(driver.text("summary").contains(u"It should be") &&
                !driver.text("summary").contains(u"wipes"));
        driver.session.view.change([](ViewSettings &settings) { settings.bringToFront(View::Findings); });
        while (!driver.all("hint").isEmpty())
            driver.click("hint");
        QVERIFY(driver.all("cause").isEmpty());
        driver.click("last-hint");
        QVERIFY(driver.text("cause").contains(u"wipes") && driver.all("mend").isEmpty());
    }

    void aWrongMoveIsToldWhatItDid()
    {
        Driver driver("clinic-smoke");
        driver.session.pages.goTo(1);
        driver.settle();
        QVERIFY(driver.all("effect").isEmpty());
        driver.session.editor.edit({},
                                   [](Scene &scene) { std::get<Clear>(scene.commands[3]).depth.reset(); });
        driver.settle();
        QVERIFY(driver.text("effect").contains(u"make right: 14") &&
                driver.text("effect").contains(u"sword is meant to lie on top"));
    }
};

ZSTEP_WINDOW_TEST(FaultsTest)
#include "FaultsTest.moc"
