// Every page of every lesson in the real window, with each question answered wrongly and then, at the second
// try, rightly. The answers in tests/course were worked out from the lessons and the docs alone, by a model.
#include "Driver.h"
#include "LessonFile.h"
#include "Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <numeric>

using namespace zstep;

namespace {

Pixel pixelIn(const QJsonValue &pair)
{
    return {pair[0].toInt(), pair[1].toInt()};
}

void answerOptions(Driver &driver, const QJsonValue &key, bool rightly)
{
    const QWidgetList buttons = driver.all("option");
    const qsizetype right = key["option"].toInt(
        static_cast<int>(driver.session.quiz.question()->options().indexOf(key["word"].toString())));
    driver.click(buttons.at((right + (rightly ? 0 : 1)) % buttons.size()));
}

void answerPixels(Driver &driver, const QJsonValue &key, bool rightly)
{
    const bool all = driver.session.pages.current()->pickAll.has_value();
    for (const QJsonValue pixel : !rightly ? QJsonArray{key["miss"]}
                                  : all    ? key["pixels"].toArray()
                                           : QJsonArray{key["pixels"][0]})
        driver.clickPixel(pixelIn(pixel));
    if (all)
        driver.click("check");
}

/// The order as written is never right.
void answerOrder(Driver &driver, const QJsonValue &key, bool rightly)
{
    QList<int> rows(key["order"].toArray().size());
    std::iota(rows.begin(), rows.end(), 0);
    for (int to = 0; rightly && to < rows.size(); ++to) {
        if (const auto from = static_cast<int>(rows.indexOf(key["order"][to].toInt())); from != to) {
            driver.dragRow("order", from, to);
            rows.move(from, to);
        }
    }
    driver.click("check");
}

void answer(Driver &driver, const QJsonValue &key, bool rightly)
{
    if (key["pixels"].isArray())
        return answerPixels(driver, key, rightly);
    if (key["order"].isArray())
        return answerOrder(driver, key, rightly);
    if (!key["numbers"].isArray())
        return answerOptions(driver, key, rightly);
    const QWidgetList fields = driver.all("number");
    for (qsizetype index = 0; index < fields.size(); ++index) {
        QTest::keyClick(fields[index], Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(fields[index], rightly ? key["numbers"][index].toString() : "-77");
    }
    driver.click("check");
}

void walkPage(Driver &driver, const QJsonValue &key)
{
    const Page &page = *driver.session.pages.current();
    QVERIFY(driver.session.notices.trouble().isEmpty() && driver.session.stage.current());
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
        QVERIFY(key.isObject());
        answer(driver, key, false);
        QVERIFY(driver.text("verdict").endsWith("Try once more."));
        QVERIFY(driver.all("because").isEmpty() && driver.session.view.settings().front == page.given &&
                driver.moment().cursor <= driver.session.quiz.question()->lastSafe());
        // A wrong pick is taken back by a second click.
        if (page.pickAll)
            driver.clickPixel(pixelIn(key["miss"]));
        answer(driver, key, true);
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
        const QJsonDocument key =
            QJsonDocument::fromJson(readFile(ZSTEP_SOURCE "/tests/course/answers.json", 1 << 20));
        Driver driver(path);
        for (const Page &page : driver.session.pages.lesson().pages) {
            QCOMPARE(driver.session.pages.current()->id, page.id);
            walkPage(driver, key[driver.session.pages.lesson().id][page.id]);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(page.id));
            driver.press(Qt::Key_PageDown);
        }
        QCOMPARE(driver.session.progress.pagesDone(driver.session.pages.lesson()),
                 std::ssize(driver.session.pages.lesson().pages));
    }

    void practiceGoesOn()
    {
        Driver driver("hud");
        driver.choose("practise");
        for (int exercise = 0; exercise < 6; ++exercise) {
            QVERIFY(driver.session.quiz.status() == Quiz::Status::Open);
            driver.click("skip");
            QVERIFY(driver.session.quiz.status() == Quiz::Status::Skipped && !driver.all("retry").isEmpty());
            driver.click("next");
        }
    }
};

ZSTEP_WINDOW_TEST(CourseWalkTest)
#include "CourseWalkTest.moc"
