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
    qint64 closeCalls = 0; ///< Different, but only because rounding decided a test the other way.
};

/// Whether some test at this pixel was within rounding of going the other way.
bool hasCloseCall(Timeline &timeline, Pixel pixel, double depthTolerance)
{
    const DepthFormat format = timeline.scene().canvas.format;
    const PixelHistory history = historyOf(timeline, 0, pixel);
    return std::ranges::any_of(history.events, [&](const PixelEvent &event) {
        if (!event.isFragment())
            return false;
        const RenderState &state = timeline.frame(0)->draws()[event.primitive.draw].state;
        // Two flat surfaces at one depth must tie in both renderers.
        const bool exactTie = event.depth == event.before.depth && event.snapError == 0;
        return (state.alphaTest > 0 && std::abs(event.color.a - state.alphaTest) < 1e-5) ||
               (state.depthTest && !exactTie &&
                std::abs(format.decode(event.depth) - format.decode(event.before.depth)) <=
                    2 * depthTolerance);
    });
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
        if (colorsDiffer(sample.color, theirs.colors[i]) ||
            std::abs(scene.canvas.format.decode(sample.depth) - theirs.depths[i]) > depthTolerance ||
            sample.stencil != theirs.stencil[i]) {
            const bool close = hasCloseCall(timeline, pixel, depthTolerance);
            ++(close ? tally.closeCalls : tally.different);
            if (!close && !scene.camera)
                qWarning("(%d, %d): %06x %.7f %d against %06x %.7f %d", pixel.x, pixel.y, sample.color,
                         scene.canvas.format.decode(sample.depth), sample.stencil,
                         theirs.colors[i] & 0xffffff, theirs.depths[i], theirs.stencil[i]);
        }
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
        qint64 known = 0;
        for (int seed = 0; seed < 1000; ++seed) {
            const Scene scene = randomTriangleScene(seed);
            compare(m_mesa, scene, scene.canvas.format.bits == 16 ? 1.01 / 65535 : 1e-5, tally);
            if (tally.different > std::exchange(known, tally.different))
                qWarning() << "in seed" << seed;
        }
        qInfo() << tally.pixels << "pixels," << tally.covered << "covered," << tally.closeCalls
                << "decided by rounding";
        QVERIFY(tally.covered > tally.pixels / 4);
        QCOMPARE(tally.different, 0);
        QVERIFY(tally.closeCalls < tally.pixels / 10'000);
    }

    void perspectiveScenesDifferInAtMostOnePixelInAThousand()
    {
        Tally tally;
        for (int seed = 0; seed < 200; ++seed)
            compare(m_mesa, randomPerspectiveScene(seed), 1e-3, tally);
        qInfo() << tally.pixels << "pixels," << tally.covered << "covered,"
                << tally.different + tally.closeCalls << "different";
        QVERIFY(tally.covered > tally.pixels / 4);
        QVERIFY(tally.different + tally.closeCalls <= tally.pixels / 1000);
    }

private:
    Mesa m_mesa;
};

QTEST_APPLESS_MAIN(ConformanceTest)
#include "ConformanceTest.moc"
