// A user's edits: stored as changes, and applied to the lesson as it later is.
#include "Editor.h"
#include "LessonFile.h"
#include "SceneEdits.h"
#include "Scenes.h"
#include "Settings.h"
#include "Suite.h"

#include <QCryptographicHash>
#include <QSignalSpy>
#include <QTest>

using namespace zstep;

namespace {

const PageAddress address{"/course/mine.yaml", "one"};
const QString red = "red: {vertices: [[6, 1, 0.5], [15, 4, 0.5], [5, 11, 0.5]], color: red}";
const QString green = "green: {vertices: [[1, 2, 0.2], [12, 6, 0.2], [2, 11, 0.2]], color: lime}";
const QString blue = "blue: {vertices: [[0, 0, 0.1], [16, 0, 0.1], [16, 6, 0.1]], color: blue}";

Scene sceneOf(const QStringList &meshes, const QString &frame, const QString &more = {})
{
    return sceneFrom("meshes: {" + meshes.join(u", ") + "}\nframe: [" + frame + "]\n" + more);
}

std::shared_ptr<const Scene> shared(const Scene &scene)
{
    return std::make_shared<const Scene>(scene);
}

/// What a later run makes of the edits that turn `base` into `edited`, once the lesson has become `revised`.
Changed afterRevision(const Scene &base, const Scene &edited, const Scene &revised)
{
    const Folder folder;
    Editor first(folder.path());
    first.enter(address, shared(base));
    first.edit("edit", [&](Scene &scene) { scene = edited; });
    first.store();
    Editor next(folder.path());
    next.enter(address, shared(revised));
    return {*next.scene(), next.misfits()};
}

void set(Scene &scene, int command, const QString &control, const QString &value)
{
    const auto settings = settingsOf(scene, command);
    std::ranges::find(settings, control, &Setting::control)->apply(scene, Node::scalar(value));
}

void editAtRandom(Editor &editor, Dice &dice)
{
    const int count = static_cast<int>(editor.scene()->commands.size());
    const int command = dice.between(-1, count - 1);
    const Frame frame(filmOf(editor.scene()), 0);
    editor.edit("edit", [&](Scene &scene) {
        const int kind = dice.between(0, 9);
        if (kind == 0 || count == 0)
            addTriangle(scene, 0, {5, 5});
        else if (kind == 1)
            moveCommand(scene, dice.between(0, count - 1), dice.between(0, count - 1));
        else if (kind == 2 && command >= 0)
            removeCommand(scene, command);
        else if (kind == 3 && !frame.draws().empty() && hasHandles(frame, frame.draws().back()))
            moveVertices(scene, viewpointOf(frame), frame.draws().back(), std::array{0U},
                         {dice.real(-2, 2), 1}, 0.01);
        else if (kind == 4 && !frame.draws().empty() && hasHandles(frame, frame.draws().back()))
            removePrimitive(scene, frame.draws().back(), 0);
        else if (kind == 5)
            scene.commands.insert(scene.commands.begin() + dice.between(0, count),
                                  dice.pick<Command>({scene.commands[dice.between(0, count - 1)],
                                                      StateChange{}, Present::Swap}));
        else if (const auto settings = settingsOf(scene, command);
                 const Setting *setting = &settings[dice.between(0, static_cast<int>(settings.size()) - 1)])
            setting->apply(
                scene, setting->value.is("none")
                           ? startingValue(*setting, scene)
                           : Node::scalar(!setting->form.choices.isEmpty()
                                              ? setting->form.choices[dice.between(0, 1)]
                                              : dice.pick({"true", "false", "0.25", "9", "none", "teal"})));
    });
}

} // namespace

class EditsTest : public QObject
{
    Q_OBJECT

    const Scene m_base = sceneOf({red, green}, "{clear: {depth: 1}}, {draw: green}, {draw: red}");

private Q_SLOTS:
    void editsAreStoredAndUndoneWhole()
    {
        for (int seed = 0; seed < 120; ++seed) {
            const Folder folder;
            const auto base =
                openLesson(std::array{"transparent-before-opaque", "clinic-decal", "clinic-ghosts"}[seed % 3])
                    .scene;
            Dice dice(seed);
            Editor editor(folder.path());
            editor.enter(address, base);
            for (int edit = 0; edit < 25; ++edit)
                editAtRandom(editor, dice);
            QVERIFY(editor.edited() && editor.store());

            // The first editor is still alive, as after a crash it would never have closed.
            Editor next(folder.path());
            next.enter(address, base);
            QVERIFY2(next.misfits().empty(), QByteArray::number(seed));
            QVERIFY2(Timeline(filmOf(next.scene())).finished(0)->end->buffers ==
                         Timeline(filmOf(editor.scene())).finished(0)->end->buffers,
                     QByteArray::number(seed));
            QCOMPARE(next.scene()->commands, editor.scene()->commands);
            while (editor.undoGroup().canUndo())
                editor.undoGroup().undo();
            QCOMPARE(*editor.scene(), *base);
        }
    }

