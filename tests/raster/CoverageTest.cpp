// Which pixels a primitive covers. The expected pixels come from the Direct3D 9 and 11.3 specifications.
#include "Scenes.h"
#include "Suite.h"

#include <QTest>

using namespace zstep;
using Pixels = std::vector<Pixel>;

namespace {

Pixels covered(const QString &mesh)
{
    return pixelsOf(sceneFrom("canvas: {width: 16, height: 16}\nmeshes: {m: {" + mesh + "}}"));
}

QString polyline(std::initializer_list<QPointF> points)
{
    QStringList vertices;
    QStringList lines;
    for (const QPointF &point : points) {
        if (!vertices.isEmpty())
            lines << QStringLiteral("[%1, %2]").arg(vertices.size() - 1).arg(vertices.size());
        vertices << QStringLiteral("[%1, %2, 0.5]").arg(point.x()).arg(point.y());
    }
    return "vertices: [" + vertices.join(u',') + "], lines: [" + lines.join(u',') + "]";
}

} // namespace

class CoverageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void twoHalvesOfASquareCoverFifteenAndTenPixels()
    {
        const Pixels upper = covered("vertices: [[0, 0, 0], [5, 0, 0], [5, 5, 0]]");
        const Pixels lower = covered("vertices: [[0, 5, 0], [0, 0, 0], [5, 5, 0]]");
        QCOMPARE(upper.size(), 15U);
        QCOMPARE(lower.size(), 10U);
        QVERIFY(std::ranges::find_first_of(upper, lower) == upper.end());
    }

    void centresOnTopAndLeftEdgesAreCoveredInRowOrder()
    {
        QCOMPARE(covered("vertices: [[0.5, 0.5, 0], [2.5, 0.5, 0], [0.5, 2.5, 0]]"),
                 (Pixels{{0, 0}, {1, 0}, {0, 1}}));
        QCOMPARE(covered("vertices: [[2.5, 2.5, 0], [2.5, 0.5, 0], [0.5, 2.5, 0]]"), (Pixels{{1, 1}}));
    }

    void cornersSnapToTheNearest256th()
    {
        QCOMPARE(covered("vertices: [[0.5019, 0, 0], [1.4, 0.5, 0], [0.5019, 1, 0]]").size(), 1U);
        QCOMPARE(covered("vertices: [[0.5020, 0, 0], [1.4, 0.5, 0], [0.5020, 1, 0]]").size(), 0U);
    }

    void pointsAreUnitSquares()
    {
        QCOMPARE(covered("vertices: [[1.5, 1.5, 0], [3.5, 2, 0], [6, 1.5, 0], [9, 2, 0], [0, 0, 0]], points: "
                         "[0, 1, 2, 3, 4]"),
                 (Pixels{{1, 1}, {3, 1}, {5, 1}, {8, 1}}));
    }

    void linesFollowTheDiamondExitRule()
    {
        QCOMPARE(covered(polyline({{0.5, 0.5}, {1.5, 0.75}})), (Pixels{{0, 0}}));
        QCOMPARE(covered(polyline({{4, 2.5}, {8.5, 4}})), (Pixels{{4, 2}, {5, 2}, {6, 3}, {7, 3}}));
        QCOMPARE(covered(polyline({{0.5, 6}, {2.5, 4}, {4.5, 6}})), (Pixels{{0, 5}, {1, 4}, {2, 3}, {3, 4}}));
        QCOMPARE(covered(polyline({{6, 4.5}, {6, 5.5}, {6, 6.5}})), (Pixels{{5, 4}, {5, 5}}));
        QCOMPARE(covered(polyline({{11.5, 8}, {10.5, 8}, {9.5, 8}})), (Pixels{{11, 7}, {10, 7}}));
        QCOMPARE(covered(polyline({{6.5, 8}, {8.5, 10}, {6.5, 12}})),
                 (Pixels{{6, 7}, {7, 8}, {8, 9}, {7, 10}}));
        QCOMPARE(covered(polyline({{9, 11.5}, {8, 11.5}})), (Pixels{{8, 11}}));
        QCOMPARE(covered(polyline({{14, 4.5}, {14.5, 5}})), Pixels{});
    }

    void aLineThatLeavesTheCanvasKeepsItsSlope()
    {
        QCOMPARE(covered(polyline({{-99999.5, -99999.5}, {2.5, 2.5}})), (Pixels{{0, 0}, {1, 1}}));
    }

    void trianglesThatShareEdgesCoverEachPixelOnce()
    {
        // A fan around a point on the canvas, out to corners beyond it, some cut by the guard band.
        for (int seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const double grain = dice.pick({2, 4, 256, 1000});
            const auto snapped = [&](double value) { return std::round(value * grain) / grain; };
            Geometry fan{.positions = {{snapped(dice.real(0, 40)), snapped(dice.real(0, 40)), 0.5}}};
            constexpr std::uint32_t spokes = 12;
            for (std::uint32_t spoke = 0; spoke < spokes; ++spoke) {
                const double angle = (spoke + dice.real(0, 0.9)) * 2 * M_PI / spokes;
                const double reach = dice.pick({90.0, 120.0, 5e5, 3e7});
                fan.positions.push_back(fan.positions[0] + glm::dvec3(std::round(reach * std::cos(angle)),
                                                                      std::round(reach * std::sin(angle)),
                                                                      0));
                const std::uint32_t next = 1 + (spoke + 1) % spokes;
                fan.triangles.push_back(dice.oneIn(2) ? std::array{0U, spoke + 1, next}
                                                      : std::array{next, spoke + 1, 0U});
            }
            Scene scene{.canvas = {40, 40}, .meshes = {{"fan", std::make_shared<const Geometry>(fan)}}};
            scene.commands = defaultCommands(scene);
            std::vector<int> hits(1600);
            for (const Pixel pixel : pixelsOf(scene))
                ++hits[pixel.x + 40 * pixel.y];
            QVERIFY2(std::ranges::count(hits, 1) == 1600, qPrintable(QString::number(seed)));
        }
    }

    void aFrontFaceRunsCounterClockwiseInThePicture()
    {
        const QString scene = "meshes: {m: {vertices: [[0, 0, 0], [0, 5, 0], [5, 5, 0]]}}\nframe: [{set: "
                              "{cull: %1}}, {draw: m}]";
        QCOMPARE(pixelsOf(sceneFrom(scene.arg("back"))).size(), 10U);
        QCOMPARE(pixelsOf(sceneFrom(scene.arg("front"))).size(), 0U);
    }

    void depthOutsideZeroToOneIsClippedInPixelSpace()
    {
        // z = x / 8 - 0.5, so only 4 <= x < 12 is left.
        const Pixels pixels = covered("vertices: [[0, 0, -0.5], [16, 0, 1.5], [16, 1, 1.5], [0, 1, -0.5]], "
                                      "triangles: [[0, 1, 2], [0, 2, 3]]");
        QCOMPARE(pixels.size(), 8U);
        QCOMPARE(std::ranges::min(pixels, {}, &Pixel::x).x, 4);
    }

    void aWideFloorUnderATinyNearPlaneDrawsCorrectly()
    {
        // With a 90° view from height 1, the floor in row y lies at distance 100 / (y + 0.5 - 100).
        const Scene scene = sceneFrom("canvas: {width: 200, height: 200, depth-format: d32f}\n"
                                      "camera: {eye: [0, 1, 0], target: [0, 1, -1], fov-y: 90, near: 0.0001, "
                                      "far: 1000, depth: distance}\n"
                                      "meshes: {floor: {shape: plane}}\nframe: [{clear: {depth: 1000}}, "
                                      "{draw: {mesh: floor, scale: 100}}]");
        const auto fragments = fragmentsOf(scene);
        QCOMPARE(fragments.size(), 200U * 99);
        for (const FragmentRecord &fragment : fragments)
            QVERIFY(std::abs(scene.canvas.format.decode(fragment.depth) * (fragment.pixel.y - 99.5) / 100 -
                             1) < 1e-6);
    }
};

ZSTEP_TEST(CoverageTest)
#include "CoverageTest.moc"
