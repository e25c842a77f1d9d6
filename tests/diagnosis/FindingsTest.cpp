// The findings of scenes that people really write, and of the built-in lessons.
#include "FactCheck.h"
#include "FindingWording.h"
#include "HistoryTable.h"
#include "LessonFile.h"
#include "LineChanges.h"
#include "PixelStory.h"
#include "Scenes.h"
#include "Suite.h"

#include <QTest>

using namespace zstep;

namespace {

const QString flatMeshes = R"(
meshes:
  near: {vertices: [[-1, -1, 0.3], [40, -1, 0.3], [-1, 40, 0.3]], color: red}
  far: {vertices: [[-1, -1, 0.8], [40, -1, 0.8], [-1, 40, 0.8]], color: blue}
  twin: {vertices: [[-1, -1, 0.8], [40, -1, 0.8], [-1, 40, 0.8]], color: white}
  glass: {vertices: [[-1, -1, 0.1], [40, -1, 0.1], [-1, 40, 0.1]], color: [0, 1, 0, 0.5]}
  ramp: {vertices: [[-1, -1, 0.1], [40, -1, 0.1], [-1, 40, 0.9]], color: gray}
  wire: {vertices: [[1, 5.8, 0.2326829268], [15, 5.8, 0.2326829268]], lines: [[0, 1]]}
  mark: {vertices: [[1, 4, 0.5], [3, 4, 0.5], [3, 8, 0.5]]}
animation: {frames: 4}
)";

const QString solidMeshes = R"(
canvas: {width: 160, height: 120, depth-format: FORMAT}
camera: {eye: [1.5, 3.2, 9], near: NEAR, far: 500}
lights: [{direction: [-0.4, -1, -0.6]}]
meshes:
  floor: {shape: plane, color: brown}
  rug: {shape: plane, color: tan}
  case: {shape: cube, color: [0.3, 0.7, 1, 0.35]}
  ball: {shape: sphere, color: orange}
  ring: {shape: torus}
)";

Scene flat(const QString &frame)
{
    return sceneFrom(flatMeshes + "frame: [" + frame + "]");
}

Scene solid(const QString &frame, const QString &format = "d24", const QString &near = "1")
{
    return sceneFrom(QString(solidMeshes).replace("FORMAT", format).replace("NEAR", near) +
                     "frame: [{clear: {color: black, depth: 1}}, " + frame + "]");
}

/// Such as "depth-write-off near", with "?" before a note. Hidden draws are left out.
QStringList causesIn(const Scene &scene, int frame = 0)
{
    Timeline timeline(filmOf(scene));
    QStringList causes;
    for (const Finding &finding : findingsOf(timeline, frame).list)
        if (finding.cause() != Cause::Hidden)
            causes << ((finding.grade == Grade::Note ? "?" : "") + QString::fromUtf8(idOf(finding.cause())) +
                       u' ' + QString::fromStdString(finding.meshes.empty() ? "" : finding.meshes.front()))
                              .trimmed() +
                          (falseClauses(finding).empty() ? "" : " FALSE");
    causes.sort();
    return causes;
}

Moment momentAt(MomentSource &source, Pixel pixel, int frame = 0)
{
    source.capture(source.timeline().endOf(frame), pixel, {}, {.diagnosis = true, .findings = true}, true);
    return source.withFindings();
}

QString summaryOf(const Scene &scene, Pixel pixel)
{
    MomentSource source(std::make_shared<const Scene>(scene), Tallies::Off, 0);
    return pixelSummary({}, momentAt(source, pixel));
}

QStringList reasonsIn(const Scene &scene, int frame = 0)
{
    MomentSource source(std::make_shared<const Scene>(scene), Tallies::Off, 0);
    const Moment moment = momentAt(source, {4, 4}, frame);
    const Lesson lesson;
    const HistoryTable table(lesson, moment);
    QStringList reasons;
    for (const HistoryTable::Row &row : table.rows())
        reasons << table.text(row, HistoryTable::Reason);
    return reasons;
}

} // namespace

class FindingsTest : public QObject
{
    Q_OBJECT

