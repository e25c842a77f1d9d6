// A beginner's way through the window: labels, second tries, the short route and practice.
#include "Driver.h"
#include "LessonFile.h"
#include "Practice.h"
#include "Suite.h"
#include "Translation.h"
#include "WorkingView.h"

#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

using namespace zstep;

namespace {

void turnTo(Driver &driver, const char *page)
{
    driver.session.pages.goTo(driver.session.pages.lesson().indexOfPage(page, -1));
    driver.settle();
}

QStringList wrongCells(const Driver &driver)
{
    QStringList names;
    for (const QWidget *field : driver.all("number"))
        if (field->property("role") == "wrong")
            names << field->accessibleName();
    return names;
}

} // namespace

class BeginnerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theIncomingDepthOpensItsWorkingAndALineLightsThePicture()
    {
        Driver driver("barycentric");
        turnTo(driver, "depth");
        const auto clickIncoming = [&] {
            driver.click(driver.find("card"),
                         driver.find<CardView>("card")->areas().incoming.center().toPoint());
        };
        clickIncoming();
        QVERIFY(!driver.find("working")->accessibleDescription().contains("0.6"));
        driver.click("skip");
        QVERIFY(!driver.find("working")->accessibleDescription().contains("rounded"));
        clickIncoming();
        auto *working = driver.find<WorkingView>("working");
        QVERIFY(working->accessibleDescription().contains("= 0.6\nrounded"));

        const QImage before = driver.find("render")->grab().toImage();
        driver.click(working, working->areas().at(1).first.center().toPoint());
        QVERIFY(working->accessibleDescription().contains("the area opposite it"));
        QVERIFY(driver.find("render")->grab().toImage() != before);
    }

    void aLabelOpensTheGlossary()
    {
        Driver driver("z-buffer");
        turnTo(driver, "test");
        const std::vector<Term> terms = driver.session.library.glossary();
        const CardAreas areas = driver.find<CardView>("card")->areas();
        QCOMPARE(areas.terms.size(), 4);
        for (const auto &[area, id] : areas.terms)
            QCOMPARE(std::ranges::count(terms, id, &Term::id), 1);
        driver.click("depth-title");
        QVERIFY(driver.find("glossary"));
    }

    void aFirstWrongAnswerGetsAHintAndOnlyASecondTheAnswer()
    {
        Driver driver("transparent-before-opaque");
        turnTo(driver, "wall-first");
        const auto attempts = [&] {
            return driver.session.pages.progressOf(*driver.session.pages.current()).attempts;
        };
        for (const char *typed : {"", "half", "1/0"})
            driver.type(driver.find("number"), typed);
        QVERIFY(attempts() == 0 && driver.text("effect").contains("needs a number"));
        driver.type(driver.find("number"), "1");
        QVERIFY(attempts() == 1 && driver.find("hint-text") && driver.session.quiz.conceals());
        driver.type(driver.find("number"), "0");
        QVERIFY(attempts() == 2 && driver.find("because"));
        QCOMPARE(driver.text("verdict"), "✗ Not quite.");
    }

    void aWrongGridMarksItsWrongCells()
    {
        Driver driver("intersecting-polygons");
        turnTo(driver, "whole-row");
        const QStringList typed{"0.4", "0.56", "0.48", "0.48", "0.44", "0.6"};
        for (qsizetype cell = 0; cell < typed.size(); ++cell)
            QTest::keyClicks(driver.all("number")[cell], typed[cell]);
        driver.click("check");
        QCOMPARE(wrongCells(driver), (QStringList{"(6, 6)", "(10, 6)"}));
        QCOMPARE(driver.find<QLineEdit>("number")->text(), "0.4");
    }

    void whatWasTypedOutlivesALookAtThePageBefore()
    {
        Driver driver("transparent-before-opaque");
        turnTo(driver, "wall-first");
        QVERIFY(driver.all("before").isEmpty());
        driver.type(driver.find("number"), "0.25");
        driver.click("back");
        driver.click("next");
        QCOMPARE(driver.find<QLineEdit>("number")->text(), "0.25");
        QVERIFY(driver.text("before").contains("answered this before"));
    }

    void aChallengeDoesNotPointAtItsFaultAndASortSaysWhyADragDoesNothing()
    {
        Driver driver("z-buffer");
        turnTo(driver, "mend");
        QCOMPARE(driver.session.editor.selectedCommand(), -1);
        QCOMPARE(driver.find("settings")->findChildren<QLabel *>().last()->text(),
                 "Pick a row to see its settings.");
        driver.session.pages.show(openLesson("draw-order"), 8);
        driver.settle();
        driver.dragRow("edit-commands", 3, 2);
        QVERIFY(driver.session.notices.trouble().contains("Sorting is on"));
    }

    void nextStaysOnTheShortRouteAndEachLessonEndsWithItsScore()
    {
        Driver driver("reading-the-screen");
        driver.click(driver.all("option")[0]);
        driver.click(driver.all("option")[1]);
        driver.click("next");
        driver.click(driver.all("option")[2]);
        turnTo(driver, "remember");
        QCOMPARE(driver.text("score"), "Questions right: 2 of 3\nAt the first try: 1");
        QStringList route;
        while (!driver.session.library.choosing()) {
            route << driver.session.pages.lesson().id;
            turnTo(driver, "remember");
            QCOMPARE(driver.all("whole-course").size(), route.size() >= 4 ? 1 : 0);
            driver.click("next");
        }
        QCOMPARE(route.join(u' '),
                 "reading-the-screen draw-order z-buffer intersecting-polygons transparent-before-opaque");

        driver.session.pages.show(openLesson("floating-horizon"), 99);
        driver.click("next");
        turnTo(driver, "remember");
        driver.click("next");
        QCOMPARE(driver.session.pages.lesson().id, "sorting-transparency");
    }

    void theShortRouteUsesNoTermOfALaterLesson()
    {
        std::vector<Problem> problems;
        const std::vector<Lesson> course = openCourse(builtInFolder(), problems);
        QMap<QString, QString> untaught;
        for (const Lesson &lesson : course)
            for (const Term &term : lesson.terms)
                untaught[term.id] = term.term.section(" (", 0, 0);
        for (const Lesson &lesson : course) {
            if (!lesson.shortRoute)
                continue;
            for (const Page &page : lesson.pages) {
                const QString text = page.say + page.handsOn + page.ask + page.because;
                for (const QRegularExpressionMatch &link :
                     QRegularExpression("\\(term:(.*?)\\)").globalMatch(text))
                    untaught.remove(link.captured(1));
                for (const QString &word : std::as_const(untaught))
                    QVERIFY2(!text.contains(QRegularExpression("\\b" + word + "s?\\b",
                                                               QRegularExpression::CaseInsensitiveOption)),
                             qPrintable(word + " in " + lesson.id + u' ' + page.id));
            }
        }
    }

    void practiceKeepsToWhatWasTaughtAndReturnsToWhatWasMissed()
    {
        const Folder folder;
        Driver driver("z-buffer", folder.path({}));
        turnTo(driver, "remember");
        driver.choose("practise");
        QList<int> seeds;
        for (int exercise = 0; exercise < 12; ++exercise) {
            seeds << driver.session.pages.practiceSeed();
            const RenderState state = driver.moment().frame->draws().front().state;
            QVERIFY(state.depthFunc == CompareFunc::LessEqual && state.blend == Blend::None);
            exercise == 0 ? driver.session.quiz.skip()
                          : driver.session.quiz.submit(driver.session.quiz.question()->rightAnswer());
            driver.settle();
            driver.click("next");
        }
        QCOMPARE(seeds.count(seeds[0]), 2);
        QCOMPARE(seeds[3], seeds[0]);

        Driver later("z-buffer", folder.path({}));
        later.choose("practise");
        QVERIFY(later.text("score").contains("11 of 12"));
    }
};

ZSTEP_WINDOW_TEST(BeginnerTest)
#include "BeginnerTest.moc"
