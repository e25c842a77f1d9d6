// The HTML export, stepped and answered in Chromium.
#include "Browser.h"
#include "LessonFile.h"
#include "Question.h"
#include "QuestionWording.h"
#include "Walkthrough.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>
#include <ranges>

using namespace zstep;

namespace {

constexpr int phone = 360;

QString exported(const Folder &folder, const Lesson &lesson)
{
    FileSet files;
    Job job;
    exportWalkthrough(files, folder.path(lesson.id + ".html"), lesson, "en", job);
    files.commit();
    return folder.path(lesson.id + ".html");
}

void turn(Browser &browser, int pages)
{
    for (int page = 0; page < pages; ++page)
        browser.press("PageDown", 34);
}

/// As the render buffer's canvas shows it.
Rgb shownColor(Browser &browser, Pixel pixel)
{
    return browser
        .evaluate(QStringLiteral("{ const {pen, cell, margin} = pages[current].views.cells[0];"
                                 "const [r, g, b] = pen.getImageData(margin + (%1 + 0.3) * cell, margin - 4 "
                                 "+ (%2 + 0.8) * cell, 1, 1).data; r << 16 | g << 8 | b }")
                      .arg(pixel.x)
                      .arg(pixel.y))
        .toInt();
}

void answerRightly(Browser &browser, const Lesson &lesson, const Page &page)
{
    Timeline timeline(page.scene.scene);
    const Question question(page, timeline);
    const Answer right = question.rightAnswer();
    if (const QStringList options = optionTexts(lesson, page, question); !options.isEmpty())
        return browser.click(".option",
                             static_cast<int>(options.indexOf(answerText(lesson, page, &question))));
    if (const auto *pixels = std::get_if<std::vector<Pixel>>(&right)) {
        for (const Pixel pixel : std::span(*pixels).first(page.pickAll ? pixels->size() : 1))
            browser.evaluate(QStringLiteral("pages[current].views.choose(%1)")
                                 .arg(pixel.y * timeline.scene().canvas.width + pixel.x));
    } else if (const auto *order = std::get_if<std::vector<int>>(&right)) {
        // Each is raised to the top, the last one first.
        for (const int command : std::views::reverse(*order)) {
            const QString row = QStringLiteral(".current li[value=\"%1\"]").arg(command);
            while (browser.evaluate("!!document.querySelector('" + row + "').previousSibling").toBool())
                browser.click(row + " button");
        }
    }
    for (int index = 0; const Reading &reading : question.readings()) {
        browser.click("fieldset input", index++);
        browser.type(readingText(reading));
    }
    if (!page.pickOne)
        browser.click("fieldset .primary");
}

} // namespace

class BrowserTest : public QObject
{
    Q_OBJECT

    Folder m_folder;
    Browser m_browser;

private Q_SLOTS:
    void cleanup()
    {
        QCOMPARE(std::exchange(m_browser.errors, {}).join(u'\n'), QString());
        for (const QString &address : std::exchange(m_browser.requests, {}))
            QVERIFY2(address.startsWith(QUrl::fromLocalFile(m_folder.path()).toString()) &&
                         address.endsWith(u".html"),
                     qPrintable(address));
    }

    void aLessonIsSteppedAndAnsweredByKeyboard()
    {
        Browser &browser = m_browser;
        browser.open(exported(m_folder, openLesson("transparent-before-opaque")), 1366);
        turn(browser, 2);
        browser.press("Tab", 9);
        browser.type("0,2");
        browser.press("Enter", 13);
        QCOMPARE(browser.text(".right"), "✓ Right.");

        turn(browser, 1);
        browser.press("ArrowRight", 39);
        QVERIFY(!browser.text("section").contains("rejected"));
        browser.press("Tab", 9);
        browser.press("Enter", 13);
        QCOMPARE(browser.text(".wrong"), "✗ Not quite.");
        QVERIFY(browser.text(".card").contains("Depth test at (7, 6)") &&
                browser.text(".verdict") == u"No: rejected");
        browser.press("ArrowRight", 39);
        QVERIFY(browser.text(".card").contains("Depth test at (8, 6)"));

        QCOMPARE(shownColor(browser, {9, 2}), 0xff0000);
        browser.press("ArrowLeft", 37, true);
        QCOMPARE(shownColor(browser, {9, 2}), 0);
        QCOMPARE(shownColor(browser, {3, 8}), 0x008000);
        browser.press("ArrowRight", 39, true);
        QCOMPARE(shownColor(browser, {6, 9}), 0xff0000);

        browser.click("canvas", 0, 0.49, 0.56);
        QVERIFY(browser.text(".history").contains("green is see-through but came first"));
        browser.click(".history button", 1);
        QVERIFY(browser.text(".card").contains("(7, 6)") && browser.text(".verdict") == u"Yes: passes");
    }

