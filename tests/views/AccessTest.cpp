// The window by keyboard alone, to a screen reader, and for eyes that need contrast or large type.
#include "Driver.h"
#include "Labels.h"
#include "LessonFile.h"

#include "Panes.h"
#include "Suite.h"
#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QScreen>
#include <QTest>

using namespace zstep;

namespace {

/// Presses Tab until a widget with this name has the focus.
void tabTo(Driver &driver, const QString &name)
{
    for (int press = 0; press < 80; ++press) {
        driver.press(Qt::Key_Tab);
        if (QApplication::focusWidget()->objectName() == name)
            return;
    }
    throw std::runtime_error("Tab never reaches " + name.toStdString());
}

void typeAndEnter(Driver &driver, const QString &text)
{
    for (const QChar letter : text)
        QTest::keyClick(driver.window->windowHandle(), letter.toLatin1());
    driver.press(Qt::Key_Return);
}

/// By WCAG 2.
double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QStringList namelessControls(const QWidget &window)
{
    QStringList nameless;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const bool control = (widget->focusPolicy() & Qt::TabFocus) || dynamic_cast<PaintedView *>(widget);
        if (control && widget->isVisible() && !widget->focusProxy() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless << widget->metaObject()->className() + (u' ' + widget->objectName());
    }
    return nameless;
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLessonWithAChallengeByKeyboardAlone()
    {
        Driver driver("draw-order");
        driver.press(Qt::Key_F4);
        tabTo(driver, "transparent-before-opaque");
        driver.press(Qt::Key_Space);
        for (int page = 0; page < 2; ++page)
            driver.press(Qt::Key_PageDown);
        tabTo(driver, "number");
        typeAndEnter(driver, "0,2");
        driver.press(Qt::Key_PageDown);
        tabTo(driver, "option");
        driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_PageDown);
        tabTo(driver, "number");
        typeAndEnter(driver, ".5");
        driver.press(Qt::Key_PageDown);
        tabTo(driver, "edit-commands");
        for (int row = 0; row < 2; ++row)
            driver.press(Qt::Key_Down);
        driver.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(driver.text("verdict"), "✓ Right.");
        driver.press(Qt::Key_PageDown);
        QCOMPARE(driver.session.progress.pagesDone(driver.session.pages.lesson()), 7);
    }

    void aPixelIsChosenAndACornerMovedByKeyboard()
    {
        Driver driver("transparent-before-opaque");
        const QImage unfocused = driver.find("render")->grab().toImage();
        tabTo(driver, "render");
        QVERIFY(driver.find("render")->grab().toImage() != unfocused);
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.moment().atEnd() && driver.moment().selected->pixel == (Pixel{7, 6}));
        QVERIFY(driver.text("summary").contains("see-through"));
        for (const char *view : {"render", "depth", "card"})
            QVERIFY(driver.find(view)->accessibleDescription().contains(
                "incoming 0.5 ≤ stored 0.2?\nNo: rejected"));

