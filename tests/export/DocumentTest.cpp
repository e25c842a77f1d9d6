// Slides, worksheets, copies, pictures and traces, read back with other tools.
#include "Check.h"
#include "Exercises.h"
#include "LessonFile.h"
#include "Scenes.h"
#include "Slides.h"
#include "StudentCopy.h"
#include "Suite.h"
#include "TraceText.h"
#include "ViewImage.h"
#include "Walkthrough.h"
#include "Worksheet.h"

#include <QProcess>
#include <QTest>
#include <QXmlStreamReader>

using namespace zstep;

namespace {

void exporting(const std::function<void(FileSet &, Job &)> &write)
{
    FileSet files;
    Job job;
    write(files, job);
    files.commit();
}

QStringList pagesOf(const QString &pdf)
{
    QProcess reader;
    reader.start("pdftotext", {"-raw", pdf, "-"});
    reader.waitForFinished(120'000);
    QStringList pages = QString::fromUtf8(reader.readAll()).split(u'\f', Qt::SkipEmptyParts);
    for (QString &page : pages)
        page = page.simplified();
    return pages;
}

const QString markupLesson = "zstep: 1\nmeshes: {'=<b>&\"': {vertices: [[0, 0, 0.5], [2, 0, 0.5], [0, 2, "
                             "0.5]]}}\npages: [{id: p, say: 'a <b> c', at: {pixel: [0, 0]}}]";

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void initTestCase() { useFont(exportTextSize); }

    void slidesHaveAPageEachAndNoNotes()
    {
        const Lesson lesson = openLesson("transparent-before-opaque");
        for (const bool answered : {false, true}) {
            exporting([&](FileSet &files, Job &job) {
                exportSlides(files, m_folder.path("s.pdf"), lesson, answered, job);
            });
            const QStringList pages = pagesOf(m_folder.path("s.pdf"));
            QCOMPARE(pages.size(), 7);
            QVERIFY(pages[3].contains("What happens to red") && !pages[2].contains("never blended"));
            QCOMPARE(pages[3].contains("knows nothing about alpha"), answered);
        }
    }

    void aSeedGivesItsOwnSheetAndAlwaysTheSame()
    {
        const Lesson lesson = openLesson("transparent-before-opaque");
        exporting([&](FileSet &files, Job &job) {
            exportWorksheets(files, m_folder.path("class.pdf"), lesson, {7, 3}, job);
            exportWorksheets(files, m_folder.path("one.pdf"), lesson, {8, 1}, job);
        });
        const QStringList all = pagesOf(m_folder.path("class.pdf"));
        const QStringList one = pagesOf(m_folder.path("one.pdf"));
        QCOMPARE(all.mid(one.size(), one.size()), one);
        QVERIFY(one.front().contains("Sheet 8") &&
                QString(all.front()).replace("Sheet 7", "Sheet 8") != one.front());
        const QString reason = "knows nothing about alpha";
        QVERIFY(!one.join(u' ').contains(reason) &&
                pagesOf(m_folder.path("one-key.pdf")).join(u' ').contains(reason));
    }

    void aShortSheetIsOnePageOfWhatWasTaughtAndItsKeyATable()
    {
        exporting([&](FileSet &files, Job &job) {
            exportWorksheets(files, m_folder.path("short.pdf"), openLesson("z-buffer"), {1, 30, true}, job);
        });
        const QStringList sheets = pagesOf(m_folder.path("short.pdf"));
        QCOMPARE(sheets.size(), 30);
        for (const QString &sheet : sheets)
            QVERIFY(sheet.count("incoming ≤ stored") == 2 && sheet.contains("Exercise 3") &&
                    !sheet.contains("glass"));
        QVERIFY(pagesOf(m_folder.path("short-key.pdf")).size() <= 3);
    }

    void aClassOfTwoHundredGetsNoTwoAlike()
    {
        QSet<QString> sheets;
        for (int seed = 0; seed < 200; ++seed) {
            QStringList words;
            for (const Exercise &exercise : seededExercises(seed, {Skill::Order, Skill::Test}, {}))
                words << exercise.facts << exercise.lines;
            sheets << words.join(u' ');
        }
        QCOMPARE(sheets.size(), 200);
    }

    void aStudentsCopyHasNoNotesOrSolutionsButStillJudges()
    {
        for (const QString &path : lessonFilesIn(builtInFolder())) {
            const Lesson lesson = openLesson(path);
            exporting([&](FileSet &files, Job &job) {
                exportStudentCopy(files, m_folder.path("copy.yaml"), lesson, job);
            });
            const Lesson copy = openLesson(m_folder.path("copy.yaml"));
            QVERIFY2(!m_folder.read("copy.yaml").contains("notes:") &&
                         !m_folder.read("copy.yaml").contains("solution:"),
                     qPrintable(path));
            QVERIFY2(checkLesson(copy).empty(), qPrintable(path));
            for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
                const Page &page = lesson.pages[index];
                QCOMPARE(copy.pages[index].say, page.say);
                QVERIFY2(*copy.pages[index].scene.scene == *page.scene.scene,
                         qPrintable(path + u' ' + page.id));
                QVERIFY(!page.challenge ||
                        judgeChallenge(copy.pages[index], page.challenge->solution.scene).met);
            }
        }
    }