    const QString m_clear = "{clear: {color: black, depth: 1}}, ";

private Q_SLOTS:
    void eachCauseIsNamed_data()
    {
        QTest::addColumn<QString>("frame");
        QTest::addColumn<QString>("causes");
        const auto row = [](const QString &frame, const char *causes) {
            QTest::newRow(qPrintable(frame)) << frame << causes;
        };
        row(m_clear + "{draw: {mesh: near, set: {depth-write: false}}}, {draw: far}", "depth-write-off near");
        row(m_clear + "{draw: near}, {draw: {mesh: far, set: {depth-test: false}}}, {draw: {mesh: glass, "
                      "set: {blend: alpha}}}",
            "depth-test-off far");
        row("{clear: {color: black, depth: 0}}, {set: {depth-func: greater}}, {draw: far}, {draw: near}",
            "depth-func near");
        row(m_clear + "{draw: {mesh: far, overlay: true}}, {draw: {mesh: near, set: {depth-test: false}}}",
            "overlay-covered far");
        row("{set: {color-write: false}}, {clear: {color: blue, depth: 1, obey-masks: true}}, {draw: near}",
            "color-write-off near");
        row(m_clear + "{draw: {mesh: near, set: {color-write: false}}}, {draw: {mesh: near, translate: [0, "
                      "0, 1e-7], set: {depth-func: equal}}}",
            "depth-func near");
        row(m_clear + "{draw: far}, {draw: twin}", "?coplanar far");
        row(m_clear + "{set: {depth-func: less}}, {draw: far}, {draw: twin}", "?coplanar twin");
        row(m_clear + "{draw: ramp}, {draw: {mesh: wire, translate: [0, 0, 0.001], set: {depth-bias: "
                      "{constant: -4, slope: -4}}}}",
            "?bias wire");
        row(m_clear + "{draw: {mesh: near, translate: [0, 0, 1]}}", "?clipped near");
        row(m_clear + "{draw: {mesh: near, set: {cull: back}}}", "?culled near");
        row("{draw: {mesh: mark, translate-per-frame: [4, 0, 0]}}, {present: swap}", "?present");
        row("{draw: {mesh: mark, translate-per-frame: [4, 0, 0]}}", "?no-color-clear");
        row("{draw: near}, {present: copy}, {clear: {color: black, depth: 1}}", "");
    }

    void eachCauseIsNamed()
    {
        QFETCH(QString, frame);
        QTEST(causesIn(flat(frame), 3).join(u", "), "causes");
    }

    void faultsThatHideOneAnotherAreAllFound()
    {
        const Scene scene =
            solid("{draw: {mesh: rug, scale: [3, 1, 0.6], translate: [0, -1.02, 2.2]}}, {draw: {mesh: floor, "
                  "scale: 3.5, translate: [0, -1.05, 0]}}, "
                  "{draw: {mesh: case, scale: [2, 1, 1], set: {blend: alpha, cull: back}}}, "
                  "{draw: {mesh: ring, scale: 0.5, rotate: [50, 0, 0], set: {depth-write: false}}}",
                  "d16", "0.005");
        QCOMPARE(causesIn(scene),
                 QStringList({"depth-write-off ring", "precision rug", "transparent-first case"}));
        Timeline timeline(filmOf(scene));
        QCOMPARE(causesIn(*findingsOf(timeline, 0).mended), QStringList());
    }

    void aCrowdOfGlassIsOneFault()
    {
        QString frame = "{set: {blend: alpha, cull: back}}";
        for (int i = 0; i < 40; ++i)
            frame += QStringLiteral(", {draw: {mesh: case, scale: 0.3, translate: [%1, 0, %2]}}")
                         .arg(i % 8 - 4)
                         .arg(2 - 0.7 * std::floor(i / 8.0));
        QCOMPARE(causesIn(solid(frame)), QStringList("transparent-first case"));
    }

    void usualTechniquesHaveNoFault_data()
    {
        QTest::addColumn<QString>("frame");
        QTest::newRow("solids that cross")
            << "{draw: ball}, {draw: {mesh: ring, rotate: [20, 0, 10]}}, {draw: {mesh: floor, scale: 4}}";
        QTest::newRow("nested glass") << "{set: {blend: alpha, depth-write: false, cull: back}}, {draw: "
                                         "{mesh: case, scale: 0.5}}, {draw: case}";
        QTest::newRow("glass with a pre-pass")
            << "{draw: {mesh: case, set: {color-write: false}}}, {draw: {mesh: case, set: {blend: alpha}}}";
    }