        tabTo(driver, "card");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.card().left.source.contains("green") && driver.moment().stop.pixel == (Pixel{7, 6}));

        driver.press(Qt::Key_F2);
        while (driver.session.editor.selectedCommand() < 3)
            driver.press(Qt::Key_Down);
        tabTo(driver, "corners.1");
        typeAndEnter(driver, "14 2 0.1");
        QCOMPARE(driver.moment().scene().findMesh("red")->geometry->positions[1], glm::dvec3(14, 2, 0.1));

        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_Space);
        QVERIFY(driver.session.playback.playing());
    }

    void aHalfTypedAnswerSurvivesAChangeOfLanguage()
    {
        Driver driver("transparent-before-opaque");
        driver.session.pages.goTo(2);
        driver.settle();
        tabTo(driver, "number");
        QTest::keyClicks(driver.find("number"), "0.");
        driver.session.pages.setLanguage("ru");
        driver.settle();
        QCOMPARE(driver.find<QLineEdit>("number")->text(), "0.");
        QVERIFY(driver.find("number")->hasFocus());
        driver.session.quiz.submit(QString("０，２"));
        QVERIFY(driver.session.quiz.status() == Quiz::Status::Right);
    }

    void anOpenQuestionAboutTheSelectedPixelPointsAtIt()
    {
        Driver driver("double-buffering");
        driver.session.pages.goTo(4);
        driver.settle();
        QVERIFY(driver.find("render")->accessibleDescription().startsWith("(3, 5)"));
    }

    void everyControlHasAName()
    {
        Driver driver("z-fighting");
        for (const QString &path : lessonFilesIn(builtInFolder())) {
            driver.session.pages.show(openLesson(path), 0);
            for (std::size_t page = 0; page < driver.session.pages.lesson().pages.size(); ++page) {
                driver.settle();
                QCOMPARE(namelessControls(*driver.window).join(u", "), QString());
                driver.press(Qt::Key_PageDown);
            }
        }
        driver.session.pages.show(openLesson("z-fighting"), -1);
        for (int view = 0; view < static_cast<int>(View::Truth); ++view) {
            driver.session.view.change(
                [&](ViewSettings &settings) { settings.bringToFront(static_cast<View>(view)); });
            driver.settle();
            QCOMPARE(namelessControls(*driver.window).join(u", "), QString());
        }
    }

    void everyThemeHasTheContrastOfWcagAa()
    {
        for (const Look look : {Look::Light, Look::Dark, Look::HighContrast}) {
            const Theme &theme = Theme::of(look);
            for (const QColor &ground : {theme.window, theme.panel, theme.inset}) {
                for (const QColor &ink : {theme.text, theme.muted, theme.accent, theme.rejected})
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                QVERIFY(contrast(theme.edge, ground) >= 3);
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
        }
        for (Rgb rgb = 0; rgb <= 0xffffff; rgb += 997)
            QVERIFY2(contrast(inkOn(toQColor(rgb)), toQColor(rgb)) >= 4.5, qPrintable(toQColor(rgb).name()));
    }

    void theTextSizeReachesTheCanvasesAndTheWindowKeepsItsSize()
    {
        Driver driver("transparent-before-opaque");
        const auto axisRoom = [&] {
            return cellBox(Pane::Render, driver.find("render")->rect(), {}, Overlay::None).top();
        };
        const double before = axisRoom();
        driver.choose("text-200");
        QCOMPARE(axisRoom(), 2 * before);
        QCOMPARE(driver.find("say")->font().pixelSize(), 28);
        QCOMPARE(driver.window->size(), QSize(1366, 768));
    }

    void noDialogOutgrowsTheScreen()
    {
        Driver driver("hud");
        driver.choose("text-130");
        for (const char *action : {"show-glossary", "show-shortcuts", "compare-output", "reset-progress"}) {
            driver.choose(action);
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            QVERIFY2(dialog && dialog->size().boundedTo(dialog->screen()->size()) == dialog->size(), action);
            QCOMPARE(namelessControls(*dialog).join(u", "), QString());
            dialog->reject();
            driver.settle();
        }
    }

    void meshesAreNamedOnThePicture()
    {
        Driver driver("transparent-before-opaque");
        QStringList texts;
        for (const Label &label : labelsIn(*driver.window))
            if (label.widget == u"render")
                texts << label.text;
        QVERIFY(texts.contains("red") && texts.contains("green"));
    }

    void noAnimationPlaysUnasked()
    {
        Driver driver("hud");
        int animated = 0;
        for (const QString &path : lessonFilesIn(builtInFolder())) {
            const Lesson lesson = openLesson(path);
            for (int index = 0; index < std::ssize(lesson.pages); ++index) {
                if (const Page &page = lesson.pages[index];
                    page.play && page.play->to.frame > page.at.frame) {
                    driver.session.pages.show(lesson, index);
                    driver.session.quiz.skip();
                    driver.settle();
                    QVERIFY(!driver.session.playback.playing());
                    ++animated;
                }
            }
        }
        QVERIFY(animated > 0);
    }
};

ZSTEP_WINDOW_TEST(AccessTest)
#include "AccessTest.moc"
