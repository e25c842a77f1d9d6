// The real program, run as a script would run it, with no display.
#include "Scenes.h"
#include "Suite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <QtEndian>

using namespace zstep;

namespace {

struct Run {
    int status;
    QByteArray out;
    QString errors;
};

Run run(const QStringList &arguments)
{
    QProcess process;
    // Windows finds the libraries along the path.
    process.setEnvironment({"LC_ALL=C.UTF-8", "PATH=" + qEnvironmentVariable("PATH")});
    process.start(ZSTEP_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

    Folder m_folder;
    /// Each draw covers (0, 0) and then (1, 0); the bottom row stays clear.
    QString m_lesson = m_folder.write(
        "two.yaml", "zstep: 1\ncanvas: {width: 2, height: 2, depth-format: d4}\nmeshes:\n"
                    " glass: {vertices: [[0, 0, 0.2], [4, 0, 0.2], [0, 1, 0.2]], color: [0, 1, 0, 0.5]}\n"
                    " 'a \"wall\"': {vertices: [[0, 0, 0.6], [4, 0, 0.6], [0, 1, 0.6]], color: red}\n"
                    "frame: [{set: {blend: alpha}}, {draw: glass}, {draw: 'a \"wall\"'}]");

private Q_SLOTS:
    void whyNamesAFaultAndMendsIt()
    {
        const Run why =
            run({"why", m_lesson, "--json", "--lang", "ja", "--mend", m_folder.path("mended.yaml")});
        const QJsonDocument report = QJsonDocument::fromJson(why.out);
        QCOMPARE(why.status, 1);
        QCOMPARE(report["wrong-pixels"].toInt(), 2);
        const QJsonValue finding = report["findings"][0];
        QVERIFY(finding["cause"] == "transparent-first" && finding["grade"] == "fault" &&
                finding["meshes"][0] == "glass" && finding["pixels"] == 2 && finding["pixel"]["y"] == 0);
        QCOMPARE(finding["mend"].toString(), "Draw glass after a \"wall\".");
        QCOMPARE(run({"why", m_folder.path("mended.yaml")}).out, "No pixel of this frame is wrong.\n");
        QCOMPARE(run({"why", m_lesson, "--pixel", "0,0"}).status, 1);
        QCOMPARE(run({"why", m_lesson, "--pixel", "0,1"}).status, 0);
        QVERIFY(run({"why", m_lesson, "--mend", m_lesson}).errors.contains(u"would replace"));
    }

    void renderStopsJustBeforeAFragment()
    {
        QCOMPARE(run({"render", m_lesson, "--fragment", "0", "--color", m_folder.path("c.png")}).status, 0);
        QCOMPARE(QImage(m_folder.path("c.png")).pixel(0, 0), qRgb(0, 0, 0));
        QCOMPARE(run({"render", m_lesson, "--fragment", "1", "--color", m_folder.path("c.png"), "--depth",
                      m_folder.path("d.pfm")})
                     .status,
                 0);
        QCOMPARE(QImage(m_folder.path("c.png")).pixel(0, 0), qRgb(0, 128, 0));
        QCOMPARE(QImage(m_folder.path("c.png")).pixel(1, 0), qRgb(0, 0, 0));
        const QByteArray pfm = m_folder.read("d.pfm");
        QVERIFY(pfm.startsWith("Pf\n2 2\n-1.0\n") && pfm.size() == 28);
        QCOMPARE(qFromLittleEndian<float>(pfm.constData() + 12), 1.0F);
        QCOMPARE(qFromLittleEndian<float>(pfm.constData() + 20), 0.2F);
    }

    void traceGivesALineOfJsonForEachFragment()
    {
        const QByteArrayList lines =
            run({"trace", m_lesson, "--pixel", "1,0", "--json", "--lang", "ja"}).out.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(QJsonDocument::fromJson(lines[0])["stored-by"].isNull());
        QCOMPARE(QJsonDocument::fromJson(lines[1]).object(), (QJsonObject{{"fragment", 3},
                                                                          {"mesh", "a \"wall\""},
                                                                          {"primitive", 0},
                                                                          {"x", 1},
                                                                          {"y", 0},
                                                                          {"depth", 0.6},
                                                                          {"stored", 0.2},
                                                                          {"stored-by", 1},
                                                                          {"outcome", "depth-fail"}}));
    }

    void statsCountsWrongPixels()
    {
        const QJsonDocument stats = QJsonDocument::fromJson(run({"stats", m_lesson, "--json"}).out);
        QCOMPARE((QList{stats["primitives"].toInt(), stats["fragments"].toInt(), stats["passed"].toInt(),
                        stats["wrong-pixels"].toInt()}),
                 (QList{2, 4, 2, 2}));
    }

    void diffAcceptsWhatRenderWritesAndNamesAMistake()
    {
        const QStringList buffers{"--color", m_folder.path("c.png"), "--depth", m_folder.path("d.pfm")};
        QCOMPARE(run(QStringList{"render", m_lesson} + buffers).status, 0);
        const Run same = run(QStringList{"diff", m_lesson, "--json"} + buffers);
        QVERIFY(same.status == 0 && QJsonDocument::fromJson(same.out)["first"].isNull());
        const Run flipped =
            run({"diff", m_lesson, "--json", "--depth", m_folder.write("d.csv", "1,1\n0.2,0.2\n")});
        QCOMPARE(flipped.status, 1);
        QCOMPARE(flipped.out.trimmed(),
                 "{\"different-pixels\":4,\"first\":{\"x\":0,\"y\":0},\"mistakes\":[\"upside-down\"]}");
    }

    void lessonsAreListedInCourseOrder()
    {
        const QJsonValue first = QJsonDocument::fromJson(run({"lessons", "--json"}).out)[0];
        QCOMPARE(first["id"].toString(), "reading-the-screen");
        QVERIFY(first["pages"].toInt() >= 5 && first["questions"].toInt() >= 2);
    }

    void aScreenshotNeedsNoDisplay()
    {
        QCOMPARE(run({"screenshot", "z-buffer", "--page", "2", "--size", "1024x768", "--theme", "dark",
                      "--out", m_folder.path("s.png")})
                     .status,
                 0);
        const QImage image(m_folder.path("s.png"));
        QCOMPARE(image.size(), QSize(1024, 768));
        QVERIFY(image.pixelColor(2, 400).lightness() < 60);
    }

    void nothingReplacesWhatSomeoneWrote()
    {
        const Folder folder;
        const QByteArray text = "zstep: 1\ntitle: Mine\n";
        const QString lesson = folder.write("a.yaml", text);
        const QStringList written{"a.yaml",        "other.yaml",      "lesson.txt",    "m.obj",
                                  "class-key.pdf", "scene-rules.txt", "site/01-a.html"};
        for (const QString &name : written)
            folder.write(name, text);
        // Qt's link on Windows is a shortcut, which is a file of its own.
        if (!onWindows) {
            QVERIFY(QFile::link(lesson, folder.path("link.png")));
            QCOMPARE(run({"render", lesson, "--truth", folder.path("link.png")}).status, 1);
        }
        for (const QStringList &command : QList<QStringList>{
                 {"render", lesson, "--color", lesson},
                 {"render", lesson, "--color", folder.path("c.png"), "--depth", folder.path("m.obj")},
                 {"render", lesson, "--color", folder.path("c.png"), "--truth", folder.path("./c.png")},
                 {"screenshot", lesson, "--out", lesson},
                 {"extract", lesson, "--out", lesson},
                 {"export", lesson, "--out", folder.path("other.yaml")},
                 {"export", lesson, "--out", folder.path("lesson.txt")},
                 {"export", lesson, "--worksheet", "--out", folder.path("class.pdf")},
                 {"export", lesson, "--out", folder.path("scene.txt")},
                 {"export", folder.path(), "--out", folder.path("site.html")}})
            QVERIFY2(run(command).status == 1, qPrintable(command.join(u' ')));
        for (const QString &name : written)
            QCOMPARE(folder.read(name), text);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), written.size() - (onWindows ? 1 : 0));
    }