    void aMovedCornerLeavesTheTeachersChangesInSight()
    {
        const auto moved = [](QString mesh) { return mesh.replace("[15, 4,", "[13, 2,"); };
        const QString yellow =
            QString(red).replace("color: red", "color: yellow").replace("[6, 1,", "[7, 1,");
        const QString frame = "{clear: {depth: 1}}, {draw: green}, {draw: red}";
        QCOMPARE(afterRevision(m_base, sceneOf({moved(red), green}, frame),
                               sceneOf({yellow, green, blue}, frame + ", {draw: blue}"))
                     .scene,
                 sceneOf({moved(yellow), green, blue}, frame + ", {draw: blue}"));
    }

    void aDragFollowsItsCornerAndLeavesTheDepthToTheTeacher()
    {
        const auto redWith = [](const QString &vertices) {
            return sceneOf({"red: {vertices: [" + vertices + "]}"}, "{draw: red}");
        };
        const Scene base = redWith("[6, 1, 0.5], [15, 4, 0.5], [5, 11, 0.5]");
        const Scene dragged = redWith("[7, 2, 0.5], [15, 4, 0.5], [5, 11, 0.5]");
        QCOMPARE(afterRevision(base, dragged, redWith("[5, 11, 0.5], [15, 4, 0.5], [6, 1, 0.5]")).scene,
                 redWith("[5, 11, 0.5], [15, 4, 0.5], [7, 2, 0.5]"));
        QCOMPARE(afterRevision(base, dragged, redWith("[6, 1, 0.9], [15, 4, 0.9], [5, 11, 0.9]")).scene,
                 redWith("[7, 2, 0.9], [15, 4, 0.9], [5, 11, 0.9]"));
    }

    void undoTakesBackOneOfThisWindowsOwnEdits()
    {
        const Folder folder;
        Editor here(folder.path());
        Editor there(folder.path());
        here.enter(address, shared(m_base));
        there.enter(address, shared(m_base));
        here.edit("cull", [](Scene &scene) { set(scene, 1, "cull", "back"); });
        here.edit("blend", [](Scene &scene) { set(scene, 1, "blend", "add"); });
        there.edit("func", [](Scene &scene) { set(scene, 2, "depth-func", "less"); });
        QVERIFY(there.store() && here.store());
        here.rebase(shared(sceneOf({red, green}, "{clear: {depth: 0.9}}, {draw: green}, {draw: red}")));
        here.undoGroup().undo();
        QCOMPARE(*here.scene(),
                 sceneOf({red, green}, "{clear: {depth: 0.9}}, {draw: {mesh: green, set: {cull: back}}}, "
                                       "{draw: {mesh: red, set: {depth-func: less}}}"));
    }

    void anEditFindsItsCommandInARevisedFrame_data()
    {
        for (const char *column : {"base", "edited", "revised", "result"})
            QTest::addColumn<QString>(column);
        QTest::newRow("a state of a moved draw")
            << "{draw: green}, {draw: red}" << "{draw: green}, {draw: {mesh: red, set: {cull: back}}}"
            << "{draw: {mesh: red, scale: 2}}, {draw: green}"
            << "{draw: {mesh: red, scale: 2, set: {cull: back}}}, {draw: green}";
        QTest::newRow("a set behind a new one")
            << "{set: {blend: alpha}}, {draw: red}" << "{set: {blend: add}}, {draw: red}"
            << "{set: {cull: back}}, {set: {blend: alpha, depth-write: false}}, {draw: red}"
            << "{set: {cull: back}}, {set: {blend: add, depth-write: false}}, {draw: red}";
        QTest::newRow("a reorder") << "{draw: green}, {draw: red}" << "{draw: red}, {draw: green}"
                                   << "{clear: {depth: 0.9}}, {draw: green}, {draw: red}, {draw: blue}"
                                   << "{clear: {depth: 0.9}}, {draw: red}, {draw: green}, {draw: blue}";
        QTest::newRow("the second of twins")
            << "{draw: red}, {draw: red}" << "{draw: red}, {draw: {mesh: red, hidden: true}}"
            << "{draw: red}, {draw: {mesh: red, scale: 2}}"
            << "{draw: red}, {draw: {mesh: red, scale: 2, hidden: true}}";
        QTest::newRow("an added clear")
            << "{draw: green}, {draw: red}" << "{draw: green}, {clear: {depth: 1}}, {draw: red}"
            << "{draw: blue}, {draw: red}" << "{draw: blue}, {clear: {depth: 1}}, {draw: red}";
    }

    void anEditFindsItsCommandInARevisedFrame()
    {
        QFETCH(const QString, base);
        QFETCH(const QString, edited);
        QFETCH(const QString, revised);
        QFETCH(const QString, result);
        const auto with = [](const QString &frame) { return sceneOf({red, green, blue}, frame); };
        const Changed changed = afterRevision(with(base), with(edited), with(revised));
        QCOMPARE(changed.scene, with(result));
        QVERIFY(changed.misfits.empty());
    }

