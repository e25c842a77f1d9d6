// Model files, including the kinds that importers often get wrong.
#include "Model.h"
#include "LessonFile.h"
#include "Scenes.h"

#include <QStringEncoder>
#include <QTest>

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

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

    Geometry read(const QString &name, const QByteArray &bytes)
    {
        return readModel(m_folder.write(name, bytes), m_warnings);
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

    Folder m_folder;
    std::vector<Problem> m_warnings;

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
        QVERIFY(m_warnings.back().message.contains("lost.mtl"));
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
            QVERIFY(geometry.colors[1] == Color(0.5, 0, 0, 0.25));
        }
    }

    void whatCannotBeReadIsNamed()
    {
        QVERIFY(refusal("a.obj", "v 0 0 0\nv 0,5 0 0\n").contains("a.obj:2:3: “0,5” has a decimal comma"));
        QVERIFY(refusal("a.obj", corners + "f 1 2 4\n").contains("a.obj:4:7: There is no vertex 4"));
        QVERIFY(refusal("a.ply", "ply").contains("PLY format"));
        QVERIFY(refusal("a.gltf", gltf(R"("uri": "t.bin", )",
                                       R"("extensionsRequired": ["KHR_draco_mesh_compression"], )"))
                    .contains("KHR_draco_mesh_compression"));
        QVERIFY(refusal("a.gltf", gltf(R"("uri": "t.bin", )").replace("\"count\": 3", "\"count\": 4"))
                    .contains("out of range"));
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
