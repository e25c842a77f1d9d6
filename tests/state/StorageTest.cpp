// Progress, and what happens when it or the edits cannot be stored.
#include "Editor.h"
#include "LessonFile.h"
#include "Progress.h"
#include "SceneEdits.h"
#include "Scenes.h"

#include "Files.h"
#include "Suite.h"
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

QByteArray lessonSaying(const QByteArray &words, const QByteArray &heading = {})
{
    return "zstep: 1\n" + heading + "\npages: [{id: a, say: " + words + "}, {id: b, say: More of " + words +
           "}]";
}

void visit(const Folder &data, const QString &lesson, const QString &page)
{
    Progress(data.path("p.json")).visit(openLesson(lesson), page);
}

int pagesDone(const Folder &data, const QString &lesson)
{
    Progress progress(data.path("p.json"));
    progress.refresh();
    return progress.pagesDone(openOutline(lesson));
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

    void differentLessonsNeverShareARecord_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("other words") << lessonSaying("one") << lessonSaying("two");
        QTest::newRow("the same words") << lessonSaying("one") << lessonSaying("one");
        QTest::newRow("one id") << lessonSaying("one", "id: mine") << lessonSaying("two", "id: mine");
    }

    void differentLessonsNeverShareARecord()
    {
        QFETCH(const QByteArray, first);
        QFETCH(const QByteArray, second);
        const Folder folder;
        const QString one = folder.write("course/week1/lesson.yaml", first);
        QCOMPARE(pagesDone(folder, folder.write("course/week2/lesson.yaml", second)), 0);
        visit(folder, one, "a");
        QCOMPARE(pagesDone(folder, folder.path("course/week2/lesson.yaml")), 0);

        QVERIFY(QDir(folder.path()).rename("course", "moved"));
        QCOMPARE(pagesDone(folder, folder.path("moved/week2/lesson.yaml")), 0);
        visit(folder, folder.path("moved/week2/lesson.yaml"), "a");
        visit(folder, folder.path("moved/week2/lesson.yaml"), "b");
        QVERIFY(QDir(folder.path()).rename("moved", "again"));
        QCOMPARE(pagesDone(folder, folder.path("again/week1/lesson.yaml")), 1);
        QCOMPARE(pagesDone(folder, folder.path("again/week2/lesson.yaml")), 2);
    }

    void aLessonIsKnownAgainOnceRevisedOrRenamed()
    {
        const Folder folder;
        visit(folder, folder.write("a/l.yaml", lessonSaying("one", "title: Mine")), "a");
        QCOMPARE(pagesDone(folder, folder.write("a/l.yaml", lessonSaying("two", "title: Mine"))), 1);
        QVERIFY(QFile::remove(folder.path("a/l.yaml")));
        QCOMPARE(pagesDone(folder, folder.write("b/l.yaml", lessonSaying("two", "title: Other"))), 0);
        QCOMPARE(pagesDone(folder, folder.write("b/renamed.yaml", lessonSaying("one", "title: Mine"))), 1);
        // Another lesson, saved over the first.
        QCOMPARE(pagesDone(folder, folder.write("a/l.yaml", lessonSaying("two", "title: Other"))), 0);
    }

    void aFileNamedLikeABuiltInLessonHasItsOwnRecord()
    {
        const Folder folder;
        visit(folder, "hud", "mend");
        const QString own = folder.write("hud.yaml", "zstep: 1\npages: [{id: mend}]");
        QCOMPARE(pagesDone(folder, own), 0);
    }

    void progressFromTheFirstReleaseOpensWhole()
    {
        const Folder folder;
        const QString one = folder.write("week1/lesson.yaml", lessonSaying("one"));
        const QString two = folder.write("week2/lesson.yaml", lessonSaying("two"));
        folder.write("p.json",
                     R"({"version": 1, "last": {"open": ")" + one.toUtf8() +
                         R"(", "page": "a"}, "lessons": {"lesson": {"last-page": "a", "pages": {"a": {}}},
        "hud": {"pages": {"mend": {"questions": {"mend": {"attempts": 2, "right": true, "right-first-time": false}}}}}}})");
        visit(folder, two, "b");
        visit(folder, one, "b");
        QCOMPARE(pagesDone(folder, one), 2);
        QCOMPARE(pagesDone(folder, two), 1);
        QCOMPARE(pagesDone(folder, ":/lessons/hud.yaml"), 1);
        QCOMPARE(stored(folder.path("p.json"), "hud", "mend").attempts, 2);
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
            writer.start(QCoreApplication::applicationFilePath(), {"StorageTest", "writesProgress"});
            // Windows will not open a file at the moment when it is replaced.
            const auto hasChanged = [&] {
                QFile file(folder.path("p.json"));
                return file.open(QIODevice::ReadOnly) && file.readAll() != before;
            };
            QVERIFY(QTest::qWaitFor(hasChanged, 60'000));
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
        editor.enter({"lesson", "page"}, base);
        editor.edit("edit", [](Scene &scene) { removeCommand(scene, 1); });
        progress.answer("lesson", "a", true);
        QVERIFY(!editor.store() && editorTold.size() == 1 && progressTold.size() == 1);

        QVERIFY(QFile::remove(blocked) && editor.store());
        progress.answer("lesson", "b", true);
        QVERIFY(stored(blocked + "/p.json", "lesson", "a").right);
        Editor next(blocked + "/edits");
        next.enter({"lesson", "page"}, base);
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
        const auto problem = problemIn([&] { storeFile(folder.path("p.json"), QByteArray(500'000, 'x')); });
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
};

ZSTEP_TEST(StorageTest)
#include "StorageTest.moc"