    void anEditThatNoLongerFitsIsNamedAndKept()
    {
        const Folder folder;
        Editor editor(folder.path());
        editor.enter(address, shared(m_base));
        editor.edit("edit", [](Scene &scene) {
            set(scene, 1, "alpha", "0.5");
            set(scene, 2, "alpha", "0.25");
        });
        editor.enter(address, shared(sceneOf({green}, "{draw: green}")));
        QCOMPARE(editor.scene()->meshes.front().color.a, 0.5F);
        QVERIFY(editor.misfits().size() == 1 && subjectOf(editor.misfits().front()).mesh == u"red");
        editor.edit("edit", [](Scene &scene) { scene.canvas.width = 9; });
        editor.store();

        Editor next(folder.path());
        next.enter(address, shared(m_base));
        QVERIFY(next.misfits().empty() && next.scene()->findMesh("red")->color.a == 0.25F &&
                next.scene()->canvas.width == 9);
    }

    void anEditThatWouldBreakTheSceneIsLeftOutAlone()
    {
        const auto with = [](const QString &camera) {
            return sceneOf({red}, "{draw: red}", "camera: {" + camera + u'}');
        };
        const Changed changed = afterRevision(with("far: 100"), with("near: 50, fov-y: 20"), with("far: 10"));
        QCOMPARE(changed.scene, with("far: 10, fov-y: 20"));
        QCOMPARE(subjectOf(changed.misfits.at(0)).keywords, (QStringList{"camera", "near"}));
    }

    void twoWindowsKeepEachOthersEdits()
    {
        const Folder folder;
        Editor first(folder.path());
        Editor second(folder.path());
        for (Editor *editor : {&first, &second}) {
            editor->enter(address, shared(m_base));
            editor->edit("edit", [&](Scene &scene) {
                addTriangle(scene, 0, {editor == &first ? 4 : 9, 5});
                set(scene, editor == &first ? 1 : 2, "depth-write", "false");
            });
        }
        QVERIFY(first.store() && second.store());
        const Frame both(filmOf(second.scene()), 0);
        QVERIFY(both.draws().size() == 4 && !both.draws()[0].state.depthWrite &&
                !both.draws()[1].state.depthWrite);
        QVERIFY(both.draws()[2].geometry->positions != both.draws()[3].geometry->positions);
        QTRY_COMPARE(*first.scene(), *second.scene());
    }

    void editsFromTheFirstReleaseSurvive()
    {
        const Folder folder;
        folder.write(
            QCryptographicHash::hash("/course/mine.yaml\none", QCryptographicHash::Sha1).toHex() + ".yaml",
            "meshes:\n  red:\n    vertices: [[6, 1, 0.5], [13, 2, 0.5], [5, 11, 0.5]]\n    color: [1, 0, 0]\n"
            "frame:\n  - clear: {depth: 1}\n  - draw: red\n  - draw: {mesh: green, set: {depth-write: "
            "false}}\n");
        const Scene revised =
            sceneOf({red, green, blue}, "{clear: {depth: 1}}, {draw: green}, {draw: red}, {draw: blue}");
        const Scene expected = sceneOf({QString(red).replace("[15, 4,", "[13, 2,"), green, blue},
                                       "{clear: {depth: 1}}, {draw: red}, {draw: {mesh: green, set: "
                                       "{depth-write: false}}}, {draw: blue}");
        for (int run = 0; run < 2; ++run) {
            Editor editor(folder.path());
            editor.enter(address, shared(revised));
            QCOMPARE(*editor.scene(), expected);
        }
    }

    void aDamagedOrNewerFileIsNeverOverwritten()
    {
        for (const bool newer : {false, true}) {
            const Folder folder;
            const QString name = QFileInfo(EditFiles(folder.path()).pathOf(address)).fileName();
            const QByteArray text = newer ? "version: 9\n" : "version: 2\nchanges: [{";
            folder.write(name, text);
            Editor editor(folder.path());
            const QSignalSpy told(&editor, &Editor::trouble);
            editor.enter(address, shared(m_base));
            editor.edit("edit", [](Scene &scene) { scene.canvas.width = 9; });
            editor.store();
            QCOMPARE(told.size(), 1);
            QCOMPARE(folder.read(newer ? name : name + ".old"), text);
        }
    }

    void changingOneStateLeavesADrawsOtherOwnStates()
    {
        // Without its own depth-write, red would have the one that the frame before left.
        Scene scene =
            sceneOf({red}, "{draw: {mesh: red, set: {depth-write: true}}}, {set: {depth-write: false}}",
                    "animation: {frames: 2}");
        set(scene, 0, "cull", "back");
        set(scene, 0, "depth-write", "true");
        const RenderState state = Frame(filmOf(scene), 1).draws().front().state;
        QVERIFY(state.depthWrite && state.cull == Cull::Back);
    }
};

ZSTEP_TEST(EditsTest)
#include "EditsTest.moc"
