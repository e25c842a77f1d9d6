// Students copy the Code tab, so the OpenGL listing of every built-in scene is compiled as it stands, and run
// on Mesa.
#include "ApiCode.h"
#include "History.h"
#include "LessonFile.h"
#include "ListingRun.h"
#include "Scenes.h"
#include "Suite.h"
#include "TruePicture.h"

#include <QLibrary>
#include <QProcess>
#include <QTest>

using namespace zstep;

struct Case {
    QString name;
    std::shared_ptr<const Scene> scene;
};

namespace {

std::vector<Case> everyScene()
{
    std::vector<Case> cases;
    const auto add = [&](const QString &name, const std::shared_ptr<const Scene> &scene) {
        if (std::ranges::none_of(cases, [&](const Case &known) { return *known.scene == *scene; }))
            cases.push_back({name, scene});
    };
    for (const QString &path : lessonFilesIn(builtInFolder())) {
        const Lesson lesson = openLesson(path);
        add(lesson.id, lesson.scene);
        for (const Page &page : lesson.pages) {
            add(lesson.id + u'/' + page.id, page.scene.scene);
            if (page.compare && page.compare->variant)
                add(lesson.id + u'/' + page.id + " A", page.compare->variant->scene);
            if (page.challenge)
                add(lesson.id + u'/' + page.id + " solved", page.challenge->solution.scene);
        }
    }
    const QString meshes = "meshes: {a: {vertices: [[1, 1, 0.3], [14, 2, 0.3], [3, 11, 0.3], [9, 0, 0.8], "
                           "[15, 9, 0.8], [2, 7, 0.8]], color: [1, 0, 0, 0.5]}, b: {vertices: [[0, 3, 0.5], "
                           "[16, 6, 0.5], [7, 12, 0.5]], color: lime}}\n";
    for (const auto &[name, rest] :
         {std::pair("sorted states", "sort: {by: triangle}\nframe: [{draw: {mesh: a, set: {blend: alpha, "
                                     "depth-test: false}}}, {draw: b}]"),
          std::pair("carried past an own state",
                    "animation: {frames: 3}\nframe: [{clear: {color: black, depth: 1}}, {draw: {mesh: b, "
                    "set: {blend: add}}}, {draw: a}, {set: {blend: alpha}}]")})
        add(name, std::make_shared<const Scene>(sceneFrom(meshes + rest)));
    return cases;
}

/// The scene without what the listing's comments say that no API has.
Scene asListed(Scene scene)
{
    if (DepthFormat &format = scene.canvas.format; !format.isFloat())
        format.bits = format.bits > 16 ? 24 : 16;
    for (Command &command : scene.commands)
        if (auto *draw = std::get_if<Draw>(&command))
            draw->ownState.take(
                {}, StateChange::between({}, {.interpolation = Interpolation::ScreenLinear, .horizon = true})
                        .named);
    return scene;
}

/// Centres on a level edge, which OpenGL may give to either side, and the pixels between which a point lies.
Region openAround(const Primitive &primitive)
{
    const auto &p = primitive.corners;
    if (primitive.kind == PrimitiveKind::Point &&
        (p[0].at.x % Subpixel::one == 0 || p[0].at.y % Subpixel::one == 0))
        return boxOf(p[0].at, p[0].at, p[0].at, Subpixel::half + 1);
    for (int corner = 0; primitive.kind == PrimitiveKind::Triangle && corner < 3; ++corner)
        if (const Subpixel a = p[corner].at, b = p[(corner + 1) % 3].at;
            a.y == b.y && a.y % Subpixel::one == Subpixel::half)
            return boxOf(a, b, b, 1);
    return {};
}

/// Those, and pixels where OpenGL's 32-bit arithmetic may decide a depth test the other way.
std::vector<bool> openPixels(Timeline &timeline, int frame)
{
    const Scene &scene = sceneOf(timeline);
    const Canvas &canvas = scene.canvas;
    std::vector<bool> open(static_cast<std::size_t>(canvas.width) * canvas.height);
    const Frame &drawn = *timeline.frame(frame);
    observeRegion(timeline, frame, canvas.region(), {.fragment = [&](const FragmentRecord &fragment) {
                      const double depth = canvas.format.decode(fragment.depth);
                      const double error =
                          canvas.format.isFloat() && scene.nearer() == Nearer::Greater
                              ? 1e-4 * std::abs(depth)
                              : std::max(8.0 / (1 << 24),
                                         canvas.format.isFloat() ? 0 : 1.0 / canvas.format.steps());
                      if (scene.camera && drawn.draws()[fragment.primitive.draw].state.depthTest &&
                          std::abs(depth - canvas.format.decode(fragment.before.depth)) <= error)
                          open[fragment.pixel.y * canvas.width + fragment.pixel.x] = true;
                  }});
    for (const DrawCall &draw : drawn.draws()) {
        for (std::size_t index = 0; index < draw.geometry->primitiveCount(); ++index) {
            const Primitive primitive = assemble(draw, index);
            const Region near =
                (primitive.fate == Fate::Kept ? openAround(primitive) : Region()).within(canvas.region());
            for (int y = near.top; y < near.bottom; ++y)
                for (int x = near.left; x < near.right; ++x)
                    open[y * canvas.width + x] = true;
        }
    }
    return open;
}

} // namespace

