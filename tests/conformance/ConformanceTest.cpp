// The engine against Mesa's llvmpipe, on seeded random scenes.
#include "Mesa.h"
#include "Scenes.h"

#include <QTest>

using namespace zstep;

namespace {

struct Tally {
    qint64 pixels = 0;
    qint64 covered = 0;
    qint64 different = 0;
    qint64 stackedRounding = 0;
};

/// Each renderer rounds to 8 bits after every blend, and llvmpipe also rounds the factors, so the two may
/// drift apart by one more 255th for each blend on top of the first.
bool isStackedRounding(Timeline &timeline, Pixel pixel, Rgb ours, Rgb theirs)
{
    const auto blends =
        std::ranges::count_if(historyOf(timeline, 0, pixel).events, [&](const PixelEvent &event) {
            return event.isFragment() && event.wroteColor &&
                   timeline.frame(0)->draws()[event.primitive.draw].state.blend != Blend::None;
        });
    return !colorsDiffer(ours, theirs, 1 + static_cast<int>(blends));
}

void compare(Mesa &mesa, const Scene &scene, double depthTolerance, Tally &tally)
{
    mesa.load(scene, 4);
    mesa.draw();
    const Mesa::Result theirs = mesa.read();
    Timeline timeline(scene, Tallies::On);
    const SnapshotPtr ours = timeline.finished(0)->end;
    for (int i = 0; i < std::ssize(theirs.colors); ++i) {
        const Pixel pixel{i % scene.canvas.width, i / scene.canvas.width};
        const Sample sample = ours->buffers.sample(pixel);
        ++tally.pixels;
        tally.covered += ours->buffers.at(Layer::Tests, pixel) > 0 ? 1 : 0;
        if (std::abs(scene.canvas.format.decode(sample.depth) - theirs.depths[i]) > depthTolerance ||
            sample.stencil != theirs.stencil[i])
            ++tally.different;
        else if (colorsDiffer(sample.color, theirs.colors[i]))
            ++(isStackedRounding(timeline, pixel, sample.color, theirs.colors[i]) ? tally.stackedRounding
                                                                                  : tally.different);
    }
}

} // namespace

class ConformanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pixelSpaceScenesDifferOnlyByRounding()
    {
        Tally tally;

        for (int seed = 0; seed < 1000; ++seed) {
            const Scene scene = randomTriangleScene(seed);
            compare(m_mesa, scene, scene.canvas.format.bits == 16 ? 1.01 / 65535 : 1e-5, tally);
            QVERIFY2(tally.different == 0,
                     qPrintable(QStringLiteral("seed %1: %2 pixels").arg(seed).arg(tally.different)));
        }
        qInfo() << tally.pixels << "pixels," << tally.covered << "covered," << tally.stackedRounding
                << "past 2/255 under stacked blends";
        QVERIFY(tally.covered > tally.pixels / 4);

        QVERIFY(tally.stackedRounding < tally.pixels / 10'000);
    }

    void perspectiveScenesDifferInAtMostOnePixelInAThousand()
    {
        Tally tally;
        for (int seed = 0; seed < 200; ++seed)
            compare(m_mesa, randomPerspectiveScene(seed), 1e-3, tally);
        qInfo() << tally.pixels << "pixels," << tally.covered << "covered,"
                << tally.different + tally.stackedRounding << "different";
        QVERIFY(tally.covered > tally.pixels / 4);
        QVERIFY(tally.different + tally.stackedRounding <= tally.pixels / 1000);
    }

private:
    Mesa m_mesa;
};

QTEST_APPLESS_MAIN(ConformanceTest)
#include "ConformanceTest.moc"
