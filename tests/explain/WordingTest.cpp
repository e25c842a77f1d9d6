// Printed depths, and the code for real APIs.
#include "Wording.h"
#include "ApiCode.h"
#include "Card.h"
#include "LessonFile.h"
#include "Pseudocode.h"
#include "Scenes.h"
#include "Still.h"
#include "Suite.h"

#include <QTest>

using namespace zstep;

class WordingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void twoDifferentDepthsNeverPrintAlike()
    {
        Dice dice(1);
        for (int round = 0; round < 20'000; ++round) {
            const DepthFormat format{dice.pick({4, 16, 24, 32})};
            const DepthKey key =
                toKey(format,
                      dice.pick({dice.real(0, 1), 0.5, 1.0, dice.real(0, 1e-6), dice.real(-30'000, 30'000)}));
            const DepthKey other = key + (key > 1 ? -1 : 1) * dice.between(1, 2);
            const DepthPrinter print(format, {key, other});
            QVERIFY2(print(key) != print(other) && exactDepth(format, key) != exactDepth(format, other),
                     qPrintable(print(key)));
        }
    }

    void roundDepthsPrintShort()
    {
        const DepthFormat format;
        const DepthKey half = toKey(format, 0.5);
        QCOMPARE(DepthPrinter(format, {half, half + 1})(half), "0.5");
        QCOMPARE(exactDepth({4}, 5), "0.333");
        QCOMPARE(exactDepth({32}, toKey({32}, 25'000)), "25000");
        QCOMPARE(rawDepth({4}, 5), "0b0101 = 5/15");
    }

    void theCardNeverRoundsADepthOutOfTheLegend()
    {
        const Lesson lesson = parseLesson("zstep: 1\nmeshes: {m: {vertices: [[0, 0, 0.99925], [16, 0, "
                                          "0.99945], [0, 12, 0.99945]]}}\nframe: [{draw: m}, {draw: "
                                          "m}]\npages: [{id: a, at: {draw: m, nth: 2, pixel: [3, 3]}}]",
                                          "l.yaml");
        const Card card = cardFor(lesson, *stillOf(lesson, 0, Phase::Told, {}).sight, {});
        QCOMPARE(card.left.value + card.relation + card.right.value, "0.99935≤0.99935");
    }

    void thePseudocodeUpdatesTheStencilWhateverTheOutcome()
    {
        const Lesson lesson = parseLesson(
            "zstep: 1\nmeshes: {m: {shape: cube}}\nframe: [{set: {stencil: {fail: zero}}}, {draw: m}]",
            "l.yaml");
        QCOMPARE(pseudocodeFor(stillOf(lesson, -1, Phase::Told, {}).moment())
                     .lines.filter("update stencil")
                     .size(),
                 3);
    }

    void eachApiGetsItsOwnWordsAndSaysWhatItCannotDo()
    {
        const Frame frame(
            filmOf(sceneFrom("meshes: {m: {shape: cube}}\nframe: [{clear: {color: red, depth: 1}}, "
                             "{set: {depth-write: false, cull: back, alpha-test: 0.5, depth-bias: "
                             "{constant: 2, slope: 3}, stencil: {pass: increment}}}, {draw: m}]")),
            0);
        const auto hasInOrder = [&](Api api, const QStringList &parts) {
            const QString code = apiCode(api, frame);
            qsizetype at = 0;
            return std::ranges::all_of(
                parts, [&](const QString &part) { return (at = code.indexOf(part, at)) >= 0; });
        };
        // The mask must be on again before the next frame's clear.
        QVERIFY(hasInOrder(Api::OpenGl,
                           {"GLFW_STENCIL_BITS, 8", "glm::ortho(", "no alpha test", "glEnable(GL_DEPTH_TEST)",
                            "GL_LEQUAL", "glPolygonOffset(3, 2)", "GL_KEEP, GL_INCR)", "drawFrame",
                            "glDepthMask(GL_TRUE)", "glClear(", "glDepthMask(GL_FALSE)"}));
        QVERIFY(
            hasInOrder(Api::WebGl2, {"stencil: true", "gl.enable(gl.DEPTH_TEST)", "gl.polygonOffset(3, 2)",
                                     "drawFrame", "gl.depthMask(true)", "gl.clear(", "gl.depthMask(false)"}));
        QVERIFY(hasInOrder(Api::ThreeJs,
                           {"stencil: true", "THREE.FrontSide", "depthWrite: false", "polygonOffsetFactor: 3",
                            "alphaTest: 0.5", "stencilZPass: THREE.IncrementStencilOp", "drawFrame",
                            "renderer.clear(true, true, false)"}));
        QVERIFY(hasInOrder(Api::Direct3D9, {"D3DFMT_D24S8", "D3DRS_LIGHTING, FALSE", "D3DRS_LASTPIXEL, FALSE",
                                            "D3DRS_ZWRITEENABLE, FALSE", "D3DCMP_LESSEQUAL", "D3DCULL_CW",
                                            "D3DRS_ALPHAREF, 128", "D3DSTENCILOP_INCRSAT", "drawFrame",
                                            "D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER"}));
        QVERIFY(hasInOrder(Api::WebGpu, {"createTexture", "no alpha test",
                                         "depthWriteEnabled: false, depthCompare: 'less-equal'",
                                         "passOp: 'increment-clamp'", "drawFrame", "depthLoadOp: 'clear'",
                                         "stencilLoadOp: 'load'", "pass.end()"}));
    }
};

ZSTEP_TEST(WordingTest)
#include "WordingTest.moc"
