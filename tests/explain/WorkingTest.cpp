// The working: its numbers against arithmetic by hand, and against what the rasterizer really drew.
#include "History.h"
#include "LessonFile.h"
#include "Suite.h"
#include "TypedNumber.h"
#include "WorkingText.h"

#include <QTest>

using namespace zstep;

namespace {

QStringList workingLines(const QString &yaml, Phase phase = Phase::Told)
{
    const Lesson lesson = parseLesson("zstep: 1\n" + yaml, "working.yaml");
    return workingIn(stillOf(lesson, 0, phase, {})).value().inWords().split(u'\n');
}

/// The corners, mixed as the working says, give what was drawn.
bool accountsFor(const DrawCall &draw, const FragmentRecord &fragment)
{
    const Working working = workingOf(draw, fragment.primitive.index, fragment.pixel);
    const DepthFormat format = draw.canvas.format;
    const double biased = working.depth + working.bias;
    const double drawn = format.decode(fragment.depth);
    const double step = format.isFloat() ? std::abs(drawn) * 1.2e-7 + 1e-12 : 1.0 / format.steps();
    if (std::abs((draw.canvas.clampsDepth ? std::clamp(biased, 0.0, 1.0) : biased) - drawn) > 0.51 * step)
        return false;
    if (!working.shares)
        return true;

    double depth = 0;
    double distance = 0;
    glm::dvec4 color(0);
    for (std::size_t index = 0; const Working::Corner &corner : working.corners) {
        depth += working.weights.value_or(AtCorners{})[index] *
                 (working.reciprocal ? 1 / corner.depth : corner.depth);
        distance += (*working.shares)[index] * corner.clip.distance;
        color += (*working.shares)[index++] * glm::dvec4(corner.color);
    }
    const double mixed = !working.weights     ? draw.projection.depthAt(distance)
                         : working.reciprocal ? 1 / depth
                                              : depth;
    return std::abs(mixed - working.depth) <= 1e-8 * std::max(1.0, std::abs(mixed)) &&
           glm::distance(glm::clamp(color, 0.0, 1.0), glm::dvec4(fragment.color)) < 0.002;
}

} // namespace

class WorkingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itAccountsForTheFragmentsOfEveryPage()
    {
        std::int64_t checked = 0;
        for (const QString &path : lessonFilesIn(builtInFolder())) {
            const Lesson lesson = openLesson(path);
            for (const Page &page : lesson.pages) {
                Timeline timeline(filmOf(page.scene.scene));
                const Frame &frame = *timeline.frame(0);
                const Region canvas = frame.screen().region();
                int wrong = 0;
                for (const int y : {canvas.bottom / 3, canvas.bottom / 2, canvas.bottom * 7 / 8})
                    observeRegion(timeline, 0, {0, y, canvas.right, y + 1},
                                  {.fragment = [&](const FragmentRecord &each) {
                                      wrong += accountsFor(frame.draws()[each.primitive.draw], each) ? 0 : 1;
                                      ++checked;
                                  }});
                QVERIFY2(wrong == 0, qPrintable(lesson.id + u' ' + page.id));
            }
        }
        QVERIFY(checked > 100'000);
    }

    void aFlatTriangleReadsAsByHand()
    {
        QCOMPARE(workingLines("canvas: {depth-format: d4}\n"
                              "meshes: {a: {vertices: [[2.5, 9.5, 0.1], [14.5, 9.5, 0.9], [6.5, 1.5, 0.62]], "
                              "colors: [red, lime, blue]}}\n"
                              "frame: [{draw: {mesh: a, set: {depth-bias: {constant: -1}}}}]\n"
                              "pages: [{id: p, at: {pixel: [6, 7]}}]")
                     .mid(1, 7),
                 (QStringList{
                     "on screen: (2.5, 9.5, 0.1)  (14.5, 9.5, 0.9)  (6.5, 1.5, 0.62)",
                     "weight: 0.5  0.25  0.25  = 1", "depth: 0.5 × 0.1  + 0.25 × 0.9  + 0.25 × 0.62  = 0.43",
                     "bias: 0.43 − 0.0667 ≈ 0.3633", "rounded: 0.3633 × 15 ≈ 5.5 → step 5, which is 0.333",
                     "colour: (1, 0, 0)  (0, 1, 0)  (0, 0, 1)",
                     "mixed: 0.5 × (1, 0, 0)  + 0.25 × (0, 1, 0)  + 0.25 × (0, 0, 1)  = (0.5, 0.25, 0.25)"}));
    }

    /// By the matrices of Direct3D's right-handed look-at and perspective.
    void aCornerGoesThroughTheCameraAsInAnApi()
    {
        QCOMPARE(workingLines("canvas: {width: 32, height: 16}\n"
                              "camera: {eye: [5, 0, 0], fov-y: 90, near: 2, far: 10}\n"
                              "meshes: {a: {vertices: [[0, 1, -1], [0, -2, 2], [0, -2, -2]]}}\n"
                              "frame: [{draw: {mesh: a, scale: 2, translate: [1, 0, 0]}}]\n"
                              "pages: [{id: p, at: {draw: a}, corner: p, line: screen}]")
                     .mid(1, 6),
                 (QStringList{"model: (0, 1, −1)", "world: (1, 2, −2)", "view: (2, 2, −4)",
                              "clip: (1, 2, 2.5, 4)", "÷ w: (0.25, 0.5, 0.625)", "on screen: (20, 4)"}));
    }

    void anOpenQuestionStopsItShortOfTheAnswer()
    {
        const QStringList lines =
            workingLines("meshes: {a: {vertices: [[2.5, 9.5, 0.1], [14.5, 9.5, 0.9], [6.5, 1.5, 0.5]]}}\n"
                         "pages: [{id: p, at: {pixel: [9, 7]}, given: working, corner: q, predict: weight}]",
                         Phase::Asked);
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[2], "weight: ?  ?  ?  = 1");
    }
};

ZSTEP_TEST(WorkingTest)
#include "WorkingTest.moc"
