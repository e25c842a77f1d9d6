// What the kernel does with a fragment. Every expected value is arithmetic or comes from a specification.
#include "Scenes.h"
#include "Suite.h"

#include <QTest>

using namespace zstep;

namespace {

/// One pixel, covered by a flat white triangle "m" at this depth.
Scene onePixel(const QString &format, double depth, const QString &frame, const QString &color = "white")
{
    return sceneFrom(QStringLiteral("canvas: {width: 1, height: 1, depth-format: %1}\nmeshes: {m: {vertices: "
                                    "[[-1, -1, %2], [5, -1, %2], [-1, 5, %2]], color: %4}}\nframe: [%3]")
                         .arg(format, QString::number(depth, 'g', 12), frame, color));
}

Outcome outcomeOf(const Scene &scene)
{
    return fragmentsOf(scene).back().outcome;
}

/// A strip whose left edge is at distance 1 and right edge at distance 9; pixel (1, 0) is its screen
/// midpoint.
Scene slantedStrip(const QString &convention, const QString &state)
{
    return sceneFrom("canvas: {width: 3, height: 1, depth-format: d32f}\ncamera: {eye: [0, 0, 0], target: "
                     "[0, 0, -1], fov-y: 90, near: 0.5, far: 20, depth: " +
                     convention +
                     "}\n"
                     "meshes: {m: {vertices: [[-3, -2, -1], [-3, 2, -1], [27, 0, -9]], colors: [black, "
                     "black, white]}}\nframe: [{set: {depth-func: always, " +
                     state + "}}, {draw: m}]");
}

} // namespace

class FragmentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void compareFunctionsDoWhatTheirNamesSayInEveryFormat()
    {
        // Against clears of 1, 0.5001 and 0.
        const std::map<QString, QString> passes{
            {"never", "---"},   {"less", "y--"},      {"equal", "-y-"},         {"less-equal", "yy-"},
            {"greater", "--y"}, {"not-equal", "y-y"}, {"greater-equal", "-yy"}, {"always", "yyy"}};
        QStringList formats{"d24s8", "d32f"};
        for (int bits = 2; bits <= 24; ++bits)
            formats << QStringLiteral("d%1").arg(bits);
        for (const QString &format : formats) {
            for (const auto &[func, expected] : passes) {
                QString found;
                for (const char *clear : {"1", "0.5001", "0"})
                    found += outcomeOf(onePixel(
                                 format, 0.5001,
                                 QStringLiteral("{clear: {depth: %1}}, {set: {depth-func: %2}}, {draw: m}")
                                     .arg(clear, func))) == Outcome::Pass
                                 ? 'y'
                                 : '-';
                QCOMPARE(format + func + found, format + func + expected);
            }
        }
    }

    void depthRoundsHalfUp()
    {
        const auto key = [](const char *format, double depth) {
            return fragmentsOf(onePixel(format, depth, "{draw: m}")).front().depth;
        };
        QCOMPARE(key("d4", 0.3), 5);
        QCOMPARE(key("d4", 0.7), 11);
        QCOMPARE(key("d24", 0.75), 12582911);
        QCOMPARE(key("d24", 1), 16777215);
        QCOMPARE(finalSample(onePixel("d4", 0, "{clear: {depth: 0.7}}"), {}).depth, 11);
    }

    void aSlopingDepthHalfWayBetweenStepsRoundsUp()
    {
        // z = x / 15, so pixel x lies exactly half way from step x to step x + 1.
        for (const FragmentRecord &fragment :
             fragmentsOf(sceneFrom("canvas: {width: 15, height: 7, depth-format: d4}\nmeshes: {m: {vertices: "
                                   "[[0, 0, 0], [15, 3, 1], [0, 7, 0]]}}")))
            QCOMPARE(fragment.depth, fragment.pixel.x + 1);
    }

    void glassAndWallBlendByTheirOrder()
    {
        const QString scene =
            "meshes:\n red: {vertices: [[0, 0, 0.5], [9, 0, 0.5], [0, 9, 0.5]], color: red}\n green: "
            "{vertices: [[0, 0, 0.2], [9, 0, 0.2], [0, 9, 0.2]], color: [0, 1, 0, 0.5]}\n"
            "frame: [{set: {blend: alpha}}, {draw: %1}, {draw: %2}]";
        QCOMPARE(finalSample(sceneFrom(scene.arg("red", "green")), {}).color, 0x808000);
        QCOMPARE(finalSample(sceneFrom(scene.arg("green", "red")), {}).color, 0x008000);
    }

    void additiveBlendingSaturates()
    {
        QCOMPARE(finalSample(onePixel("d24", 0.5,
                                      "{clear: {color: [0.8, 0.2, 0]}}, {set: {blend: add}}, {draw: m}",
                                      "[1, 1, 1, 0.4]"),
                             {})
                     .color,
                 0xff9966);
    }

    void switchesStopTheirWrites()
    {
        const auto after = [](const QString &state) {
            return finalSample(onePixel("d4", 0.2, "{set: {" + state + "}}, {draw: m}"), {});
        };
        QCOMPARE(after("depth-test: false"), (Sample{0xffffff, 15}));
        QCOMPARE(after("depth-write: false"), (Sample{0xffffff, 15}));
        QCOMPARE(after("color-write: false"), (Sample{0, 3}));
    }

    void alphaZeroWritesDepthUnlessItIsDiscarded()
    {
        QCOMPARE(finalSample(onePixel("d4", 0.2, "{set: {blend: alpha}}, {draw: m}", "[1, 1, 1, 0]"), {}),
                 (Sample{0, 3}));
        const QString cutOff =
            "{set: {alpha-test: 0.3, stencil: {fail: invert, depth-fail: invert, pass: invert}}}, {draw: m}";
        QCOMPARE(finalSample(onePixel("d24s8", 0.2, cutOff, "[1, 1, 1, 0.29]"), {}),
                 (Sample{0, 16777215, 0}));
        QCOMPARE(outcomeOf(onePixel("d24s8", 0.2, cutOff, "[1, 1, 1, 0.3]")), Outcome::Pass);
    }

    void stencilComparesTheReferenceWithTheStoredValue()
    {
        const QString frame = "{clear: {stencil: 5}}, {set: {stencil: {func: less, ref: %1}}}, {draw: m}";
        QCOMPARE(outcomeOf(onePixel("d24s8", 0.5, frame.arg(4))), Outcome::Pass);
        QCOMPARE(outcomeOf(onePixel("d24s8", 0.5, frame.arg(6))), Outcome::StencilFail);
    }

    void stencilOperationsClampOrWrap()
    {
        const auto after = [](int stored, const char *op) {
            return finalSample(
                       onePixel("d24s8", 0.5,
                                QStringLiteral(
                                    "{clear: {stencil: %1}}, {set: {stencil: {ref: 7, pass: %2}}}, {draw: m}")
                                    .arg(stored)
                                    .arg(op)),
                       {})
                .stencil;
        };
        QCOMPARE(
            (QList{after(255, "increment"), after(255, "increment-wrap"), after(0, "decrement"),
                   after(0, "decrement-wrap"), after(1, "invert"), after(1, "replace"), after(1, "zero")}),
            (QList{255, 0, 0, 255, 254, 7, 0}));
    }

    void onlyAClearThatAsksObeysTheMasks()
    {
        const QString frame = "{set: {depth-write: false, color-write: false}}, {clear: {color: white, "
                              "depth: 0, obey-masks: %1}}";
        QCOMPARE(finalSample(onePixel("d4", 0, frame.arg("false")), {}), (Sample{0xffffff, 0}));
        QCOMPARE(finalSample(onePixel("d4", 0, frame.arg("true")), {}), (Sample{0, 15}));
    }

    void biasCountsInStepsAndSlopes()
    {
        const auto biased = [](const char *format) {
            return fragmentsOf(onePixel(format, 0.6, "{set: {depth-bias: {constant: -3}}}, {draw: m}"))
                .front()
                .depth;
        };
        QCOMPARE(biased("d4"), 6);
        QCOMPARE(biased("d32f"), std::bit_cast<DepthKey>(0.6F) - 3);
        // z = x / 10 is 0.05 at the first pixel, and twice its slope is 0.2.
        const Scene sloping =
            sceneFrom("canvas: {depth-format: d32f}\nmeshes: {m: {vertices: [[0, 0, 0], [10, 0, 1], [0, 10, "
                      "0]]}}\nframe: [{set: {depth-bias: {slope: 2}}}, {draw: m}]");
        QCOMPARE(sloping.canvas.format.decode(fragmentsOf(sloping).front().depth), 0.25);
    }

    void theScreenMidpointOfAnEdgeFromOneToNineLiesAtOnePointEight()
    {
        const auto depth = [](const char *convention, const char *state = "") {
            return static_cast<float>(
                DepthFormat{32, false}.decode(finalSample(slantedStrip(convention, state), {1, 0}).depth));
        };
        QCOMPARE(depth("distance"), 1.8F);
        QCOMPARE(depth("view-z"), -1.8F);
        QCOMPARE(depth("standard"), 20 / 19.5F * (1 - 0.5F / 1.8F));
        QCOMPARE(depth("reversed"), 1 - 20 / 19.5F * (1 - 0.5F / 1.8F));
        QCOMPARE(depth("distance", "interpolation: screen-linear"), 5.0F);
    }

    void coloursArePerspectiveCorrectUnlessTheMistakeIsAskedFor()
    {
        // Distance 1.8 is a tenth of the way from 1 to 9.
        QCOMPARE(fragmentsOf(slantedStrip("standard", ""))[1].color.r, 0.1F);
        QCOMPARE(fragmentsOf(slantedStrip("standard", "interpolation: screen-linear"))[1].color.r, 0.5F);
    }

    void lightFollowsTheCosine()
    {
        const QString scene = "camera: {eye: [0, 3, 0.001]}\nambient: 0.2\nlights: %1\nmeshes: {m: {shape: "
                              "plane, shading: %2}}";
        for (const char *shading : {"flat", "gouraud"})
            QCOMPARE(
                finalSample(sceneFrom(scene.arg("{direction: [0, -1, -1.7320508]}", shading)), {8, 6}).color,
                0x999999);
        // Each corner is 1 below the light and the root of 3 away: 0.2 + 0.8 / 1.732 = 0.662.
        QCOMPARE(finalSample(sceneFrom(scene.arg("{position: [0, 1, 0]}", "gouraud")), {8, 6}).color,
                 0xa9a9a9);
    }

    void theHorizonHidesWhatLiesBetweenEarlierSlices()
    {
        QString vertices;
        for (const double y : {5.5, 2.5, 3.5, 7.5})
            vertices += QStringLiteral("[0.5, %1, 0], [1.5, %1, 0], ").arg(y);
        QList<Outcome> outcomes;
        for (const FragmentRecord &fragment : fragmentsOf(sceneFrom(
                 "meshes: {m: {vertices: [" + vertices +
                 "], lines: [0, 1, 2, 3, 4, 5, 6, 7]}}\nframe: [{set: {horizon: true}}, {draw: m}]")))
            outcomes << fragment.outcome;
        QCOMPARE(outcomes, (QList{Outcome::Pass, Outcome::Pass, Outcome::HorizonFail, Outcome::Pass}));
    }

    void theNearPlaneDecidesTheSizeOfAStep()
    {
        const auto step = [](double nearPlane) {
            return depthStepAt(Viewpoint({.camera = Camera{.nearPlane = nearPlane, .farPlane = 1000}}, 0), {},
                               100);
        };
        QVERIFY(std::abs(step(0.0001) - 5.96) < 0.005);
        QVERIFY(std::abs(step(0.1) - 0.006) < 0.0005);
    }

    void reversingHelpsFloatsAndNotIntegers()
    {
        // Nathan Reed's method: the share of evenly spaced neighbours that get the same depth.
        const auto sharedDepths = [](const QString &format, const QString &convention) {
            Scene scene =
                sceneFrom(QStringLiteral("canvas: {width: 1, height: 1, depth-format: %1}\ncamera: {eye: [0, "
                                         "0, 0], target: [0, 0, -1], near: 0.1, far: 10000, depth: %2}")
                              .arg(format, convention));
            Geometry points;
            for (std::uint32_t i = 0; i <= 10'000; ++i) {
                points.positions.emplace_back(0, 0, -std::lerp(0.1, 10'000.0, i / 10'000.0));
                points.points.push_back(i);
            }
            scene.meshes = {{"points", std::make_shared<const Geometry>(points)}};
            scene.commands = defaultCommands(scene);
            const auto fragments = fragmentsOf(scene);
            int same = 0;
            for (std::size_t i = 1; i <= 10'000; ++i)
                same += fragments.at(i).depth == fragments.at(i - 1).depth ? 1 : 0;
            return same / 100.0;
        };
        // His single-precision figure is 76 to 77%. In exact arithmetic a step is one unit long at distance
        // 1295, and 1127 more steps lie beyond, which leaves 75.8%.
        for (const char *convention : {"standard", "reversed"}) {
            QCOMPARE(std::round(sharedDepths("d24", convention)), 76.0);
            QVERIFY(std::abs(sharedDepths("d24", convention) - 75.8) < 0.05);
        }
        QCOMPARE(sharedDepths("d32f", "reversed"), 0.0);
    }
};

ZSTEP_TEST(FragmentTest)
#include "FragmentTest.moc"