    void anExportMayBeRepeatedUntilItsOutputIsChanged()
    {
        const Folder folder;
        const QString lesson = folder.write("course/a.yaml", "zstep: 1\npages: [{id: p, say: One}]");
        const QList<QStringList> commands{
            {"export", lesson, "--out", folder.path("copy.yaml")},
            {"export", lesson, "--out", folder.path("scene.txt")},
            {"export", lesson, "--worksheet", "--out", folder.path("class.pdf")},
            {"export", folder.path("course"), "--out", folder.path("new/folder/site.html")}};
        for (const char *language : {"en", "ja"})
            for (const QStringList &command : commands)
                QVERIFY2(run(command + QStringList{"--lang", language}).status == 0,
                         qPrintable(command.join(u' ')));
        for (const QString name :
             {"copy.yaml", "scene-rules.txt", "class-key.pdf", "new/folder/site/01-a.html"})
            folder.write(name, name.endsWith(u"pdf")
                                   ? folder.read(name) + "notes\n%%EOF\n"
                                   : folder.read(name).replace("One", "Two").replace("FUNC", "F"));
        for (const QStringList &command : commands)
            QVERIFY2(run(command).status == 1, qPrintable(command.join(u' ')));
    }

    void aCopyWithNoChecksumIsReplacedOnlyByTheSameText()
    {
        const QString copy = m_folder.path("copy.yaml");
        QCOMPARE(run({"export", m_lesson, "--out", copy}).status, 0);
        const QByteArray sealed = m_folder.read("copy.yaml");
        const QByteArray unsealed = sealed.left(sealed.lastIndexOf('#'));
        m_folder.write("copy.yaml", unsealed);
        QCOMPARE(run({"export", m_lesson, "--out", copy}).status, 0);
        m_folder.write("copy.yaml", unsealed + "minutes: 3\n");
        QCOMPARE(run({"export", m_lesson, "--out", copy}).status, 1);
    }

