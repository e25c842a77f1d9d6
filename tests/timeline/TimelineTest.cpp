// Moving the cursor, sorting, frames and the true picture, on scenes small enough to work out by hand.
#include "Breakpoint.h"
#include "Exam.h"
#include "Scenes.h"
#include "Suite.h"

#include <QTest>

using namespace zstep;

namespace {

/// Each mesh covers (0, 0), (1, 0) and (0, 1); "pair" does so twice, the second time clockwise.
Scene layered(const QString &rest)
{
    const auto corners = [](double z) {
        return QStringLiteral("[0, 0, %1], [0, 2.5, %1], [2.5, 0, %1]").arg(z);
    };
    return sceneFrom("canvas: {width: 4, height: 4}\nmeshes:\n near: {color: red, vertices: [" +
                     corners(0.2) + "]}\n far: {color: blue, vertices: [" + corners(0.8) +
                     "]}\n glass: {color: [0, 1, 0, 0.5], vertices: [" + corners(0.1) +
                     "]}\n mist: {color: [1, 1, 1, 0.5], vertices: [" + corners(0.5) +
                     "]}\n pair: {vertices: [" + corners(0.8) + "], triangles: [[0, 1, 2], [0, 2, 1]]}\n" +
                     rest);
}

QList<qint64> stops(const Scene &scene, Unit unit, Direction direction)
{
    Timeline timeline(filmOf(scene));
    QList<qint64> steps;
    Cursor cursor = direction == Direction::Forward ? Cursor{} : timeline.endOf(0);
    while (stepped(timeline, cursor, unit, direction) != cursor)
        steps << (cursor = stepped(timeline, cursor, unit, direction)).step;
    return steps;
}

QString drawOrder(const Scene &scene)
{
    QStringList names;
    const Frame frame(filmOf(scene), 0);
    for (const FragmentRecord &fragment : fragmentsOf(scene))
        if (fragment.pixel == Pixel{})
            names << QString::fromStdString(frame.draws()[fragment.primitive.draw].name);
    return names.join(u' ');
}

Rgb trueColorOf(const QString &frame)
{
    Timeline timeline(filmOf(layered("frame: [" + frame + "]")));
    return truePicture(timeline, 0).at({});
}

} // namespace

class TimelineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theCursorMovesByEachUnit()
    {
        // Start 0, clear 1, pair 2 to 7, near 8 to 10, end 11.
        const Scene scene = layered("frame: [{clear: {depth: 1}}, {draw: pair}, {draw: near}]");
        QCOMPARE(stops(scene, Unit::Row, Direction::Forward), (QList<qint64>{1, 3, 4, 6, 7, 9, 10, 11}));
        QCOMPARE(stops(scene, Unit::Triangle, Direction::Forward), (QList<qint64>{1, 4, 7, 10, 11}));
        QCOMPARE(stops(scene, Unit::Draw, Direction::Forward), (QList<qint64>{1, 7, 10, 11}));
        QCOMPARE(stops(scene, Unit::Triangle, Direction::Back), (QList<qint64>{10, 7, 4, 1, 0}));
    }

    void aCulledTriangleIsAStepWithNoFragment()
    {
        Timeline timeline(filmOf(layered("frame: [{set: {cull: back}}, {draw: pair}]")));
        const Stop stop = timeline.frame(0)->stopAt(5);
        QCOMPARE(timeline.frame(0)->lastStep(), 6);
        QVERIFY(stop.primitive == (PrimitiveRef{0, 1}) && !stop.pixel);
    }

    void everyStepHasAPlaceThatFindsItAgain()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Timeline timeline(filmOf(randomFullScene(seed)));
            for (std::int64_t step = 0; step <= timeline.frame(0)->lastStep(); step += 1 + step / 3)
                QVERIFY(locate(timeline, placeOf(timeline, {0, step})) == (Cursor{0, step}));
        }
    }

    void runningStopsAtTheNextMatchEitherWay()
    {
        // far 1 to 3, near 4 to 6 (overwrites), far 7 to 9 (rejected), near 10 to 12 (ties), mist 14 to 16
        // (wrong).
        Timeline timeline(
            filmOf(layered("frame: [{draw: far}, {draw: near}, {draw: far}, {draw: near}, {set: "
                           "{depth-test: false}}, {draw: mist}]")));
        const auto run = [&](std::int64_t from, Direction direction, Condition condition) {
            return runTo(timeline, {0, from}, direction, condition, {1, 0}).value_or(Cursor{0, -1}).step;
        };
        QCOMPARE(run(0, Direction::Forward, Condition::Overwrite), 4);
        QCOMPARE(run(0, Direction::Forward, Condition::Rejection), 7);
        QCOMPARE(run(0, Direction::Forward, Condition::Tie), 10);
        QCOMPARE(run(0, Direction::Forward, Condition::WrongResult), 14);
        QCOMPARE(run(2, Direction::Forward, Condition::AtPixel), 5);
        QCOMPARE(run(17, Direction::Back, Condition::Rejection), 9);
        QCOMPARE(run(7, Direction::Back, Condition::Rejection), -1);
    }

    void sortingReordersTheDraws()
    {
        const QString frame =
            "frame: [{set: {blend: alpha}}, {draw: mist}, {draw: near}, {draw: glass}, {draw: far}]\n";
        QCOMPARE(drawOrder(layered(frame + "sort: {by: object}")), "far mist near glass");
        QCOMPARE(drawOrder(layered(frame + "sort: {by: triangle, order: near-to-far}")),
                 "glass near mist far");
        QCOMPARE(drawOrder(layered(frame + "sort: {by: object, opaque-first: true}")), "far near mist glass");
    }

    void buffersAndStateCarryOverBetweenFrames()
    {
        const Scene scene = layered("animation: {frames: 3}\nframe: [{clear: {color: black}}, {draw: near}, "
                                    "{set: {depth-func: less}}]");
        QCOMPARE(finalSample(scene, {}, 0).color, 0xff0000);
        QCOMPARE(finalSample(scene, {}, 2).color, 0);
    }

    void aSwapHandsBackTheOldFrontBufferAndACopyDoesNot()
    {
        for (const auto &[how, back] : {std::pair("copy", 0xff0000), std::pair("swap", 0)}) {
            Timeline timeline(
                filmOf(layered(QStringLiteral("frame: [{draw: near}, {present: %1}]").arg(how))));
            QCOMPARE(timeline.seek({0, 3})->buffers.at(Layer::Front, {}), 0);
            QCOMPARE(timeline.seek({0, 4})->buffers.at(Layer::Front, {}), 0xff0000);
            QCOMPARE(timeline.seek({0, 4})->buffers.at(Layer::Render, {}), back);
        }
    }

    void theTruePictureIgnoresOrderAndDepthState()
    {
        QCOMPARE(trueColorOf("{set: {blend: alpha}}, {draw: glass}, {draw: near}"), 0x808000);
        QCOMPARE(trueColorOf("{set: {depth-func: never}}, {draw: near}, {clear: {depth: 0}}, {draw: far}"),
                 0xff0000);
        QCOMPARE(trueColorOf("{draw: {mesh: far, overlay: true}}, {draw: near}"), 0x0000ff);
        QCOMPARE(trueColorOf("{draw: {mesh: near, set: {color-write: false}}}, {draw: far}"), 0x0000ff);
        QCOMPARE(trueColorOf("{set: {alpha-test: 0.6}}, {draw: glass}, {draw: far}"), 0x0000ff);
        QCOMPARE(trueColorOf("{draw: far}, {draw: pair}"), 0xffffff);
        // A draw that is culled altogether may be meant to be.
        QCOMPARE(trueColorOf("{draw: far}, {draw: {mesh: near, set: {cull: front}}}"), 0x0000ff);
    }

    void ofTwoCoplanarDrawsTheLaterIsNearer()
    {
        Timeline timeline(filmOf(
            sceneFrom("canvas: {width: 80, height: 60}\ncamera: {eye: [1, 1.3, 2]}\nmeshes: {wall: {shape: "
                      "plane}, poster: {shape: plane, color: red}}\n"
                      "frame: [{draw: wall}, {draw: {mesh: poster, scale: 0.5, rotate: [0, 20, 0]}}]")));
        const Picture truth = truePicture(timeline, 0);
        int fighting = 0;
        for (const FragmentRecord &fragment : fragmentsOf(sceneOf(timeline))) {
            if (fragment.primitive.draw == 1) {
                QCOMPARE(truth.at(fragment.pixel), 0xff0000);
                fighting += fragment.outcome == Outcome::Pass ? 0 : 1;
            }
        }
        QVERIFY(fighting > 0);
        QCOMPARE(wrongPixels(timeline, 0, truth), fighting);
    }

    void cancelledWorkLeavesTheTimelineUsable()
    {
        Timeline timeline(filmOf(layered("frame: [{draw: near}]")));
        timeline.frame(0);
        std::atomic<bool> flag = true;
        timeline.setCancel(Cancel(flag));
        QVERIFY_THROWS_EXCEPTION(Cancelled, timeline.finished(0));
        flag = false;
        QCOMPARE(timeline.finished(0)->end->passed, 3);
    }
};

ZSTEP_TEST(TimelineTest)
#include "TimelineTest.moc"
