// The engine against Mesa's llvmpipe, on seeded random scenes.
#include "Mesa.h"
#include "Scenes.h"
#include "Standing.h"
#include "Suite.h"

#include <QTest>
#include <hwy/targets.h>

using namespace zstep;

namespace {

struct Tally {
    qint64 pixels = 0;
    qint64 covered = 0;
    qint64 different = 0;
    qint64 stackedRounding = 0;
    /// The fragments that each kernel has drawn, and under no number those of the plain loop.
    std::map<std::optional<unsigned>, qint64> byKernel;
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

/// Each way of drawing the frame is held against Mesa's: the kernels with tallies and without, and the plain
/// loop.
void compare(const std::shared_ptr<const Film> &film, const Mesa::Result &theirs, double depthTolerance,
             Tally &tally)
{
    Timeline timeline(film, Tallies::On);
    const Frame &frame = *timeline.frame(0);
    const Attachments &screen = frame.screen();
    const Framebuffer &tallied = timeline.finished(0)->end->buffers;
    const std::vector<std::int64_t> fragments = fragmentsByDraw(frame);
    const Observer observer{.block = [](const FragmentBlock &, PrimitiveRef) {}};
    const std::function<void(const FragmentBlock &)> listener;

    for (const auto &[tallies, observed] :
         {std::pair(Tallies::Off, false), {Tallies::On, false}, {Tallies::Off, true}}) {
        Framebuffer ours(screen, screen.region(), tallies);
        restoreRows(ours, screen.region(), nullptr);
        Replay{.frame = frame, .observer = observed ? &observer : nullptr}.run(ours, screen.region());
        for (std::size_t draw = 0; draw < fragments.size(); ++draw)
            tally.byKernel[kernelFor(frame.draws()[draw], {ours, {}, observed ? &listener : nullptr})] +=
                fragments[draw];

        for (int i = 0; i < std::ssize(theirs.colors); ++i) {
            const Pixel pixel{i % screen.width, i / screen.width};
            const Sample sample = ours.sample(pixel);
            ++tally.pixels;
            tally.covered += tallied.at(Layer::Tests, pixel) > 0 ? 1 : 0;
            if (std::abs(screen.format.decode(sample.depth) - theirs.depths[i]) > depthTolerance ||
                sample.stencil != theirs.stencil[i])
                ++tally.different;
            else if (colorsDiffer(sample.color, theirs.colors[i]))
                ++(isStackedRounding(timeline, pixel, sample.color, theirs.colors[i]) ? tally.stackedRounding
                                                                                      : tally.different);
        }
    }
}

void compare(Mesa &mesa, const Scene &scene, double depthTolerance, Tally &tally)
{
    mesa.load(scene, 4);
    mesa.draw();
    compare(filmOf(scene), mesa.read(), depthTolerance, tally);
}

/// Corners in and around the view volume, some of them behind the eye, under all the state that a pass has.
Mesa::ApiDraw randomApiDraw(Dice &dice, int side)
{
    const auto region = [&] {
        return Region{dice.between(0, 20), dice.between(0, 20), side - dice.between(0, 20),
                      side - dice.between(0, 20)};
    };
    Mesa::ApiDraw draw{.viewport = {.region = region(), .nearZ = dice.pick({-1.0, 0.0})},
                       .state = dice.state(true)};
    RenderState &state = draw.state;
    state.depthBias = {};
    state.frontFace = dice.pick({Winding::Clockwise, Winding::CounterClockwise});
    state.depthClamp = dice.oneIn(4);
    if (!state.depthClamp && dice.oneIn(2))
        std::tie(draw.viewport.nearDepth, draw.viewport.farDepth) =
            dice.pick<std::pair<double, double>>({{0.25, 0.5}, {1, 0}});
    if (dice.oneIn(2))
        state.scissor = region();
    if (dice.oneIn(2)) {
        state.blend = Blend::Other;
        state.otherBlend = {static_cast<Factor>(dice.between(0, 7)), static_cast<Factor>(dice.between(0, 7))};
    }
    if (state.stencil) {
        state.stencil->readMask = dice.pick({255, 1, 254});
        state.stencil->writeMask = dice.pick({255, 1, 0x0e});
        state.backStencil = dice.state(true).stencil;
    }
    for (int corner = 0; corner < 9; ++corner) {
        const double w = dice.oneIn(12) ? dice.real(-1, 0) : dice.real(0.5, 3);
        draw.corners.emplace_back(dice.real(-1.5, 1.5), dice.real(-1.5, 1.5), dice.real(-1.5, 1.5), w);
        draw.colors.push_back(dice.color());
    }
    return draw;
}

class ApiFilm : public Film
{
public:
    Attachments attachments;
    Clear clear;
    std::vector<Mesa::ApiDraw> draws;

