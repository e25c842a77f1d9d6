// A rasterizer written from the assignment's rules alone must agree with zstep.
#include "Assignment.h"
#include "LessonFile.h"
#include "Scenes.h"
#include "StudentOutput.h"
#include "Suite.h"

#include <QTest>
#include <QTextStream>

using namespace zstep;

namespace {

struct Corner {
    double x, y, depth, w;
    glm::dvec4 color;
};

class Student
{
public:
    explicit Student(const QByteArray &file)
    {
        QTextStream in(file);
        for (QString word; in >> word, !word.isEmpty();) {
            if (word == u"canvas") {
                in >> output.width >> m_height >> m_bits >> m_interpolation;
                output.colors.assign(static_cast<std::size_t>(output.width) * m_height, 0);
                output.depths.assign(output.colors.size(), 1);
            } else if (word == u"clear-color") {
                glm::dvec4 color;
                in >> color.r >> color.g >> color.b;
                std::ranges::fill(output.colors, packed(color));
            } else if (double depth = 0; word == u"clear-depth") {
                in >> depth;
                std::ranges::fill(output.depths, rounded(depth));
            } else if (word == u"state") {
                in >> m_func >> m_write >> m_blend;
            } else {
                std::array<Corner, 3> corners{};
                for (Corner &c : corners)
                    in >> c.x >> c.y >> c.depth >> c.w >> c.color.r >> c.color.g >> c.color.b >> c.color.a;
                draw(corners);
            }
        }
    }

    Output output;

private:
    static Rgb packed(const glm::dvec4 &color)
    {
        const glm::ivec4 bytes = glm::floor(glm::clamp(color, 0.0, 1.0) * 255.0 + 0.5);
        return bytes.r << 16 | bytes.g << 8 | bytes.b;
    }

    static double side(const Corner &a, const Corner &b, double x, double y)
    {
        return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    }

    double rounded(double depth) const
    {
        const double steps = std::exp2(m_bits) - 1;
        return m_bits == 32 ? static_cast<float>(depth)
                            : std::floor(std::clamp(depth, 0.0, 1.0) * steps + 0.5) / steps;
    }

    bool passes(double incoming, double stored) const
    {
        if (m_func == u"not-equal")
            return incoming != stored;
        return m_func == u"always" || m_func.contains(incoming < stored   ? "less"
                                                      : incoming > stored ? "greater"
                                                                          : "equal");
    }

    void draw(std::array<Corner, 3> corners)
    {
        if (side(corners[0], corners[1], corners[2].x, corners[2].y) < 0)
            std::swap(corners[1], corners[2]);
        const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
        const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
        for (int y = static_cast<int>(std::max(top, 0.0)); y < std::min<double>(bottom, m_height); ++y) {
            for (int x = static_cast<int>(std::max(left, 0.0)); x < std::min<double>(right, output.width);
                 ++x) {
                glm::dvec3 weights;
                bool inside = true;
                for (int i = 0; i < 3; ++i) {
                    const Corner &from = corners[(i + 1) % 3];
                    const Corner &to = corners[(i + 2) % 3];
                    weights[i] = side(from, to, x + 0.5, y + 0.5);
                    inside =
                        inside && (weights[i] > 0 ||
                                   (weights[i] == 0 && (to.y < from.y || (to.y == from.y && to.x > from.x))));
                }
                if (inside)
                    shade(y * output.width + x, corners, weights / (weights.x + weights.y + weights.z));
            }
        }
    }

    void shade(int at, const std::array<Corner, 3> &c, const glm::dvec3 &onScreen)
    {
        glm::dvec3 correct = onScreen / glm::dvec3(c[0].w, c[1].w, c[2].w);
        correct /= correct.x + correct.y + correct.z;
        const glm::dvec3 weights = m_interpolation == u"linear" ? onScreen : correct;
        const double depth = rounded(c[0].depth + weights.y * (c[1].depth - c[0].depth) +
                                     weights.z * (c[2].depth - c[0].depth));
        if (!passes(depth, output.depths[at]))
            return;
        if (m_write == 1)
            output.depths[at] = depth;
        const glm::dvec4 color = correct.x * c[0].color + correct.y * c[1].color + correct.z * c[2].color;
        const glm::dvec4 old = glm::dvec4(channelOf(output.colors[at], 0), channelOf(output.colors[at], 1),
                                          channelOf(output.colors[at], 2), 0) /
                               255.0;
        output.colors[at] = packed(
            m_blend == u"none" ? color : color * color.a + old * (m_blend == u"add" ? 1 : 1 - color.a));
    }

    int m_height = 0;
    int m_bits = 0;
    int m_write = 0;
    QString m_interpolation;
    QString m_func;
    QString m_blend;
};

QByteArray assignmentFor(const std::shared_ptr<const Scene> &scene)
{
    const Folder folder;
    FileSet files;
    Job job;
    exportAssignment(files, folder.path("a.txt"), scene, 0, job);
    files.commit();
    return folder.read("a-rules.txt").contains("zstep diff") ? folder.read("a.txt") : QByteArray();
}

} // namespace

class AssignmentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRulesGiveTheEnginesBuffers_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"draw-order", "coverage", "z-buffer", "intersecting-polygons",
                               "transparent-before-opaque", "painters-algorithm", "interpolation", "clipping",
                               "culling", "depth-conventions", "hud", "overdraw"})
            QTest::newRow(id) << id;
    }

    void theRulesGiveTheEnginesBuffers()
    {
        QFETCH(const QString, id);
        const Lesson lesson = openLesson(id);
        Timeline timeline(filmOf(lesson.scene));
        const Student student(assignmentFor(lesson.scene));
        QVERIFY(!student.output.colors.empty());
        QCOMPARE(
            differingPixels(student.output, outputOf(timeline, 0), lesson.scene->canvas.format, {}).size(),
            0U);
    }

    void aSceneBeyondTheRulesIsRefusedByName()
    {
        const Scene scene = sceneFrom("meshes: {a: {vertices: [[0, 0, 0], [4, 0, 0], [0, 4, 0]]}}\nframe: "
                                      "[{set: {alpha-test: 0.5}}, {draw: a}]");
        QVERIFY(problemIn([&] {
                    assignmentFor(std::make_shared<const Scene>(scene));
                })->message.contains("alpha-test"));
    }
};

ZSTEP_TEST(AssignmentTest)
#include "AssignmentTest.moc"