    void aStudentsCopyNeverReplacesItsSource()
    {
        const QString path = m_folder.write("own.yaml", "zstep: 1\npages: [{id: p, notes: mine}]");
        QVERIFY(problemIn([&] {
            exporting(
                [&](FileSet &files, Job &job) { exportStudentCopy(files, path, openLesson(path), job); });
        }));
        QVERIFY(m_folder.read("own.yaml").contains("mine"));
    }

    void textStaysTextInSvgPdfAndCsv()
    {
        const Lesson lesson = parseLesson(markupLesson, "l.yaml");
        exporting([&](FileSet &files, Job &job) {
            exportView(files, m_folder.path("v.svg"), Pane::Card, stillOf(lesson, 0, Phase::Told, {}),
                       Theme::of(Look::Light));
            exportSlides(files, m_folder.path("v.pdf"), lesson, false, job);
            exportTrace(files, m_folder.path("v.csv"), lesson.scene, 0, job);
        });
        QXmlStreamReader svg(m_folder.read("v.svg"));
        QString texts;
        while (!svg.atEnd())
            texts += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : QString();
        QVERIFY(!svg.hasError() && texts.contains("=<b>&\""));
        QVERIFY(pagesOf(m_folder.path("v.pdf")).front().contains("a <b> c"));
        QCOMPARE(m_folder.read("v.csv").split('\n')[1], "0,\"'=<b>&\"\"\",0,0,0,0.5000000298023242,1,,pass");
    }

    void aLongLineOfCodeIsWrappedOnASlide()
    {
        const Lesson lesson = parseLesson("zstep: 1\npages: [{id: p, select: [0, 0], say: \"```\\n" +
                                              QString("word ").repeated(60) + "end\\n```\"}]",
                                          "l.yaml");
        exporting([&](FileSet &files, Job &job) {
            exportSlides(files, m_folder.path("code.pdf"), lesson, false, job);
        });
        QVERIFY(pagesOf(m_folder.path("code.pdf")).front().contains("word end"));
    }

    void aCancelledOrFailedExportLeavesNothingAndHarmsNothing()
    {
        const Folder folder;
        const Folder course;
        const QString old = folder.write("old.pdf", "old");
        const Lesson lesson = openLesson("hud");
        QVERIFY_THROWS_EXCEPTION(Cancelled, exporting([&](FileSet &files, Job &job) {
                                     job.requestCancel();
                                     exportSlides(files, old, lesson, false, job);
                                 }));
        // A folder stands where the key should go.
        QVERIFY(QDir(folder.path()).mkdir("old-key.pdf"));
        QVERIFY(problemIn([&] {
            exporting([&](FileSet &files, Job &job) { exportWorksheets(files, old, lesson, {}, job); });
        }));
        course.write("a.yaml", "zstep: 1");
        course.write("b.yaml", "zstep: 1\nmeshes: {m: {file: missing.obj}}");
        QVERIFY(problemIn([&] {
            exporting([&](FileSet &files, Job &job) {
                exportCourse(files, folder.path("c.html"), course.path(), "en", job);
            });
        }));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"old-key.pdf", "old.pdf"}));
        QCOMPARE(folder.read("old.pdf"), "old");
    }
};

ZSTEP_WINDOW_TEST(DocumentTest)
#include "DocumentTest.moc"
