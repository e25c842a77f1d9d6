// Frames of several passes, made by hand, with no lesson or scene behind them.

#include "Navigation.h"
#include "Scenes.h"
#include "Suite.h"

#include <numeric>
#include <set>

using namespace zstep;

namespace {

ClipDraw quad(double width, double height, const std::array<double, 4> &depths)
{
    return {.geometry = std::make_shared<const Geometry>(
                Geometry{.positions = {{0, 0, depths[0]},
                                       {width, 0, depths[1]},
                                       {0, height, depths[2]},
                                       {width, height, depths[3]}},
                         // Upside down, so that each band reads rows that another has drawn.
                         .uvs = {{0, 1}, {1, 1}, {0, 0}, {1, 0}},
                         .triangles = {{0, 1, 2}, {2, 1, 3}}})};
}

/// The first pass draws a slope, and in later frames a flat wall through it. The second shows its depths as
/// greys, at half the size, under a pane that builds up from frame to frame.
class DepthViewer : public Film
{
public:
    explicit DepthViewer(int height) : m_height(height) {}

    int frameCount() const override { return 3; }

    std::vector<Pass> passesOf(int frame, Cancel) const override
    {
        std::vector<Pass> passes(2);
        passes[0].attachments = {.width = m_height / 4, .height = m_height, .format = {16, false}};
        passes[0].add(Clear{.depth = 1});
        passes[0].add(quad(m_height / 4.0, m_height, {0, 0, 1, 1}));
        if (frame > 0)
            passes[0].add(quad(m_height / 4.0, m_height, {0.6, 0.6, 0.6, 0.6}));

        passes[1].attachments = {.width = m_height / 8 + 4, .height = m_height / 3};
        ClipDraw pane = quad(m_height, m_height, {0.9, 0.9, 0.9, 0.9});
        pane.color = {1, 0, 0, 0.5};
        pane.state = {.depthWrite = false, .blend = Blend::Alpha};
        passes[1].add(std::move(pane));
        ClipDraw viewer = quad(m_height / 8.0, m_height / 3.0, {0.5, 0.5, 0.5, 0.5});
        viewer.texture = {0, Texture::Buffer::Depths};
        viewer.name = "viewer";
        passes[1].add(std::move(viewer));
        return passes;
    }

private:
    int m_height;
};

/// On one thread, with no checkpoint or band, and every fragment through the plain loop.
Framebuffer plainlyUpTo(const std::shared_ptr<const Film> &film, Cursor cursor)
{
    const Frame frame(film, cursor.frame);
    const std::size_t pass = frame.passAt(cursor.step);
    const Attachments &attachments = frame.passes()[pass].attachments;
    Framebuffer buffers(attachments, attachments.region());
    restoreRows(buffers, attachments.region(), nullptr);
    const Observer observer{.block = [](const FragmentBlock &, PrimitiveRef) {}};
    for (int earlier = 0; pass == frame.lastPass() && earlier < cursor.frame; ++earlier)
        Replay{.frame = Frame(film, earlier), .observer = &observer}.run(buffers, attachments.region());
    Replay{.frame = frame, .pass = pass, .endStep = cursor.step + 1, .observer = &observer}.run(
        buffers, attachments.region());
    return buffers;
}

} // namespace

class PassesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPassReadsTheDepthsOfTheOneBefore()
    {
        Timeline timeline(std::make_shared<const DepthViewer>(120));
        for (const int frame : {0, 1}) {
            const SnapshotPtr end = timeline.finished(frame)->end;
            for (int y = 0; y < 40; ++y) {
                // Row y's centre falls in row 118 - 3y of the first pass, where the slope's depth is its
                // height.
                const double depth = std::min((118.5 - 3 * y) / 120, frame > 0 ? 0.6 : 1);
                QCOMPARE(end->buffers.at(Layer::Render, {7, y}), 0x010101 * std::lround(depth * 255));
            }
            // Beside the viewer, the pane has been blended once in each frame.
            QCOMPARE(end->buffers.at(Layer::Render, {17, 9}), frame == 0 ? 0x800000 : 0xc00000);
        }
        // The slope, the wall where it is nearer, the pane beside the viewer, and the viewer.
        QCOMPARE(timeline.finished(1)->end->passed, 30 * 120 + 30 * 48 + 4 * 40 + 15 * 40);
        const auto &byChunk = timeline.finished(1)->passesByChunk;
        QCOMPARE(std::reduce(byChunk.begin(), byChunk.end()), timeline.finished(1)->end->passed);
    }

    void steppingThroughBothPassesGivesTheSameBits()
    {
        const auto film = std::make_shared<const DepthViewer>(48);
        Timeline timeline(film);
        for (const Direction direction : {Direction::Forward, Direction::Back}) {
            const bool forward = direction == Direction::Forward;
            const Cursor last = forward ? timeline.endOf(2) : Cursor{};
            for (Cursor cursor = forward ? Cursor{} : timeline.endOf(2); cursor != last;) {
                cursor = stepped(timeline, cursor, Unit::Pixel, direction);
                QVERIFY(timeline.seek(cursor)->buffers == plainlyUpTo(film, cursor));
            }
        }
    }

    void seekingPastCheckpointsGivesTheSameBits()
    {
        const auto film = std::make_shared<const DepthViewer>(1920);
        Timeline timeline(film);
        Dice dice(1);
        std::set<std::size_t> passesMet;
        for (int jump = 0; jump < 40; ++jump) {
            const Cursor cursor{1, dice.between(0, static_cast<int>(timeline.frame(1)->lastStep()))};
            passesMet.insert(timeline.frame(1)->passAt(cursor.step));
            QVERIFY(timeline.seek(cursor)->buffers == plainlyUpTo(film, cursor));
        }
        QCOMPARE(passesMet.size(), 2U);
    }

    void aHistoryInEitherPassAgreesWithTheBuffers()
    {
        Timeline timeline(std::make_shared<const DepthViewer>(120));
        for (const std::size_t pass : {0, 1}) {
            for (const Pixel pixel : {Pixel{0, 0}, Pixel{7, 20}, Pixel{14, 39}}) {
                const PixelHistory history = historyOf(timeline, 2, pixel, pass);
                QCOMPARE(std::ranges::count_if(history.events, &PixelEvent::isFragment), 2);
                for (const PixelEvent &event : history.events) {
                    QCOMPARE(timeline.frame(2)->passAt(event.step), pass);
                    QCOMPARE(timeline.seek({2, event.step - 1})->buffers.sample(pixel), event.before);
                    QCOMPARE(timeline.seek({2, event.step})->buffers.sample(pixel), event.after);
                }
            }
        }
        const auto cursor =
            locate(timeline, {.action = Action::Draw, .frame = 2, .mesh = "viewer", .pixel = Pixel{7, 20}});
        QCOMPARE(cursor->step, historyOf(timeline, 2, {7, 20}).events.back().step);
    }
};

ZSTEP_TEST(PassesTest)
#include "PassesTest.moc"