    std::vector<Pass> passesOf(int, Cancel) const override
    {
        std::vector<Pass> passes(1);
        passes[0].attachments = attachments;
        passes[0].add(clear);
        for (const Mesa::ApiDraw &given : draws) {
            Geometry geometry{.colors = given.colors, .triangles = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}};
            ClipDraw draw{.state = given.state};
            for (const glm::dvec4 &corner : given.corners) {
                geometry.positions.emplace_back(corner);
                draw.ws.push_back(corner.w);
            }
            draw.geometry = std::make_shared<const Geometry>(std::move(geometry));
            placeInViewport(draw, given.viewport);
            passes[0].add(std::move(draw));
        }
        return passes;
    }
};

} // namespace

class ConformanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void pixelSpaceScenesDifferOnlyByRounding_data()
    {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << static_cast<qint64>(target);
    }

    void pixelSpaceScenesDifferOnlyByRounding()
    {
        QFETCH(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        Tally tally;

        for (int seed = 0; seed < 1000; ++seed) {
            Scene scene = randomTriangleScene(seed);
            // No lesson has floats with a stencil, but a pass may.
            if (scene.canvas.format.hasStencil && seed % 3 == 0)
                scene.canvas.format.bits = DepthFormat::floatBits;
            compare(m_mesa, scene, scene.canvas.format.bits == 16 ? 1.01 / 65535 : 1e-5, tally);
            QVERIFY2(tally.different == 0,
                     qPrintable(QStringLiteral("seed %1: %2 pixels").arg(seed).arg(tally.different)));
        }
        qInfo() << tally.pixels << "pixels," << tally.covered << "covered," << tally.stackedRounding
                << "past 2/255 under stacked blends";
        QVERIFY(tally.covered > tally.pixels / 4);

        QVERIFY(tally.stackedRounding < tally.pixels / 10'000);
        QVERIFY(tally.byKernel[std::nullopt] > 1000);
        for (unsigned kernel = 0; kernel < kernelCount; ++kernel)
            QVERIFY2(tally.byKernel[kernel] > 1000, QByteArray::number(kernel));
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

    void anotherProgramsDrawsDifferInAtMostOnePixelInAThousand()
    {
        Tally tally;
        for (int seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const Clear clear{dice.color(), 0.8, dice.pick({0, 1, 255})};
            const Scene blank{.canvas = {128, 128}, .commands = {clear}};
            const auto film = std::make_shared<ApiFilm>();
            film->attachments = blank.attachments();
            film->clear = clear;
            m_mesa.load(blank, 1);
            m_mesa.draw();
            for (int draw = 0; draw < 3; ++draw)
                m_mesa.drawOver(film->draws.emplace_back(randomApiDraw(dice, 128)));
            compare(film, m_mesa.read(), 1e-3, tally);
        }
        qInfo() << tally.pixels << "pixels," << tally.covered << "covered,"
                << tally.different + tally.stackedRounding << "different";
        QVERIFY(tally.covered > tally.pixels / 5);
        QVERIFY(tally.different + tally.stackedRounding <= tally.pixels / 1000);
    }

private:
    Mesa m_mesa;
};

ZSTEP_TEST(ConformanceTest)
#include "ConformanceTest.moc"
