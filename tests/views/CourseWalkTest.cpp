// Every page of every lesson in the real window, with each question answered wrongly and then rightly.
#include "Driver.h"
#include "LessonFile.h"

#include <QLineEdit>
#include <QListWidget>

using namespace zstep;

namespace {

void answerOptions(Driver &driver, bool rightly)
{
    const Question &question = *driver.session.quiz.question();
    const QWidgetList buttons = driver.all("option");
    for (int index = 0; index < buttons.size(); ++index)
        if (question.accepts(question.options().isEmpty() ? Answer(index)
                                                          : Answer(question.options()[index])) == rightly)
            return driver.click(buttons[index]);
}

void answerPixels(Driver &driver, bool rightly)
{
    std::vector<Pixel> pixels = std::get<std::vector<Pixel>>(driver.session.quiz.question()->rightAnswer());
    const Canvas &canvas = driver.moment().scene().canvas;
    // On a canvas finer than the screen, not every pixel can be hit.
    const auto hit = [&](Pixel pixel) {
        return driver.pixelUnder(driver.pointOn({pixel.x + 0.5, pixel.y + 0.5}));
    };
    const auto isRight = [&](Pixel pixel) { return std::ranges::find(pixels, hit(pixel)) != pixels.end(); };
    Pixel wrong{canvas.width / 16, canvas.height / 16};
    while (isRight(wrong))
        ++wrong.y;
    if (!rightly)
        pixels = {wrong};
    else if (driver.session.page()->pickOne)
        pixels = {*std::ranges::find_if(pixels, isRight)};
    for (const Pixel pixel : pixels)
        driver.clickPixel(pixel);
    if (driver.session.page()->pickAll)
        driver.click("check");
}

void answerOrder(Driver &driver, bool rightly)
{
    const auto order = std::get<std::vector<int>>(driver.session.quiz.question()->rightAnswer());
    const auto *list = driver.find<QListWidget>("order");
    for (int to = 0; rightly && to < list->count(); ++to)
        for (int from = to + 1; from < list->count(); ++from)
            if (list->item(from)->data(Qt::UserRole) == order[to])
                driver.dragRow("order", from, to);
    driver.click("check");
}

void answer(Driver &driver, bool rightly)
{
    const Page &page = *driver.session.page();
    if (page.pickOne || page.pickAll)
        return answerPixels(driver, rightly);
    if (page.order)
        return answerOrder(driver, rightly);
    if (!driver.all("option").isEmpty())
        return answerOptions(driver, rightly);
    const QWidgetList fields = driver.all("number");
    for (qsizetype index = 0; index < fields.size(); ++index)
        QTest::keyClicks(fields[index],
                         rightly ? driver.session.quiz.question()->readings()[index].toString() : "-77");
    driver.click("check");
}

void walkPage(Driver &driver)
{
    const Page &page = *driver.session.page();
    QVERIFY(driver.session.trouble().isEmpty() && driver.session.stage.current());
    QVERIFY(!driver.text("say").isEmpty());
    if (page.question() == QuestionKind::None)
        return;
    if (!page.hints.empty()) {
        driver.click("hint");
        QCOMPARE(driver.all("hint-text").size(), 1);
    }
    if (page.challenge) {
        QVERIFY(!driver.text("verdict").contains("Right"));
        QVERIFY(!driver.all("edit-commands").isEmpty());
        // The editor refuses a solution that needs a control which the page does not offer.
        QVERIFY(driver.session.editor.edit("solve",
                                           [&](Scene &scene) { scene = *page.challenge->solution.scene; }));
        driver.settle();
    } else {
        QVERIFY(driver.all("tabs").isEmpty() &&
                driver.moment().cursor <= driver.session.quiz.question()->lastSafe());
        answer(driver, false);
        QCOMPARE(driver.text("verdict"), "✗ Not quite.");
        driver.click("retry");
        answer(driver, true);
    }
    QCOMPARE(driver.text("verdict"), "✓ Right.");
}

} // namespace

class CourseWalkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyQuestionCanBeAnswered_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : lessonFilesIn(builtInFolder()))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void everyQuestionCanBeAnswered()
    {
        QFETCH(const QString, path);
        Driver driver(path);
        for (const Page &page : driver.session.lesson().pages) {
            QCOMPARE(driver.session.page()->id, page.id);
            walkPage(driver);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(page.id));
            driver.press(Qt::Key_PageDown);
        }
        QCOMPARE(driver.session.progress.pagesDone(driver.session.lesson()),
                 std::ssize(driver.session.lesson().pages));
    }

    void practiceGoesOn()
    {
        Driver driver("hud");
        driver.choose("practise");
        for (int exercise = 0; exercise < 6; ++exercise) {
            QVERIFY(driver.session.quiz.status() == Quiz::Status::Open);
            walkPage(driver);
            driver.click("next");
        }
    }
};

QTEST_MAIN(CourseWalkTest)
#include "CourseWalkTest.moc"
