// Files that come together, in a zip or in one drop.
#include "Bundle.h"
#include "LessonFile.h"
#include "Scenes.h"
#include "Suite.h"

using namespace zstep;

namespace {

const QByteArray redModel = "mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
const QByteArray redMaterial = "newmtl m\nKd 1 0 0\n";

QString refusalOfBundle(const QStringList &paths)
{
    try {
        mainPathAmong(paths);
    } catch (const BadInput &bad) {
        return bad.problem.message;
    }
    return {};
}

} // namespace

class BundleTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aZippedModelFindsItsSiblings()
    {
        const Folder folder;
        const QString zip = folder.writeZip("模型.ZIP", {{"__MACOSX/模型/._m.obj", "junk"},
                                                         {"模型/m.fbx", "junk"},
                                                         {"模型/m.obj", redModel},
                                                         {"模型/m.mtl", redMaterial}});
        QCOMPARE(mainPathAmong({zip}), zip + "/模型/m.obj");
        folder.write("m.mtl", redMaterial);
        const Lesson loose = openLesson(folder.write("m.obj", redModel));
        const Lesson zipped = openLesson(zip);
        QVERIFY(*zipped.scene->meshes.front().geometry == *loose.scene->meshes.front().geometry);
        QVERIFY(zipped.scene->meshes.front().geometry->colors.front() == Color(1, 0, 0, 1));
    }

    void aLessonGoesBeforeItsModels()
    {
        QCOMPARE(mainPathAmong({"a/m.obj", "a/l.yaml", "a/m.mtl"}), "a/l.yaml");
        QCOMPARE(mainPathAmong({"a/k.yaml", "a/l.yml", "a/m.obj"}), "a/");
    }

    void whatIsNotFoundIsNamedWithItsCause()
    {
        const Folder folder;
        // "図.png" in Shift JIS.
        const Lesson lesson = openLesson(
            folder.writeZip("a.zip", {{"\x90\x7d.png", "x"},
                                      {"l.yaml", "{zstep: 1, pages: [{id: a, say: '![](図.png)'}]}"}}));
        QCOMPARE(lesson.warnings.size(), 2);
        QVERIFY(lesson.warnings[0].message.contains("not in UTF-8") &&
                lesson.warnings[1].message.contains("“図.png”"));
    }

    void whatCannotBeToldIsNamed()
    {
        const Folder folder;
        QVERIFY(refusalOfBundle({"a.obj", "b.glb"}).contains("a.obj, b.glb"));
        QVERIFY(refusalOfBundle({folder.writeZip("a.zip", {{"a.txt", "x"}})}).contains("no lesson or model"));
        folder.writeZip("b.zip", {{"m.obj", redModel}});
        QVERIFY(
            refusalOfBundle({folder.write("b.zip", folder.read("b.zip").chopped(30))}).contains("damaged"));
    }
};

ZSTEP_TEST(BundleTest)
#include "BundleTest.moc"
