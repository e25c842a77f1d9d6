// A small rasterizer of the kind that students write makes each usual mistake, and zstep must name it.
#include "Mistakes.h"
#include "Scenes.h"

#include <QTest>

#include <glm/geometric.hpp>

using namespace zstep;

namespace {

constexpr int width = 40;
constexpr int height = 30;

/// Two triangles that cross, and two that tie, seen from the origin with a 90° view.
Scene assignment()
{
    return sceneFrom("canvas: {width: 40, height: 30, depth-format: d32f}\ncamera: {eye: [0, 0, 0], target: "
                     "[0, 0, -1], fov-y: 90, near: 1, far: 20}\nmeshes:\n"
                     " a: {vertices: [[-2.03, -1.07, -2], [-1.91, 1.53, -2], [7.1, 0.4, -9]], color: red}\n"
                     " b: {vertices: [[-3.1, -3.3, -4], [2.9, -2.2, -4], [0.3, 3.1, -4]], color: lime}\n"
                     " c: {vertices: [[-1.2, -3.6, -4], [4.3, -3.1, -4], [2.2, 1.3, -4]], color: blue}\n");
}

bool passes(double incoming, double stored, std::optional<Mistake> mistake)
{
    if (mistake == Mistake::NoDepthTest)
        return true;
    return mistake == Mistake::ReversedComparison ? incoming >= stored
           : mistake == Mistake::OtherTieRule     ? incoming < stored
                                                  : incoming <= stored;
}

Output studentsOutput(std::optional<Mistake> mistake)
{
    constexpr std::size_t pixels = std::size_t{width} * height;
    Output output{width, std::vector<Rgb>(pixels),
                  std::vector<double>(pixels, mistake == Mistake::WrongClearValue ? 0.83 : 1)};
    const double centre = mistake == Mistake::HalfPixelOffset ? 0 : 0.5;
    const auto cross = [](glm::dvec2 a, glm::dvec2 b) { return a.x * b.y - a.y * b.x; };
    for (const Mesh &mesh : assignment().meshes) {
        std::array<glm::dvec2, 3> at{};
        glm::dvec3 distances(0);
        for (int i = 0; i < 3; ++i) {
            const glm::dvec3 &p = mesh.geometry->positions[i];
            distances[i] = -p.z;
            at[i] = glm::round(glm::dvec2(20 - 15 * p.x / p.z, 15 + 15 * p.y / p.z) * 256.0) / 256.0;
        }
        for (int i = 0; i < width * height; ++i) {
            const auto [y, x] = std::div(i, width);
            // A hair to the right, and less down, is the top-left rule.
            const glm::dvec2 p(x + centre + 1e-8, y + centre + 1e-11);
            const glm::dvec3 weights = glm::dvec3(cross(at[1] - p, at[2] - p), cross(at[2] - p, at[0] - p),
                                                  cross(at[0] - p, at[1] - p)) /
                                       cross(at[1] - at[0], at[2] - at[0]);
            if (std::min({weights.x, weights.y, weights.z}) < 0)
                continue;
            const double distance = mistake == Mistake::ScreenLinearDistance
                                        ? glm::dot(weights, distances)
                                        : 1 / glm::dot(weights, 1.0 / distances);
            const double depth = static_cast<float>(20.0 / 19 * (1 - 1 / distance));
            const int index = mistake == Mistake::UpsideDown ? (height - 1 - y) * width + x : i;
            if (!passes(depth, output.depths[index], mistake))
                continue;
            output.colors[index] =
                static_cast<Rgb>(mesh.color.r * 0xff0000 + mesh.color.g * 0xff00 + mesh.color.b * 0xff);
            if (mistake != Mistake::NoDepthWrite)
                output.depths[index] = depth;
        }
    }
    return output;
}

std::size_t differences(const Output &given)
{
    Timeline timeline(assignment());
    return differingPixels(given, outputOf(timeline, 0), timeline.scene().canvas.format, {}).size();
}

} // namespace

class MistakesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRightRasterizerHasNoDifferences() { QCOMPARE(differences(studentsOutput(std::nullopt)), 0U); }

    void eachUsualMistakeIsNamed()
    {
        for (int number = 0; number <= static_cast<int>(Mistake::ScreenLinearDistance); ++number) {
            const auto mistake = static_cast<Mistake>(number);
            const Output given = studentsOutput(mistake);
            const auto named = mistakesBehind(given, assignment(), 0, {});
            // Never writing a depth leaves the same buffers as never testing one.
            const auto expected = mistake == Mistake::NoDepthWrite
                                      ? std::vector{Mistake::NoDepthTest, mistake}
                                      : std::vector{mistake};
            QVERIFY2(differences(given) > 0 && named == expected, QByteArray::number(number));
        }
    }

    void anUnusualMistakeIsNotGivenAName()
    {
        Output given = studentsOutput(std::nullopt);
        given.depths[5] = std::nan("");
        QCOMPARE(differences(given), 1U);
        QVERIFY(mistakesBehind(given, assignment(), 0, {}).empty());
    }

    void gridsReadAsProgramsAndSpreadsheetsWriteThem()
    {
        const Folder folder;
        const Canvas canvas{2, 2};
        const std::vector<double> depths{0.25, 1, 0.5, 0};
        for (const char *text : {"0.25 1\n0.5 0", "\uFEFF0.25,1,\r\n.5,0,\r\n\r\n", "0,25;1\n0,5;0\n",
                                 "0,25\t1\n0,5\t0\n", "\"0,25\",1\n\"0,5\",0\n", "sep=;\n０．２５;1\n0.5;0",
                                 "# depths\n[[2.5e-01, 1. ],\n [5e-1, 0]]\n"})
            QCOMPARE(readDepths(folder.write("d.csv", text), canvas), depths);
        const std::array<float, 4> bottomFirst{0.5F, 0, 0.25F, 1};
        const QByteArray floats(reinterpret_cast<const char *>(bottomFirst.data()), sizeof bottomFirst);
        QCOMPARE(readDepths(folder.write("d.pfm", "Pf\r\n2 2\r\n-1.0\r\n" + floats), canvas), depths);
        QCOMPARE(
            readColors(folder.write("c.ppm", "P3\n2 2\n255\n255 0 0  0 255 0\n0 0 255  1 2 3\n"), canvas),
            (std::vector<Rgb>{0xff0000, 0x00ff00, 0x0000ff, 0x010203}));
        for (const QByteArray &bad :
             QByteArrayList{"x,y\n0,1\n1,0", "0,25,1\n0,5,0", "0 1", "#N/A,1\n0,1\n1,0", "nan 1\n0 1",
                            "Pf\n2 2\n-1.0\n" + floats.chopped(1)})
            QVERIFY_THROWS_EXCEPTION(BadInput, readDepths(folder.write("bad", bad), canvas));
    }
};

QTEST_GUILESS_MAIN(MistakesTest)
#include "MistakesTest.moc"
