// Model files, including the kinds that importers often get wrong.
#include "Model.h"
#include "LessonFile.h"
#include "Scenes.h"
#include "Suite.h"
#include "Translation.h"

#include <QStringEncoder>
#include <QTest>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <glm/geometric.hpp>

using namespace zstep;

namespace {

const QByteArray corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

double areaOf(const Geometry &geometry)
{
    double area = 0;
    for (const auto &[a, b, c] : geometry.triangles)
        area += glm::length(glm::cross(geometry.positions[b] - geometry.positions[a],
                                       geometry.positions[c] - geometry.positions[a])) /
                2;
    return area;
}

QByteArray triangleBytes()
{
    const std::array<float, 9> positions{0, 0, 0, 1, 0, 0, 0, 1, 0};
    return {reinterpret_cast<const char *>(positions.data()), sizeof positions};
}

/// One triangle under two nodes, which doubles it in size and moves it 5 along x.
QByteArray gltf(const QByteArray &uri, const QByteArray &more = {})
{
    return R"({"asset": {"version": "2.0"}, )" + more +
           R"("scenes": [{"nodes": [0]}], "nodes": [{"translation": [5, 0, 0], "children": [1]}, {"scale": [2, 2, 2], "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 0}, "material": 0}]}],
        "materials": [{"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 0.25]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{)" +
           uri + R"("byteLength": 36}]})";
}

/// A glTF file with an accessor for each list of floats, in order. `rest` has its other keys.
QByteArray gltfWith(const std::vector<std::pair<const char *, std::vector<float>>> &lists,
                    const QByteArray &rest)
{
    const QHash<QString, int> widths{{"SCALAR", 1}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    QJsonObject root = QJsonDocument::fromJson('{' + rest + '}').object();
    QJsonArray accessors;
    QByteArray bytes;
    for (const auto &[type, numbers] : lists) {
        accessors << QJsonObject{{"bufferView", 0},
                                 {"byteOffset", bytes.size()},
                                 {"componentType", 5126},
                                 {"type", type},
                                 {"count", static_cast<int>(numbers.size()) / widths[type]}};
        bytes.append(reinterpret_cast<const char *>(numbers.data()), std::ssize(numbers) * 4);
    }
    for (const QJsonValue more : root["accessors"].toArray())
        accessors << more;
    root["accessors"] = accessors;
    root["asset"] = QJsonObject{{"version", "2.0"}};
    root["bufferViews"] = QJsonArray{QJsonObject{{"buffer", 0}, {"byteLength", bytes.size()}}};
    root["buffers"] = QJsonArray{
        QJsonObject{{"uri", "data:application/gltf-buffer;base64," + QString::fromLatin1(bytes.toBase64())}}};
    return QJsonDocument(root).toJson();
}

const std::pair<const char *, std::vector<float>> unitTriangle{"VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}};

QByteArray oneNode(const QByteArray &attributes, const QByteArray &material)
{
    return R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"material": 0, "attributes": {"POSITION": 0)" +
           attributes + R"(}}]}], "materials": [{)" + material + "}]";
}

const QByteArray tetrahedron = corners + "v 0 0 1\n";

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

    Geometry read(const QString &name, const QByteArray &bytes)
    {
        m_loading = {};
        return readModel(m_folder.write(name, bytes), m_loading);
    }

    QString refusal(const QString &name, const QByteArray &bytes)
    {
        try {
            read(name, bytes);
            return {};
        } catch (const BadInput &error) {
            return error.problem.toString();
        }
    }

    QString notices() const
    {
        QString all;
        for (const Problem &notice : m_loading.notices)
            all += notice.message;
        return all;
    }

    Folder m_folder;
    Loading m_loading;

private Q_SLOTS:
    void materialsSurviveAnyByteOrderMark()
    {
        m_folder.write("tint.mtl", "newmtl t\r\nKd 1 0 0\r\nd 0.5\r\nmap_Kd gone.png\r\n");
        for (const QByteArray &text : QByteArrayList{"mtllib tint.mtl\n" + corners + "usemtl t\nf 1 2 3",
                                                     corners + "mtllib tint.mtl\nusemtl t\nf -3 -2 -1\n"}) {
            for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
                const Geometry geometry = read(
                    "модель.OBJ",
                    QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromLatin1(text)));
                QCOMPARE(areaOf(geometry), 0.5);
                QVERIFY(geometry.colors.front() == Color(1, 0, 0, 0.5));
            }
        }
    }

    void aPolygonWithAHoleKeepsItsArea()
    {
        QCOMPARE(areaOf(read("frame.obj", "v 0 0 0\nv 6 0 0\nv 6 0 6\nv 0 0 6\nv 2 0 2\nv 2 0 4\nv 4 0 4\nv "
                                          "4 0 2\nf 1 2 3 4 1 5 6 7 8 5\n")),
                 32.0);
    }

    void aFaceMayHaveHundredsOfCorners()
    {
        QByteArray text;
        QByteArray face = "f";
        for (int i = 0; i < 300; ++i) {
            text += "v " + QByteArray::number(i) + ' ' + QByteArray::number(i * i) + " 0\n";
            face += ' ' + QByteArray::number(i + 1);
        }
        QCOMPARE(read("disc.obj", text + face + "\nf 1 2 3\n").triangles.size(), 299U);
    }

    void aTinyModelFarFromTheOriginIsVisible()
    {
        const Lesson lesson = openLesson(m_folder.write(
            "survey.obj",
            "v 700000.1 5100000.7 0\nv 700000.3 5100000.7 0\nv 700000.1 5100000.9 0\nf 1 2 3\n"));
        QVERIFY(std::abs(areaOf(*lesson.scene->meshes[0].geometry) - 0.02) < 1e-9);
        QVERIFY(pixelsOf(*lesson.scene).size() > 10'000);
    }

    void verticesAloneArePoints() { QCOMPARE(read("cloud.obj", corners).points.size(), 3U); }

    void aMissingMaterialFileGivesGreyAndAWarning()
    {
        QVERIFY(read("lost.obj", "mtllib lost.mtl\n" + corners + "usemtl t\nf 1 2 3\n").colors.front() ==
                modelGrey);
        QVERIFY(notices().contains("lost.mtl"));
    }

    void gltfAndGlbApplyNodesAndColours()
    {
        QByteArray json = gltf({});
        json += QByteArray(3 - (json.size() + 3) % 4, ' ');
        const auto number = [](quint32 value) {
            return QByteArray(reinterpret_cast<const char *>(&value), 4);
        };
        const auto size = static_cast<quint32>(json.size());
        const QByteArray glb = "glTF" + number(2) + number(size + 64) + number(size) + "JSON" + json +
                               number(36) + QByteArray("BIN\0", 4) + triangleBytes();
        m_folder.write("t.bin", triangleBytes());
        const QByteArray brokenTextures =
            R"("images": [{"uri": "gone.png"}, {"uri": "data:image/png;base64,"}], )";
        for (const Geometry &geometry :
             {read("t.glb", glb), read("t.gltf", gltf(R"("uri": "t.bin", )", brokenTextures))}) {
            QCOMPARE(areaOf(geometry), 2.0);
            QVERIFY(geometry.positions[1] == glm::dvec3(7, 0, 0));
            // Linear 0.5 is 188 of 255 in sRGB.
            QVERIFY(toRgb(geometry.colors[1]) == 0xbc0000 && geometry.colors[1].a == 0.25F);
        }
    }

    void linesAndCommentsLoseNothing()
    {
        QCOMPARE(read("a.obj", corners + "g axes\nl 1 2\nl 2 3\ng body\nf 1 2 3 # first\n").primitiveCount(),
                 3U);
        QCOMPARE(areaOf(read("a.obj",
                             "# from C:\\models\\\ng C:\\a\\\n" + corners + "v 5 5 5\nf 1 \\\r\n 2\\\n3\n")),
                 0.5);
        QCOMPARE(areaOf(read("a.obj", "f 1 2 3\r" + QByteArray(corners).replace('\n', '\r'))), 0.5);
        QCOMPARE(notices(), "");
    }

    void materialNamesInAnOldEncodingStayApart()
    {
        const Folder folder;
        folder.write("old.mtl", "newmtl gr\xfcn\nKd 0 1 0\nnewmtl gr\xe4n\nKd 1 0 0\n");
        const Lesson lesson = openLesson(
            folder.write("old.obj", "mtllib old.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl gr\xfcn\nf 1 2 3\n"));
        QCOMPARE(lesson.scene->meshes.front().typicalColor(), Color(0, 1, 0, 1));
    }

    void materialsReadAsTheFormatHasThem()
    {
        m_folder.write("plain.mtl", "newmtl bare\nKa 0.2 0.2 0.2\nnewmtl one\nKd 0.4\nnewmtl Material "
                                    "#25\nKd 0 0 1\nd 0.5\nTr 0.9\n");
        m_folder.write("моя модель.mtl", "newmtl 赤 # mine\nKd 1 0 0\n");
        const auto colorOf = [&](const QByteArray &libraries, const QByteArray &material) {
            const Color color =
                read("a.obj", "mtllib " + libraries + '\n' + corners + "usemtl " + material + "\nf 1 2 3\n")
                    .colors.front();
            return notices().isEmpty() ? color : Color(-1);
        };
        QVERIFY(colorOf("plain.mtl", "bare") == modelGrey);
        QVERIFY(colorOf("PLAIN.MTL", "one") == Color(0.4F, 0.4F, 0.4F, 1));
        QVERIFY(colorOf("plain.mtl", "Material #25") == Color(0, 0, 1, 0.5));
        QVERIFY(colorOf("моя модель.mtl", "赤") == Color(1, 0, 0, 1));
        QVERIFY(colorOf("plain.mtl \"моя модель.mtl\"", "赤") == Color(1, 0, 0, 1));
        QVERIFY(read("a.obj", "v 0 0 0 255 51 0\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\nf 1 2 3").colors.front() ==
                Color(1, 0.2F, 0, 1));
    }

    void whatIsLeftOutGetsANotice()
    {
        m_folder.write("t.mtl", "newmtl t\nmap_Kd wood.png\nKs 0.5 0.5 0.5\n");
        read("a.obj", "mtllib t.mtl\n" + corners +
                          "usemtl t\nf 1 2 3\nf 1 2\ncurv 0 1 1 2\nlod 3\nusemtl u\nf 1 3 2\n");
        for (const char *part : {"textures", "highlights", "too few corners", "curves", "“lod”", "“u”"})
            QVERIFY2(notices().contains(part), part);
        read(
            "a.gltf",
            gltfWith(
                {unitTriangle},
                oneNode({}, R"("normalTexture": {})") +
                    R"(, "animations": [{}], "cameras": [{}], "extensionsUsed": ["EXT_mesh_gpu_instancing"])"));
        for (const char *part : {"textures", "animations", "cameras", "EXT_mesh_gpu_instancing"})
            QVERIFY2(notices().contains(part), part);
    }

    void facesThatPointInwardAreNoted()
    {
        read("a.obj", tetrahedron + "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n");
        QCOMPARE(notices(), "");
        for (const char *faces :
             {"f 1 2 3\nf 1 2 4\nf 2 3 4\nf 1 4 3\n", "f 1 2 3\nf 1 4 2\nf 2 4 3\nf 1 3 4\n"}) {
            read("a.obj", tetrahedron + faces);
            QVERIFY(notices().contains("point inward"));
        }
    }

    void aModelIsAsBrightFromBehindItsNormals()
    {
        const auto brightnessWith = [&](const QByteArray &normal) {
            const Lesson lesson =
                openLesson(m_folder.write("n.obj", corners + "vn " + normal + "\nf 1//1 2//1 3//1\n"));
            return finalSample(*lesson.scene, pixelsOf(*lesson.scene).front()).color;
        };
        QCOMPARE(brightnessWith("0 0 -1"), brightnessWith("0 0 1"));
        QVERIFY(channelOf(brightnessWith("0 0 1"), 0) > 150);
    }

    void onlyBlendIsSeeThroughAndAMaskCuts()
    {
        const QByteArray faint = R"("pbrMetallicRoughness": {"baseColorFactor": [0.216, 0.216, 0.216, 0.6]})";
        for (const char *mode : {"OPAQUE", "MASK"}) {
            const Geometry solid = read(
                "a.gltf", gltfWith({unitTriangle}, oneNode({}, faint + ", \"alphaMode\": \"" + mode + '"')));
            QVERIFY(solid.colors[0].a == 1 && toRgb(solid.colors[0]) == 0x808080 && areaOf(solid) == 0.5);
        }
        QCOMPARE(areaOf(read("a.gltf",
                             gltfWith({unitTriangle},
                                      oneNode({}, faint + R"(, "alphaMode": "MASK", "alphaCutoff": 0.7)")))),
                 0.0);
        // Alpha falls from 1 to 0 towards one corner, so the mask takes a quarter.
        QCOMPARE(
            areaOf(read("a.gltf", gltfWith({unitTriangle, {"VEC4", {1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1}}},
                                           oneNode(R"(, "COLOR_0": 1)", R"("alphaMode": "MASK")")))),
            0.375);
    }

    void indicesMayBeSparse()
    {
        const Geometry geometry = read(
            "a.gltf",
            gltfWith(
                {unitTriangle, {"SCALAR", {1, 2}}},
                R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 2}]}],
        "accessors": [{"componentType": 5126, "count": 3, "type": "SCALAR", "sparse": {"count": 2,
        "indices": {"bufferView": 0, "byteOffset": 36, "componentType": 5126}, "values": {"bufferView": 0, "byteOffset": 36}}}])"));
        QVERIFY(geometry.triangles.front() == (std::array{0U, 1U, 2U}));
    }

    void aSkinnedFigureStandsWhereItsJointsPutIt()
    {
        const Geometry geometry = read(
            "a.gltf",
            gltfWith(
                {unitTriangle,
                 {"VEC4", std::vector<float>(12)},
                 {"VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}},
                 {"MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1}}},
                R"("nodes": [{"mesh": 0, "skin": 0, "translation": [100, 0, 0]}, {"translation": [0, 2, 7]}], "skins": [{"joints": [1], "inverseBindMatrices": 3}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}])"));
        QVERIFY(geometry.positions[1] == glm::dvec3(1, 0, 7));
    }

    void readingStopsWhenCancelled()
    {
        const std::atomic<bool> stop = true;
        for (const QString &path : {m_folder.write("a.obj", corners),
                                    m_folder.write("a.gltf", gltfWith({unitTriangle}, oneNode({}, {})))})
            QVERIFY_THROWS_EXCEPTION(Cancelled, openLesson(path, Cancel(stop)));
    }

    void whatCannotBeReadIsNamed()
    {
        QVERIFY(refusal("a.obj", "v 0 0 0\nv 0,5 0 0\n").contains("a.obj:2:3: “0,5” has a decimal comma"));
        QVERIFY(refusal("a.obj", corners + "f 1 2 4\n").contains("a.obj:4:7: There is no vertex 4"));
        QVERIFY(
            refusal("a.obj", "v 0 0 0\nv 1.2.3 0 0\n").contains("a.obj:2:3: “1.2.3” is not a finite number"));
        QVERIFY(refusal("a.obj", "v 0 0\n").contains("a.obj:1:1: This line has too few numbers"));
        QVERIFY(refusal("a.obj", corners + "f 1 2 3x\n").contains("a.obj:4:7: “3x”"));
        QVERIFY(refusal("a.gltf", gltf(R"("uri": "gone.bin", )")).contains("“gone.bin”, which is missing"));
        QVERIFY(refusal("a.ply", "ply").contains("PLY format"));
        QVERIFY(refusal("a.gltf", gltf(R"("uri": "t.bin", )",
                                       R"("extensionsRequired": ["KHR_draco_mesh_compression"], )"))
                    .contains("KHR_draco_mesh_compression"));
        QVERIFY(refusal("a.gltf", gltf(R"("uri": "t.bin", )").replace("\"count\": 3", "\"count\": 4"))
                    .contains("out of range"));
    }

    void aLessonIsReadWholeFromAnArchive()
    {
        const Folder folder;
        const QString archive = folder.writeZip(
            "course.zip", {{"week 1/a.yaml", "zstep: 1\ntitle: One\nmeshes: {m: {file: ../m/t.obj}}"},
                           {"week 1/a.ja.ts",
                            "<TS><message><source>One</source><translation>一</translation></message></TS>"},
                           {"m/t.obj", "mtllib T.MTL\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"},
                           {"m/t.mtl", "newmtl red\nKd 1 0 0\n"}});
        QCOMPARE(lessonFilesIn(archive + "/week 1"), QStringList{archive + "/week 1/a.yaml"});
        const Lesson lesson = translated(openLesson(archive + "/week 1/a.yaml"), "ja");
        QCOMPARE(lesson.title, "一");
        QVERIFY(lesson.warnings.empty() && lesson.scene->meshes.front().typicalColor() == Color(1, 0, 0, 1));
        QVERIFY(problemIn([&] { readFile(archive + "/m/t.obj", 10); })->message.contains("larger than"));
        QVERIFY(problemIn([&] { readFile(archive + "/m/u.obj", 10); })->message.contains("no such file"));

        folder.write("course.zip", folder.read("course.zip").replace("Kd 1 0 0", "Kd 0 1 0"));
        QVERIFY(problemIn([&] { openLesson(archive + "/m/t.obj"); })->message.contains("cannot be read"));
    }
};

ZSTEP_TEST(ModelTest)
#include "ModelTest.moc"