    void aLaterFrameThatClearsIsAnAssignment()
    {
        const auto exportOf = [&](const QByteArray &clear) {
            const QString lesson =
                m_folder.write("moving.yaml", "zstep: 1\nmeshes: {m: {vertices: [[0, 0, 0.5], [9, 0, 0.5], "
                                              "[0, 9, 0.5]]}}\nanimation: {frames: 10}\nframe: [{clear: {" +
                                                  clear + "}}, {draw: m}]");
            return run({"export", lesson, "--frame", "5", "--out", m_folder.path("five.txt")}).status;
        };
        QCOMPARE(exportOf("color: black, depth: 1"), 0);
        QCOMPARE(exportOf("color: black"), 1);
    }

    void theExitStatusTellsBadInputFromWrongUsage()
    {
        const QString bad = m_folder.write("bad.yaml", "zstep: 1\ncanvas: {width: 0}");
        QVERIFY(run({"check", bad}).errors.startsWith(bad + ":2:17: "));
        for (const QStringList &fine :
             QList<QStringList>{{"--help"}, {"--version"}, {"render", "--help"}, {"check", m_lesson, "hud"}})
            QCOMPARE(run(fine).status, 0);
        for (const QStringList &input :
             QList<QStringList>{{"check", m_lesson, bad},
                                {"stats", "no-such"},
                                {"stats", m_lesson, "--page", "1"},
                                {"render", m_lesson, "--color", m_folder.path("no/c.png")},
                                {bad}})
            QCOMPARE(run(input).status, 1);
        // With no display, which cannot happen on Windows.
        if (!onWindows)
            QCOMPARE(run({m_lesson}).status, 1);
        for (const QStringList &usage : QList<QStringList>{{"check"},
                                                           {"render", m_lesson},
                                                           {"trace", m_lesson, "--pixel", "x"},
                                                           {"stats", m_lesson, "--nope"},
                                                           {"lessons", "--lang", "xx"},
                                                           {"rendr", m_lesson}})
            QCOMPARE(run(usage).status, 2);
    }
};

ZSTEP_TEST(CommandLineTest)
#include "CommandLineTest.moc"