    void everyQuestionOfTheCourseTakesItsAnswerOnAPhone()
    {
        FileSet files;
        Job job;
        exportCourse(files, m_folder.path("course.html"), builtInFolder(), "en", job);
        files.commit();
        m_browser.open(m_folder.path("course.html"), phone);
        const QJsonArray links = m_browser.evaluate("[...document.links].map(link => link.href)").toArray();
        std::vector<Problem> problems;
        const std::vector<Lesson> course = openCourse(builtInFolder(), problems);
        QCOMPARE(links.size(), std::ssize(course));
        for (int number = 0; number < links.size(); ++number) {
            const Lesson lesson = openLesson(course[number].path);
            m_browser.open(QUrl(links[number].toString()).toLocalFile(), phone);
            for (const Page &page : lesson.pages) {
                const QByteArray where = (lesson.id + u' ' + page.id).toUtf8();
                if (page.challenge)
                    m_browser.click("[data-do=skip]");
                else if (page.question() != QuestionKind::None)
                    answerRightly(m_browser, lesson, page);
                QVERIFY2(page.question() == QuestionKind::None ||
                             !m_browser.text(page.challenge ? ".answer" : ".right").isEmpty(),
                         where);
                QVERIFY2(m_browser.evaluate("document.documentElement.scrollWidth").toInt() <= phone, where);
                turn(m_browser, 1);
            }
        }
    }

    void aSceneTooLargeToStepIsAPictureThatTakesAClick()
    {
        const Lesson lesson = parseLesson("zstep: 1\ncanvas: {width: 400, height: 300}\nmeshes: {a: "
                                          "{vertices: [[0, 0, 0], [400, 0, 0], [0, 300, 0]]}}\n"
                                          "pages: [{id: p, at: {draw: a}, pick-one: covered}]",
                                          "large.yaml");
        m_browser.open(exported(m_folder, lesson), phone);
        QCOMPARE(m_browser.evaluate("document.querySelectorAll('canvas').length").toInt(), 0);
        m_browser.click(".picture img", 0, 0.6, 0.6);
        QCOMPARE(m_browser.text(".wrong"), "✗ Not quite.");
        m_browser.click("[data-do=retry]");
        m_browser.click(".picture img", 0, 0.48, 0.48);
        QCOMPARE(m_browser.text(".right"), "✓ Right.");
    }

    void aTypedNumberIsJudgedAsTheEngineJudgesIt()
    {
        for (const char *question : {"at: {draw: a, pixel: [1, 1]}, predict: incoming",
                                     "at: {draw: b, pixel: [1, 1]}, predict: incoming", "predict: pixels"}) {
            const Lesson lesson = parseLesson(
                QStringLiteral(
                    "zstep: 1\ncanvas: {width: 40, height: 30}\nmeshes:\n a: {vertices: [[0, 0, 0.4567], [9, "
                    "0, 0.4567], [0, 9, 0.4567]]}\n"
                    " b: {vertices: [[0, 0, 0.5], [9, 0, 0.5], [0, 9, 0.5]]}\npages: [{id: p, %1}]")
                    .arg(question),
                "numbers.yaml");
            Timeline timeline(lesson.scene);
            const Question posed(lesson.pages.front(), timeline);
            m_browser.open(exported(m_folder, lesson), 1366);
            for (const char *typed :
                 {"0.46", "0,457", "0.45", "0.5", ".50", "0.4567", "0.4568", "4.6e-1", "5e-1", "０．４６",
                  "0", "1", "1200", "1,200", "1 200", "1199", "x", "."})
                QVERIFY2(
                    m_browser.evaluate(
                        QStringLiteral("isAccepted('%1', data.pages[0].accepted.numbers[0])").arg(typed)) ==
                        posed.accepts(QString(typed)),
                    typed);
        }
    }

    void aLessonsTextStaysText()
    {
        const QString markup = "</script><img src=x onerror=alert(1)><b>";
        const Lesson lesson = parseLesson(
            QStringLiteral(
                "zstep: 1\ntitle: '%1'\nmeshes: {'%1': {vertices: [[0, 0, 0], [9, 0, 0], [0, 9, "
                "0]]}}\npages:\n"
                "- {id: p, at: {pixel: [1, 1]}, notes: secret, say: '%1 ![a](https://example.org/a.png) "
                "[b](javascript:alert(1))', choices: [{text: '%1', right: true}]}")
                .arg(markup),
            "hostile.yaml");
        m_browser.open(exported(m_folder, lesson), 1366);
        m_browser.click(".option");
        for (const char *part : {"h1", ".text p", ".option", ".card"})
            QVERIFY2(m_browser.text(part).contains(markup), part);
        QCOMPARE(m_browser.evaluate("document.querySelectorAll('a, [onerror]').length").toInt(), 0);
        QVERIFY(!m_folder.read("hostile.html").contains("secret"));
    }

    void enterInAnAnswerBoxChecksTheAnswer()
    {
        const Lesson lesson = parseLesson("zstep: 1\npages: [{id: a, select: [0, 0], say: 'One _under_ two "
                                          "__double__', ask: 'What [depth](term:depth)?', predict: depth}]",
                                          "enter.yaml");
        Browser browser;
        browser.open(exported(m_folder, lesson), phone);
        QCOMPARE(browser.text(".text em") + browser.text(".text strong"), "underdouble");
        browser.click("form input");
        browser.type("1");
        browser.press("Enter", 13);
        QVERIFY(browser.text(".right").contains("Right") && browser.text(".meaning").isEmpty());
    }
};

QTEST_MAIN(BrowserTest)
#include "BrowserTest.moc"
