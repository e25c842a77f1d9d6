// What is kept between runs: progress and edits.
#include "Editor.h"
#include "LessonFile.h"
#include "Progress.h"
#include "SceneEdits.h"
#include "Scenes.h"
#include "Settings.h"

#include "Files.h"
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace zstep;

namespace {

PageProgress stored(const QString &path, const QString &lesson, const QString &page)
{
    Progress progress(path);
    progress.refresh();
    return progress.of(lesson, page);
}

void editAtRandom(Editor &editor, Dice &dice)
{
    const int count = static_cast<int>(editor.scene()->commands.size());
    const int command = dice.between(-1, count - 1);
    const Frame frame(editor.scene(), 0);
    editor.edit("edit", [&](Scene &scene) {
        const int kind = dice.between(0, 7);
        if (kind == 0 || count == 0)
            addTriangle(scene, 0, {5, 5});
        else if (kind == 1)
            moveCommand(scene, dice.between(0, count - 1), dice.between(0, count - 1));
        else if (kind == 2 && command >= 0)
            removeCommand(scene, command);
        else if (kind == 3 && !frame.draws().empty() && hasHandles(frame.draws().back()))
            moveVertices(scene, frame.draws().back(), std::array{0U}, {dice.real(-2, 2), 1}, 0.01);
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

class StorageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void twoWindowsKeepEachOthersProgress()
    {
        const Folder folder;
        Progress first(folder.path("p.json"));
        Progress second(folder.path("p.json"));
        first.answer("lesson", "a", false);
        second.answer("lesson", "b", true);
        first.answer("lesson", "a", true);
        const PageProgress a = stored(folder.path("p.json"), "lesson", "a");
        QVERIFY(a.attempts == 2 && a.right && !a.rightFirstTime);
        QVERIFY(stored(folder.path("p.json"), "lesson", "b").rightFirstTime);
    }

    void progressSurvivesALessonGainingPages()
    {
        Progress progress({});
        progress.visit(parseLesson("zstep: 1\npages: [{id: a}]", "l.yaml"), "a");
        QCOMPARE(progress.pagesDone(parseLesson("zstep: 1\npages: [{id: new}, {id: a}]", "l.yaml")), 1);
        QVERIFY(!progress.of("l", "new").seen);
    }

    void aDamagedOrNewerFileIsNeverOverwritten()
    {
        const Folder folder;
        Progress damaged(folder.write("p.json", "{\"version\": 1, \"less"));
        const QSignalSpy told(&damaged, &Progress::trouble);
        damaged.answer("lesson", "a", true);
        QCOMPARE(told.size(), 1);
        QCOMPARE(folder.read("p.json.damaged"), "{\"version\": 1, \"less");
        QVERIFY(stored(folder.path("p.json"), "lesson", "a").right);

        Progress newer(folder.write("n.json", R"({"version": 9})"));
        newer.answer("lesson", "a", true);
        QCOMPARE(folder.read("n.json"), R"({"version": 9})");
    }

    /// The test below runs this one in another process, and kills it.
    void writesProgress()
    {
        const Folder folder;
        const QString path = qEnvironmentVariable("ZSTEP_ENDLESS_PROGRESS", folder.path("p.json"));
        Progress progress(path);
        do
            progress.answer("lesson", "a", true);
        while (qEnvironmentVariableIsSet("ZSTEP_ENDLESS_PROGRESS"));
        QCOMPARE(stored(path, "lesson", "a").attempts, 1);
    }

    void progressSurvivesAKillMidWrite()
    {
        const Folder folder;
        int attempts = 0;
        for (int kill = 0; kill < 5; ++kill) {
            const QByteArray before = kill == 0 ? QByteArray() : folder.read("p.json");
            QProcess writer;
            writer.setEnvironment(QProcess::systemEnvironment()
                                  << "ZSTEP_ENDLESS_PROGRESS=" + folder.path("p.json"));
            writer.start(QCoreApplication::applicationFilePath(), {"writesProgress"});
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.path("p.json")) && folder.read("p.json") != before,
                                     60'000);
            writer.kill();
            writer.waitForFinished();
            const int now = stored(folder.path("p.json"), "lesson", "a").attempts;
            QVERIFY(now > std::exchange(attempts, now));
        }
        QVERIFY(!QFile::exists(folder.path("p.json.damaged")));
    }

    void aFolderThatCannotBeWrittenGivesAMessageAndLosesNothing()
    {
        // A file stands where the folder should be, which stops even root.
        const Folder folder;
        const QString blocked = folder.write("data", "");
        Progress progress(blocked + "/p.json");
        Editor editor(blocked + "/edits");
        const QSignalSpy progressTold(&progress, &Progress::trouble);
        const QSignalSpy editorTold(&editor, &Editor::trouble);
        const auto base = openLesson("hud").scene;
        editor.enter("page", base);
        editor.edit("edit", [](Scene &scene) { removeCommand(scene, 1); });
        progress.answer("lesson", "a", true);
        QVERIFY(!editor.store() && editorTold.size() == 1 && progressTold.size() == 1);

        QVERIFY(QFile::remove(blocked) && editor.store());
        progress.answer("lesson", "b", true);
        QVERIFY(stored(blocked + "/p.json", "lesson", "a").right);
        Editor next(blocked + "/edits");
        next.enter("page", base);
        QVERIFY(next.edited());
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const Folder folder;
        Progress progress(folder.path("p.json"));
        progress.answer("lesson", "a", true);
        const QByteArray before = folder.read("p.json");
        const QSignalSpy told(&progress, &Progress::trouble);

        // Under this limit, writing fails part of the way through, as it does when a disk fills.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        progress.answer("lesson", "b", true);
        const auto problem = problemIn([&] { writeFile(folder.path("p.json"), QByteArray(500'000, 'x')); });
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(problem && problem->message.contains("too large") && told.size() == 1);
        QCOMPARE(folder.read("p.json"), before);
        progress.answer("lesson", "c", true);
        QVERIFY(stored(folder.path("p.json"), "lesson", "b").right);
#endif
    }

    void exportedTextIsNotAFormula()
    {
        Progress progress({});
        progress.answer("=cmd()", "a,\"b\"", true);
        QVERIFY(progress.toCsv({}).endsWith("\"'=cmd()\",\"a,\"\"b\"\"\",1,1,1,1\r\n"));
    }

    void editsAreStoredAndUndoneWhole()
    {
        for (int seed = 0; seed < 40; ++seed) {
            const Folder folder;
            const auto base = openLesson(seed % 2 == 0 ? "transparent-before-opaque" : "clinic-decal").scene;
            Dice dice(seed);
            Editor editor(folder.path());
            editor.enter("page", base);
            for (int edit = 0; edit < 25; ++edit)
                editAtRandom(editor, dice);
            QVERIFY(editor.edited() && editor.store());

            // The first editor is still alive, as after a crash it would never have closed.
            Editor next(folder.path());
            next.enter("page", base);
            QVERIFY2(Timeline(next.scene()).finished(0)->end->buffers ==
                         Timeline(editor.scene()).finished(0)->end->buffers,
                     QByteArray::number(seed));
            QCOMPARE(next.scene()->commands, editor.scene()->commands);

            while (editor.undoGroup().canUndo())
                editor.undoGroup().undo();
            QCOMPARE(*editor.scene(), *base);
        }
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "StorageTest.moc"
