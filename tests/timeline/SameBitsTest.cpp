// The buffers never depend on how the cursor got there, on the instruction set, or on the number of threads.
#include "Navigation.h"
#include "Scenes.h"
#include "Suite.h"
#include "Trace.h"

#include <QTest>

#include <hwy/targets.h>

using namespace zstep;

namespace {

/// Replays every frame from the first on one thread, with no checkpoint, band or shortcut.
Framebuffer plainRender(const Scene &scene, Cursor cursor)
{
    Framebuffer buffers(scene.attachments(), scene.canvas.region());
    restoreRows(buffers, scene.canvas.region(), nullptr);
    for (int number = 0; number <= cursor.frame; ++number) {
        const Frame frame(filmOf(scene), number);
        Replay{.frame = frame, .endStep = (number == cursor.frame ? cursor.step : frame.lastStep()) + 1}.run(
            buffers, scene.canvas.region());
    }
    return buffers;
}

/// Enough triangles to be drawn in batches, on a canvas wide enough for long spans. Most are tiny, and a few
/// reach up to and past where a batch can take them.
Scene crowdedScene(int seed)
{
    Dice dice(seed);
    Scene scene{
        .canvas = {200, 70, dice.pick<DepthFormat>({{24, true}, {24, true}, {4, false}, {32, false}})}};
    scene.commands = {Clear{dice.color(), dice.pick({1.0, 0.5})}};
    for (const std::string name : {"a", "b", "c"}) {
        Geometry geometry;
        for (std::uint32_t first = 0; first < 3 * 400; first += 3) {
            const glm::dvec3 centre(dice.between(0, 200), dice.between(0, 70), dice.real(0, 1));
            const int reach = dice.oneIn(40) ? dice.pick({150, 150, 16'300, 40'000}) : dice.pick({1, 3, 12});
            const int grain = dice.pick({2, 256});
            const double slope = dice.pick({0.0, 0.1});
            const auto offset = [&] {
                return static_cast<double>(dice.between(-reach * grain, reach * grain)) / grain;
            };
            for (int corner = 0; corner < 3; ++corner) {
                geometry.positions.push_back(centre +
                                             glm::dvec3{offset(), offset(), dice.real(-1, 1) * slope});
                geometry.colors.push_back(dice.color());
            }
            geometry.triangles.push_back({first, first + 1, first + 2});
        }
        geometry.points = {0, 1, 2};
        scene.meshes.push_back({name, std::make_shared<const Geometry>(std::move(geometry))});
        scene.commands.emplace_back(Draw{
            .mesh = name, .ownState = StateChange::between({}, dice.state(scene.canvas.format.hasStencil))});
    }
    return scene;
}

Cursor randomCursor(Timeline &timeline, Dice &dice)
{
    const int frame = dice.between(0, sceneOf(timeline).animation.frames - 1);
    return {frame, dice.between(0, static_cast<int>(timeline.frame(frame)->lastStep()))};
}

} // namespace

class SameBitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyWayThereGivesTheSameBits_data()
    {
        QTest::addColumn<qint64>("target");
        QTest::addColumn<int>("threads");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            for (const int threads : {1, 2})
                QTest::addRow("%s, %d threads", hwy::TargetName(target), threads)
                    << static_cast<qint64>(target) << threads;
    }

    void everyWayThereGivesTheSameBits()
    {
        QFETCH(const qint64, target);
        QFETCH(const int, threads);
        const ThreadLimit limit(threads);
        for (int seed = 0; seed < 150; ++seed) {
            const QByteArray which = QByteArray::number(seed);
            const Scene scene = randomFullScene(seed);
            Dice dice(seed);
            Timeline timeline(filmOf(scene), seed % 2 == 0 ? Tallies::Off : Tallies::On);
            hwy::SetSupportedTargetsForTest(0);
            const Cursor middle = randomCursor(timeline, dice);
            const Framebuffer atMiddle = plainRender(scene, middle);
            const Framebuffer atEnd = plainRender(scene, timeline.endOf(middle.frame));
            hwy::SetSupportedTargetsForTest(target);

            Timeline fresh(filmOf(scene), timeline.tallies());
            QVERIFY2(fresh.finished(middle.frame)->end->buffers == atEnd, which);
            QVERIFY2(fresh.seek(middle)->buffers == atMiddle, which);
            for (const Direction direction : {Direction::Forward, Direction::Back}) {
                Cursor cursor = advanced(fresh, middle, direction == Direction::Forward ? -25 : 25);
                while (cursor != middle)
                    fresh.seek(cursor = stepped(fresh, cursor, Unit::Pixel, direction));
                QVERIFY2(fresh.seek(cursor)->buffers == atMiddle, which);
            }
        }
    }

    void batchesGiveTheBitsOfTrianglesDrawnAlone_data() { everyWayThereGivesTheSameBits_data(); }

    void batchesGiveTheBitsOfTrianglesDrawnAlone()
    {
        QFETCH(const qint64, target);
        QFETCH(const int, threads);
        const ThreadLimit limit(threads);
        hwy::SetSupportedTargetsForTest(target);
        for (int seed = 30 * threads; seed < 30 * threads + 30; ++seed) {
            const Scene scene = crowdedScene(seed);
            Timeline timeline(filmOf(scene));
            // An observer makes the kernel take each primitive alone, with no shortcut.
            std::int64_t fragments = 0;
            std::int64_t passed = 0;
            const Observer observer{.fragment = [&](const FragmentRecord &fragment) {
                fragments += fragment.number == fragments ? 1 : 0;
                passed += fragment.outcome == Outcome::Pass ? 1 : 0;
            }};
            Framebuffer alone(scene.attachments(), scene.canvas.region());
            restoreRows(alone, scene.canvas.region(), nullptr);
            Replay{.frame = *timeline.frame(0), .observer = &observer}.run(alone, scene.canvas.region());

            QCOMPARE(timeline.frame(0)->fragmentCount(), fragments);
            QCOMPARE(timeline.finished(0)->end->passed, passed);
            QVERIFY2(timeline.finished(0)->end->buffers == alone, QByteArray::number(seed));
        }
    }

    void steppingEveryPixelEqualsTheWholeFrame()
    {
        for (int seed = 0; seed < 25; ++seed) {
            const Scene scene = randomFullScene(seed);
            Timeline timeline(filmOf(scene));
            const auto fragments = fragmentsOf(scene);
            const Frame &frame = *timeline.frame(0);
            QCOMPARE(frame.fragmentCount(), std::ssize(fragments));
            std::int64_t passed = 0;
            for (std::int64_t step = 0; step < frame.lastStep(); ++step) {
                const SnapshotPtr now = timeline.seek({0, step});
                if (const Stop stop = frame.stopAt(step); stop.pixel) {
                    const FragmentRecord &fragment = fragments[stop.fragment];
                    QVERIFY(fragment.step == step && fragment.pixel == stop.pixel &&
                            fragment.primitive == stop.primitive);
                    QCOMPARE(frame.stepOfFragment(stop.fragment), step);
                    QCOMPARE(now->buffers.sample(*stop.pixel), fragment.after);
                    passed += fragment.outcome == Outcome::Pass ? 1 : 0;
                }
                QCOMPARE(now->passed, passed);
            }
            QVERIFY(timeline.seek({0, frame.lastStep() - 1})->buffers ==
                    plainRender(scene, timeline.endOf(0)));
        }
    }

    void checkpointsChangeNothing()
    {
        // Large enough for several checkpoints, with chunks of many primitives.
        const Scene scene =
            sceneFrom("canvas: {width: 400, height: 300}\ncamera: {eye: [0, 1, 2]}\nlights: {direction: [0, "
                      "-1, -1]}\nmeshes: {t: {shape: torus, samples: [120, 60], color: [1, 0.5, 0, 0.5]}}\n"
                      "frame: [{clear: {color: navy, depth: 1}}, {set: {blend: alpha}}, {draw: t}, {draw: "
                      "{mesh: t, rotate: [80, 0, 0]}}]");
        Timeline timeline(filmOf(scene));
        Dice dice(1);
        for (int jump = 0; jump < 40; ++jump) {
            const Cursor cursor = randomCursor(timeline, dice);
            QVERIFY(timeline.seek(cursor)->buffers == plainRender(scene, cursor));
        }
    }

    void historyAgreesWithTheTrace()
    {
        int compared = 0;
        for (int seed = 0; seed < 80; ++seed) {
            const Scene scene = randomFullScene(seed);
            Timeline timeline(filmOf(scene));
            Dice dice(seed);
            const int frame = scene.animation.frames - 1;
            const Pixel pixel{dice.between(0, scene.canvas.width - 1),
                              dice.between(10, scene.canvas.height - 10)};
            std::vector<std::pair<FragmentRecord, std::optional<FragmentId>>> traced;
            trace(timeline, frame, scene.canvas.region(),
                  [&](const Frame &, const FragmentRecord &fragment, std::optional<FragmentId> storedBy) {
                      if (fragment.pixel == pixel)
                          traced.emplace_back(fragment, storedBy);
                  });
            const PixelHistory history = historyOf(timeline, frame, pixel);
            QCOMPARE(std::ranges::count_if(history.events, &PixelEvent::isFragment), std::ssize(traced));
            for (const auto &[fragment, storedBy] : traced) {
                const PixelEvent &event = *history.latest(fragment.step);
                QVERIFY(event.number == fragment.number && event.depth == fragment.depth &&
                        event.outcome == fragment.outcome && event.before == fragment.before &&
                        event.after == fragment.after);
                QCOMPARE(history.drawThatStored(event),
                         storedBy ? std::optional(storedBy->draw) : std::nullopt);
                ++compared;
            }
        }
        QVERIFY(compared > 40);
    }
};

ZSTEP_TEST(SameBitsTest)
#include "SameBitsTest.moc"