class ListingTest : public QObject
{
    Q_OBJECT

    Folder m_folder;
    std::vector<Case> m_cases = everyScene();
    QLibrary m_library{m_folder.path("listings.so")};

private Q_SLOTS:
    void initTestCase()
    {
        QString source = "#include \"ListingHost.h\"\n";
        for (std::size_t index = 0; index < m_cases.size(); ++index)
            source += QStringLiteral("extern \"C\" void listing%1() {\n").arg(index) +
                      apiCode(Api::OpenGl, Frame(filmOf(m_cases[index].scene), 0)) +
                      "runFrames(drawFrame);\n}\n";
        QCOMPARE(QProcess::execute(ZSTEP_COMPILER, {"-std=c++23", "-shared", "-fPIC", "-I",
                                                    QStringLiteral(ZSTEP_SOURCE) + "/tests/conformance",
                                                    m_folder.write("listings.cpp", source.toUtf8()), "-o",
                                                    m_library.fileName()}),
                 0);
        QVERIFY2(m_library.load(), qPrintable(m_library.errorString()));
    }

    void aListingDrawsItsScene_data()
    {
        QTest::addColumn<int>("index");
        QVERIFY(m_cases.size() > 135);
        for (int index = 0; index < std::ssize(m_cases); ++index)
            QTest::newRow(qPrintable(m_cases[index].name)) << index;
    }

    /// The first frame's listing draws the later ones too, so it cannot have mended what only they show.
    void aListingDrawsItsScene()
    {
        QFETCH(const int, index);
        const auto &scene = m_cases[index].scene;
        const Canvas &canvas = scene->canvas;
        const int frames = std::min(scene->animation.frames, scene->sort.by == SortUnit::Object ? 1 : 4);
        const auto shown =
            runListing(m_library.resolve(qPrintable("listing" + QString::number(index))), scene, frames);

        Timeline timeline(filmOf(asListed(*scene)));
        for (int frame = 0; frame < frames; ++frame) {
            const Picture expected = finishedPicture(timeline, frame);
            const std::vector<bool> open = openPixels(timeline, frame);
            int differing = 0;
            for (int pixel = 0; pixel < std::ssize(open); ++pixel)
                differing +=
                    !open[pixel] && colorsDiffer(shown[frame][pixel] & 0xffffff,
                                                 expected.at({pixel % canvas.width, pixel / canvas.width}))
                        ? 1
                        : 0;
            QVERIFY2(differing <= std::ssize(open) / 1000,
                     qPrintable(QStringLiteral("%1 of %2 pixels differ in frame %3")
                                    .arg(differing)
                                    .arg(open.size())
                                    .arg(frame)));
        }
    }
};

ZSTEP_TEST(ListingTest)
#include "ListingTest.moc"
