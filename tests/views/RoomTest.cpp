// The room goes to what a page is about, and stays there.
#include "BufferView.h"
#include "DepthPainter.h"
#include "Driver.h"
#include "Labels.h"
#include "LessonFile.h"
#include "Slide.h"
#include "Suite.h"

#include <QRegularExpression>

using namespace zstep;

namespace {

QList<QRect> placesOfViews(const Driver &driver)
{
    QList<QRect> places;
    for (const QString &key : paneKeys())
        for (const QWidget *view : driver.all(key))
            places << QRect(view->mapTo(driver.window.get(), QPoint()), view->size());
    return places;
}

void forEachPage(Driver &driver, const std::function<void(const Page &)> &visit)
{
    for (const QString &path : lessonFilesIn(builtInFolder())) {
        driver.session.pages.show(openLesson(path), 0);
        for (int index = 0; index < std::ssize(driver.session.pages.lesson().pages); ++index) {
            driver.session.pages.goTo(index);
            driver.settle();
            visit(*driver.session.pages.current());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(path + u' ' + QString::number(index + 1)));
        }
    }
}

} // namespace

class RoomTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFirstScreenIsItsPicture()
    {
        Driver driver({});
        QVERIFY(driver.all("depth").isEmpty() && driver.find("card")->height() < 70);
        QVERIFY(driver.find<BufferView>("render")->grid().frame().height() > 768 * 0.6);
    }

    void steppingMovesNoViewAndAnAnswerNoScale()
    {
        Driver driver("hud");
        forEachPage(driver, [&](const Page &page) {
            const auto scale = [&] {
                const DepthScale now(*driver.session.stage.sight(), driver.session.view.settings());
                return std::pair(now.nearEnd(), now.farEnd());
            };
            const auto asked = scale();
            driver.session.quiz.skip();
            driver.settle();
            driver.session.playback.pause();
            QVERIFY(page.order || scale() == asked);
            const QList<QRect> places = placesOfViews(driver);
            for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Down, Qt::Key_End, Qt::Key_Left}) {
                driver.press(key);
                QCOMPARE(placesOfViews(driver), places);
            }
        });
    }

    void theDepthsThatASlideAsksAboutAreAFortiethOfItsHeight()
    {
        Driver driver("hud");
        driver.press(Qt::Key_F11);
        driver.window->showNormal();
        driver.window->setFixedSize(1024, 768);
        int slides = 0;
        forEachPage(driver, [&](const Page &page) {
            const Scene &scene = *page.scene.scene;
            if (!(page.grid || page.at.pixel || page.select) || scene.canvas.width > 32 ||
                !scene.usesDepth() || page.compare)
                return;
            const Still still = driver.session.still();
            const Slide slide(still, driver.find("slide")->rect(), Theme::of(Look::Light));
            if (slide.sizeOf(Pane::Depth).isEmpty())
                return;
            QList<Pixel> legible;
            for (const Label &label : labelsIn(*driver.window)) {
                const auto pixel = slide.pixelAt(label.box.center(), still);
                if (pixel && slide.paneAt(label.box.center()) == Pane::Depth &&
                    label.box.height() / 0.6 >= 768 / 40.0)
                    legible << *pixel;
            }
            const Region asked =
                page.grid ? page.gridRegion() : Region::of(page.at.pixel ? *page.at.pixel : *page.select);
            QCOMPARE(std::ranges::count_if(legible, [&](Pixel pixel) { return asked.contains(pixel); }),
                     asked.width() * asked.height());
            ++slides;
        });
        QVERIFY(slides > 40);
    }

    void aComparisonHasCaptionsAndBothDepthBuffers()
    {
        Driver driver("z-buffer");
        driver.session.pages.goTo(9);
        driver.settle();
        QCOMPARE(driver.text("pinned-title") + driver.text("render-title"), "A: gold lastB: gold first");
        QVERIFY(driver.find("pinned-depth") && driver.find("depth"));
        driver.press(Qt::Key_F3);
        driver.press(Qt::Key_F2);
        driver.dragRow("edit-commands", 3, 1);
        QCOMPARE(driver.text("render-title"), "B: Use this order: pink → gold → blue.");
    }

    void aPageZoomsToItsPixelsAndHasATitle()
    {
        const Folder folder;
        Driver driver(folder.write(
            "zoom.yaml", "{zstep: 1, canvas: {width: 400, height: 300}, meshes: {a: {shape: plane}}, "
                         "pages: [{id: a, title: Close, zoom: [200, 100, 8, 6]}, {id: b}]}"));
        const auto inView = [&] { return driver.find<BufferView>("render")->grid().visible(); };
        QVERIFY(inView().contains({200, 100}) && inView().contains({207, 105}) && inView().width() < 16);
        QCOMPARE(driver.text("page-title"), "Close");
        driver.click("next");
        QCOMPARE(inView().width(), 400);
    }

    void aModelOpensLargeAndStandsOut()
    {
        const Folder folder;
        for (const int shade : {0, 1}) {
            const QByteArray color = QByteArray::number(shade).repeated(3).insert(2, ' ').insert(1, ' ');
            Driver driver(folder.write("m.obj", "v 0 0 0 " + color + "\nv 1 0 0 " + color + "\nv 0 1 0 " +
                                                    color + "\nf 1 2 3\n"));
            QVERIFY(driver.find<BufferView>("render")->grid().frame().width() > 560);
            const Region box = boxOf(assemble(driver.moment().frame->draws().front(), 0));
            QVERIFY(box.height() > 450 && box.within({0, 0, 800, 600}) == box);
            QVERIFY(std::abs(channelOf(driver.moment().buffers().at(Layer::Render, {0, 0}), 1) -
                             shade * 255) > 200);
        }
    }
};

ZSTEP_WINDOW_TEST(RoomTest)
#include "RoomTest.moc"
