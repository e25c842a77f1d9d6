// Reading and writing lesson files, and what a bad one is told.
#include "LessonFile.h"
#include "Check.h"
#include "Practice.h"
#include "Question.h"
#include "SceneFile.h"
#include "Scenes.h"
#include "Suite.h"
#include "Translation.h"

#include <QStringEncoder>
#include <QTest>

using namespace zstep;

namespace {

const QString triangle = "meshes: {m: {vertices: [[0, 0, 0.5], [9, 0, 0.5], [0, 9, 0.5]], color: red}}\n";

QString problemWith(const QString &yaml)
{
    try {
        const auto problems = checkLesson(parseLesson(yaml, "f.yaml"));
        return problems.empty() ? QString() : problems.front().toString();
    } catch (const BadInput &error) {
        return error.problem.toString();
    }
}

} // namespace

class LessonFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBadFileIsToldWhereAndWhy_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("where");
        QTest::addColumn<QString>("why");
        const auto row = [](const char *name, const QString &yaml, const char *where, const char *why) {
            QTest::newRow(name) << "zstep: 1\n" + yaml << where << why;
        };
        QTest::newRow("empty") << "" << "1:1" << "zstep: 1";
        QTest::newRow("newer") << "zstep: 2\nshiny: yes" << "1:8" << "newer zstep";
        row("unknown key", "canvas: {widht: 4}", "2:10", "Did you mean “width”?");
        row("unknown word", "frame: [{set: {blend: alpah}}]", "2:23", "Did you mean “alpha”?");
        row("unknown mesh", triangle + "frame: [{draw: n}]", "3:9", "Did you mean “m”?");
        row("duplicate", "title: a\ntitle: b", "3:1", "twice");
        row("tab", "canvas:\n\twidth: 4", "3:1", "tab");
        row("decimal comma", "frame: [{clear: {depth: 0,5}}]", "2:27", "comma");
        row("decimal comma in a list", "meshes: {m: {vertices: [[0, 0, 0,5]]}}", "2:25", "comma");
        row("unquoted hex", "frame:\n- clear:\n    color: #ff0000", "4:12", "quotes");
        row("unquoted hex between brackets", "meshes:\n  m: {shape: cube, color: #ff8800}\n\nframe: []",
            "3:27", "Write \"#ff8800\"");
        row("a key cut short", "camera: {fov: 40}", "2:10", "Did you mean “fov-y”?");
        row("assignment", "meshes: {m: {surface: {y: 'x = 1'}}}", "2:23", "lone “=”");
        row("no question", "pages: [{id: a, ask: Why}]", "2:22", "only with a question");
        row("question mark", "pages: [{id: a, say: Which wins?}]", "2:32", "in quotes");
        row("comma in a text", "pages: [{id: a, say: Red, then blue}]", "2:27", "comma in quotes");
        row("column in characters", "pages:\n  - {id: a, say: 深度テストです, bogus: 1}", "3:27", "bogus");
        row("two kinds of light", "lights: {position: [0, 0, 1], direction: [0, 1, 0]}", "2:9", "Remove one");
        row("index", "meshes: {m: {vertices: [[0, 0, 0]], points: [1]}}", "2:46", "no vertex 1");
        row("near zero", "camera: {near: 0}", "2:16", "above 0");
        row("not finite", "camera: {far: .inf}", "2:15", "finite");
        row("stencil", "canvas: {depth-format: d16}\nframe: [{set: {stencil: {}}}]", "3:9", "d24s8");
        row("distance", "camera: {depth: distance}", "2:17", "d32f");
        row("missing model", "meshes: {m: {file: gone.obj}}", "2:20", "gone.obj");
        row("formula", "meshes: {m: {surface: {y: 'sin(q)'}}}", "2:23", "x, z");
        row("samples", "meshes: {m: {shape: torus, samples: [9999, 9999]}}", "2:37", "limit");
        row("second document", "---\ntitle: b", "2:1", "second");
        row("cycle", "title: &a [*a]", "2:12", "alias");
        row("nesting", "title: " + QString(40, u'[') + QString(40, u']'), "2:39", "nested");
        row("untrue claim", triangle + "pages: [{id: a, claim: {pixel: [1, 1], depth: 0.4}}]", "3:47",
            "depth: 0.5");
        row("no such place", triangle + "pages: [{id: a, at: {draw: m, pixel: [9, 9]}}]", "3:9", "no step");
        row("no such term", "pages: [{id: a, say: '[x](term:fragmnet)'}]", "2:9", "Did you mean “fragment”?");
        row("met already", triangle + "pages: [{id: a, challenge: {allow: order}}]", "3:9", "met before");
        QString aliases = "title: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 9; ++level)
            aliases += QStringLiteral("k%1: &a%1 [").arg(level) +
                       QStringLiteral("*a%1, ").arg(level - 1).repeated(9) + "]\n";
        row("alias expansion", aliases, "8:", "limit");
    }

    void aBadFileIsToldWhereAndWhy()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, where);
        QFETCH(const QString, why);
        const QString problem = problemWith(yaml);
        QVERIFY2(problem.startsWith("f.yaml:" + where) && problem.contains(why), qPrintable(problem));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne()
    {
        const Scene clean = sceneFrom(triangle + "frame: [{set: {blend: alpha}}, {draw: m}]");
        const QString typed =
            "ZSTEP: \"1\"  \r\ntitle: 深度\r\nMeshes:\r\n  m: {<<: {Color: \"#F00\"}, vertices: [[0, 0, &z "
            ".5], [+9, 0, 5e-1], [0, \"09\", *z]]}\r\nframe: [{SET: {blend: Alpha}}, {draw: m}]\r\n---\r\n";
        const Folder folder;
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const Lesson lesson = openLesson(
                folder.write("урок.YAML", QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(typed)));
            QCOMPARE(*lesson.scene, clean);
            QCOMPARE(lesson.title, "深度");
        }
        QVERIFY_THROWS_EXCEPTION(BadInput,
                                 openLesson(folder.write("old.yaml", "zstep: 1\ntitle: caf\xe9 noir\n")));
    }

    void aPageChangesTheLessonsSceneAndNotThePageBefore()
    {
        const Lesson lesson = parseLesson("zstep: 1\n" + triangle +
                                              "pages: [{id: a, scene: {canvas: {width: 5}, meshes: {m: "
                                              "{color: blue}}}}, {id: b, scene: {canvas: {height: 7}}}]",
                                          "f.yaml");
        QCOMPARE(finalSample(*lesson.pages[0].scene.scene, {}).color, 0x0000ff);
        QCOMPARE(finalSample(*lesson.pages[1].scene.scene, {}).color, 0xff0000);
        QCOMPARE(lesson.pages[1].scene.scene->canvas.region(), (Region{0, 0, 16, 7}));
    }

    void theKeyThatACameraNamesDecidesItsKind()
    {
        const Lesson lesson = parseLesson(
            "zstep: 1\ncamera: {ortho-height: 4}\npages: [{id: a, scene: {camera: {fov-y: 30}}}]", "f.yaml");
        QVERIFY(!lesson.pages[0].scene.scene->camera->orthoHeight);
    }

    void aTextThatACommentCutsShortGetsANotice()
    {
        const auto warningsFor = [](const char *title) {
            return parseLesson(QString("zstep: 1\ntitle: ") + title, "f.yaml").warnings;
        };
        QVERIFY(warningsFor("Triangle #2 wins").at(0).toString().startsWith("f.yaml:2:17: “#2 wins”"));
        QVERIFY(warningsFor("Triangle # 2 wins").empty() && warningsFor("'Triangle #2 wins'").empty());
    }

    void everyRecordIsWrittenAsAChange()
    {
        const Scene base = sceneFrom(
            triangle + "animation: {frames: 10}\nsort: {by: object}\ncamera: {near: 2}\nambient: 0.5");
        const Scene plain = sceneFrom(triangle + "camera: {}");
        Loading loading;
        QCOMPARE(SceneReader({}, loading).read(writeScene(plain, {}, base), base), plain);
    }

    void anOrderQuestionIsPosedAtOnceAndSolvedInInstalments()
    {
        const Lesson lesson =
            parseLesson("zstep: 1\nmeshes:\n near: {vertices: [[0, 0, 0.2], [9, 0, 0.2], [0, 9, 0.2]], "
                        "color: red}\n far: {vertices: [[0, 0, 0.5], [9, 0, 0.5], [0, 9, 0.5]]}\n"
                        "frame: [{set: {depth-test: false}}, {draw: near}, {draw: far}]\npages: [{id: a, "
                        "order: true-picture}]",
                        "f.yaml");
        Timeline timeline(filmOf(lesson.scene));
        Question question(lesson.pages[0], timeline, Question::Solving::Later);
        const std::atomic<bool> stop = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, question.solve(Cancel(stop)));
        QVERIFY(!question.solved());
        question.solve({});
        QVERIFY(question.accepts(std::vector{2, 1}) && !question.accepts(std::vector{1, 2}));
    }

    void aSavedSceneReopensWithTheSameBits()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Scene scene = randomFullScene(seed);
            // Listed vertices have no normals, and a file may not let the horizon carry over onto triangles.
            scene.lights.clear();
            if (findFault(scene))
                scene.animation.frames = 1;
            const Lesson saved{.title = "a: \"title\" #1", .scene = std::make_shared<const Scene>(scene)};
            const Lesson reopened = parseLesson(lessonText(saved, "f.yaml"), "f.yaml");
            const int last = scene.animation.frames - 1;
            QVERIFY2(Timeline(filmOf(scene)).finished(last)->end->buffers ==
                         Timeline(filmOf(reopened.scene)).finished(last)->end->buffers,
                     QByteArray::number(seed));
            QCOMPARE(reopened.title, "a: \"title\" #1");
        }
    }

    void aNumberIsRightToThePrecisionShown()
    {
        const Lesson lesson =
            parseLesson("zstep: 1\nmeshes: {m: {vertices: [[0, 0, 0.3712], [9, 0, 0.3712], [0, 9, "
                        "0.3712]]}}\npages: [{id: a, at: {draw: m, pixel: [1, 1]}, predict: incoming}]",
                        "f.yaml");
        Timeline timeline(filmOf(lesson.scene));
        const Question question(lesson.pages[0], timeline);
        for (const QString right : {"0.37", ".371", "0,3712", "０．３７", "3.7e-1"})
            QVERIFY2(question.accepts(right), qPrintable(right));
        for (const QString wrong : {"0.4", "0", "0.38", "0.372", "", "x"})
            QVERIFY2(!question.accepts(wrong), qPrintable(wrong));
    }

    void aChallengeTakesAnyTrueMendButNotHiding()
    {
        const QString start =
            "meshes:\n a: {vertices: [[0, 0, 0.2], [9, 0, 0.2], [0, 9, 0.2]]}\n b: {vertices: [[0, 0, 0.5], "
            "[12, 0, 0.5], [0, 12, 0.5]], color: red}\nframe: [{set: {depth-test: false}}, %1]\n";
        const Lesson lesson =
            parseLesson("zstep: 1\n" + start.arg("{draw: a}, {draw: b}") +
                            "pages: [{id: p, challenge: {allow: [order, depth-test, hidden]}}]",
                        "f.yaml");
        const auto met = [&](const char *draws) {
            return judgeChallenge(lesson.pages[0], std::make_shared<const Scene>(sceneFrom(start.arg(draws))))
                .met;
        };
        QVERIFY(met("{draw: b}, {draw: a}"));
        QVERIFY(met("{set: {depth-test: true}}, {draw: a}, {draw: b}"));
        QVERIFY(!met("{draw: a}, {draw: {mesh: b, hidden: true}}"));
        QVERIFY(!met("{draw: b}, {draw: {mesh: a, set: {cull: front}}}"));
    }

    void practiceHasNoTiesAndNoCentresOnEdges()
    {
        for (int seed = 1; seed <= 90; ++seed) {
            const Lesson lesson = practiceExercise(seed);
            QCOMPARE(*practiceExercise(seed).scene, *lesson.scene);
            QVERIFY(checkLesson(lesson).empty());
            for (const FragmentRecord &fragment : fragmentsOf(*lesson.scene))
                QVERIFY(fragment.depth != fragment.before.depth);
            // A centre on an edge would change sides under the smallest nudge one way or the other.
            for (const glm::dvec3 nudge : {glm::dvec3(1, 0, 0), glm::dvec3(-1, 0, 0), glm::dvec3(0, 1, 0)}) {
                Scene nudged = *lesson.scene;
                for (const int command : drawCommands(nudged))
                    std::get<Draw>(nudged.commands[command]).translate = nudge / 256.0;
                QCOMPARE(pixelsOf(nudged), pixelsOf(*lesson.scene));
            }
        }
    }

    void changedTextFallsBackToTheOriginal()
    {
        const Folder folder;
        const QString path = folder.write("l.yaml", "zstep: 1\ntitle: Glass\nsummary: Old <words>\n");
        extractText(openLesson(path), folder.path("l.es.ts"), "es");
        folder.write("l.es.ts", folder.read("l.es.ts").replace("<translation type=\"unfinished\">",
                                                               "<translation>hola"));
        folder.write("l.yaml", "zstep: 1\ntitle: Glass\nsummary: New words\n");
        extractText(openLesson(path), folder.path("l.es.ts"), "es");
        const Lesson spanish = translated(openLesson(path), "es");
        QCOMPARE(spanish.title, "hola");
        QCOMPARE(spanish.summary, "New words");
        QCOMPARE(untranslatedTexts(openLesson(path), "es"), QStringList{"New words"});
    }
};

ZSTEP_TEST(LessonFileTest)
#include "LessonFileTest.moc"