    void usualTechniquesHaveNoFault()
    {
        QFETCH(QString, frame);
        QCOMPARE(causesIn(solid(frame)), QStringList());
    }

    void theClinicsAreDiagnosed()
    {
        const QMap<QString, QString> causes{
            {"decal", "coplanar poster"},        {"ghosts", "?masked-clear"},
            {"half-a-head", "clear-value"},      {"ignored-ring", "overlay-covered ring"},
            {"inside-out", "culled house"},      {"no-sky", "depth-func sky"},
            {"panel", "blend-order button"},     {"reversed-nothing", "clear-value"},
            {"second-frame", "?no-depth-clear"}, {"shimmer", "precision windows"},
            {"smoke", "mid-frame-clear smoke"},  {"sprite-box", "cutout-writes-depth gem"}};
        for (const QString &name : causes.keys()) {
            const Lesson lesson = openLesson("clinic-" + name);
            QCOMPARE(causesIn(*lesson.scene), QStringList(causes[name]));
            QCOMPARE(causesIn(*lesson.pages.back().scene.scene), QStringList());
        }
    }

    void noClauseIsFalseOfABuiltInPage()
    {
        for (const QString &file : lessonFilesIn(builtInFolder())) {
            for (const Page &page : openLesson(file).pages) {
                const QStringList causes = causesIn(*page.scene.scene, page.at.frame);
                QVERIFY2(causes.filter("FALSE").isEmpty() && causes.filter("unknown").isEmpty(),
                         qPrintable(file + u' ' + page.id));
            }
        }
        for (const char *id : {"stencil", "floating-horizon"})
            QCOMPARE(causesIn(*openLesson(id).pages.back().scene.scene), QStringList());
    }

    void aFaultWithNoMendSaysSo()
    {
        Timeline timeline(filmOf(openLesson("sorting-transparency").pages[5].scene.scene));
        const Finding finding = findingsOf(timeline, 0).list.front();
        QVERIFY(finding.cause() == Cause::BlendOrder && !finding.mended);
        QVERIFY(mendText({}, finding).startsWith(u"None of the changes"));
    }

    void aPixelIsGivenItsRealReason()
    {
        QVERIFY(
            summaryOf(flat("{draw: far}, {draw: near}"), {4, 4}).contains(u"near is the nearest surface"));
        QVERIFY(summaryOf(flat("{draw: far}, {draw: twin}"), {4, 4}).contains(u"twin wins a tie"));
        QVERIFY(summaryOf(flat("{set: {depth-test: false}}, {draw: far}, {draw: near}"), {4, 4})
                    .contains(u"with the depth test off"));
        QVERIFY(summaryOf(solid("{draw: {mesh: case, set: {blend: alpha, depth-write: false}}}"), {80, 60})
                    .contains(u"the far side of case"));
    }

    void historyRowsShowWhatWasBlockedOrLost()
    {
        QCOMPARE(
            reasonsIn(
                flat("{clear: {color: black, depth: 1, obey-masks: true}}, {set: {depth-write: false}}"), 1),
            QStringList("✗ depth blocked"));
        QCOMPARE(reasonsIn(flat("{draw: {mesh: near, set: {cull: back}}}, {draw: {mesh: far, translate: [0, "
                                "0, 1]}}, {draw: far}, {draw: twin}")),
                 QStringList({"✗ culled", "✗ clipped: too far", "✓ nearer", "✓ a tie"}));
        QCOMPARE(reasonsIn(flat("{draw: {mesh: far, set: {stencil: {ref: 3, pass: replace}}}}")),
                 QStringList("✓ nearer · stencil 0 → 3"));
    }

    void aMovedLineIsRemovedAndAdded()
    {
        using enum ComparedLine::Kind;
        QCOMPARE(compareLines("a\nb\nc\nd", "b\nc\na\nd"),
                 (std::vector<ComparedLine>{{"a", Removed}, {"b"}, {"c"}, {"a", Added}, {"d"}}));
    }
};

ZSTEP_TEST(FindingsTest)
#include "FindingsTest.moc"
