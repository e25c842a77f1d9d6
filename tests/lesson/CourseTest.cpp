// The built-in lessons, the template and the examples in the docs.
#include "Check.h"
#include "Files.h"
#include "LessonFile.h"
#include "Question.h"
#include "SceneFile.h"
#include "Suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace zstep;

namespace {

QString sourceText(const QString &path)
{
    return readTextFile(ZSTEP_SOURCE "/" + path, 1 << 24);
}

QString firstProblem(const Lesson &lesson)
{
    const auto problems = checkLesson(lesson);
    return problems.empty() ? QString() : problems.front().toString();
}

} // namespace

class CourseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyLessonIsTrueAndComplete_data()
    {
        QTest::addColumn<QString>("path");
        QCOMPARE(lessonFilesIn(builtInFolder()).size(), 24 + 12);
        for (const QString &path : lessonFilesIn(builtInFolder()))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void everyLessonIsTrueAndComplete()
    {
        QFETCH(const QString, path);
        const Lesson lesson = openLesson(path);
        QCOMPARE(firstProblem(lesson), QString());
        QVERIFY(!lesson.summary.isEmpty() && !lesson.chapter.isEmpty() && lesson.minutes > 0);
        QVERIFY(std::ranges::any_of(lesson.pages, [](const Page &page) { return !page.notes.isEmpty(); }));
        if (!lesson.id.startsWith("clinic-"))
            QVERIFY(lesson.pages.size() >= 5 && lesson.pages.size() <= 10 && lesson.questionCount() >= 2);
        QVERIFY(
            std::ranges::any_of(lesson.pages, [](const Page &page) { return page.challenge.has_value(); }));
        for (const Page &page : lesson.pages)
            QVERIFY2(!page.challenge || page.challenge->solution.scene != page.scene.scene,
                     qPrintable(page.id));
    }

    void challengesRefuseCheatsAndAcceptOtherMends()
    {
        QSet<QString> tried;
        const Node attempts = parseYaml(sourceText("tests/lesson/attempts.yaml"));
        for (const Node &attempt : attempts.items) {
            const Lesson lesson = openLesson(attempt.find("lesson")->text);
            const Page &page = *std::ranges::find(lesson.pages, attempt.find("page")->text, &Page::id);
            Loading loading;
            const auto scene = std::make_shared<const Scene>(
                SceneReader({}, loading).read(*attempt.find("scene"), *page.scene.scene));
            QVERIFY2(judgeChallenge(page, scene).met == attempt.find("met")->is("true"),
                     qPrintable(lesson.id + ": " + attempt.find("tries")->text));
            tried << lesson.id + u'/' + page.id;
        }
        QCOMPARE(tried.size(), 41);
    }

    void theTemplateIsTrue() { QCOMPARE(firstProblem(openLesson(":/template/lesson.yaml")), QString()); }

    void theExamplesInTheDocsAreTrue()
    {
        // A block that does not start a lesson continues the one before it.
        const QRegularExpression block("```yaml\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int checked = 0;
        for (const char *page : {"docs/authoring.md", "docs/lesson-format.md"}) {
            QString lesson;
            for (const QRegularExpressionMatch &match : block.globalMatch(sourceText(page))) {
                lesson = (match.captured(1).startsWith("zstep:") ? QString() : lesson) + match.captured(1);
                QCOMPARE(firstProblem(parseLesson(lesson, page)), QString());
                ++checked;
            }
        }
        QVERIFY(checked >= 5);
    }

    void theSchemaInTheDocsIsCurrent()
    {
        QCOMPARE(sourceText("docs/lesson.schema.json").toUtf8(), lessonSchema());
    }

    void aTypedNumberIsRightToTheDigitsThatItHas()
    {
        const QJsonDocument cases =
            QJsonDocument::fromJson(readFile(ZSTEP_SOURCE "/tests/course/typed-numbers.json", 1 << 20));
        QCOMPARE(cases["questions"].toArray().size(), 3);
        for (const QJsonValue each : cases["questions"].toArray()) {
            const Lesson lesson =
                parseLesson(cases["scene"].toString() + "pages: [{id: p, " + each["page"].toString() + "}]",
                            "numbers.yaml");
            Timeline timeline(filmOf(lesson.scene));
            const Question question(lesson.pages.front(), timeline);
            for (const QJsonValue typed : cases["typed"].toArray())
                QVERIFY2(question.accepts(typed.toString()) == each["right"].toArray().contains(typed),
                         qPrintable(typed.toString()));
        }
    }
};

ZSTEP_TEST(CourseTest)
#include "CourseTest.moc"
