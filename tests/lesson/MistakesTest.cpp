// A small rasterizer of the kind that students write makes each usual mistake, and zstep must name it.
#include "Mistakes.h"
#include "Scenes.h"
#include "Suite.h"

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
    Timeline timeline(filmOf(assignment()));
    return differingPixels(given, outputOf(timeline, 0), sceneOf(timeline).canvas.format, {}).size();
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
};

ZSTEP_TEST(MistakesTest)
#include "MistakesTest.moc"
