// Printed depths, and the code for real APIs.
#include "Wording.h"
#include "ApiCode.h"
#include "Scenes.h"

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
            const DepthKey key = format.encode(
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
        const DepthKey half = format.encode(0.5);
        QCOMPARE(DepthPrinter(format, {half, half + 1})(half), "0.5");
        QCOMPARE(exactDepth({4}, 5), "0.333");
        QCOMPARE(exactDepth({32}, DepthFormat{32}.encode(25'000)), "25000");
        QCOMPARE(rawDepth({4}, 5), "0b0101 = 5/15");
    }

    void eachApiGetsItsOwnWordsAndSaysWhatItCannotDo()
    {
        const Frame frame(std::make_shared<const Scene>(sceneFrom(
                              "meshes: {m: {shape: cube}}\nframe: [{clear: {color: red, depth: 1}}, "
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
        QVERIFY(hasInOrder(Api::OpenGl, {"GL_DEPTH24_STENCIL8", "glDepthMask(GL_TRUE)", "glClear(",
                                         "glEnable(GL_DEPTH_TEST)", "GL_LEQUAL", "glDepthMask(GL_FALSE)",
                                         "glPolygonOffset(3, 2)", "GL_KEEP, GL_INCR)", "no alpha test"}));
        QVERIFY(hasInOrder(Api::Direct3D9, {"D3DFMT_D24S8", "D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER",
                                            "D3DRS_ZWRITEENABLE, FALSE", "D3DCMP_LESSEQUAL", "D3DCULL_CW",
                                            "D3DRS_ALPHAREF, 128", "D3DSTENCILOP_INCRSAT"}));
        QVERIFY(hasInOrder(Api::WebGpu, {"depthLoadOp: 'clear'", "stencilLoadOp: 'load'", "no alpha test",
                                         "depthWriteEnabled: false, depthCompare: 'less-equal'",
                                         "passOp: 'increment-clamp'", "pass.end()"}));
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "WordingTest.moc"
