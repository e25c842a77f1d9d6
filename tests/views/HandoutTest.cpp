// Exporting and comparing from the menus.
#include "Driver.h"
#include "Files.h"
#include "Images.h"
#include "JobDialog.h"
#include "Scenes.h"
#include "Suite.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QTest>
#include <QThread>

using namespace zstep;

namespace {

void openMenu(const Driver &driver, const QString &name)
{
    Q_EMIT driver.window->findChild<QMenu *>(name)->aboutToShow();
}

void saveAs(Driver &driver, const QString &path)
{
    driver.type(driver.find("fileNameEdit"), path);
}

} // namespace

class HandoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachItemOfTheExportMenuWritesItsFile()
    {
        const Folder folder;
        Driver driver("transparent-before-opaque");
        for (const auto &[item, name, start] :
             {std::tuple("html", "a.html", "<!DOCTYPE html>"), std::tuple("slides", "a.pdf", "%PDF"),
              std::tuple("copy", "a.yaml", "zstep: 1"), std::tuple("depth", "a.svg", "<?xml"),
              std::tuple("card", "a.png", "\x89PNG"), std::tuple("trace", "a.csv", "\ufefffragment,"),
              std::tuple("assignment", "a.txt", "canvas 16 12")}) {
            openMenu(driver, "export-menu");
            driver.choose(QString("export-") + item);
            saveAs(driver, folder.path(name));
            const QString path = folder.path(name);
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
            QVERIFY2(folder.read(name).startsWith(start), name);
        }
    }

    void aFileThatWouldBeReplacedUnaskedIsLeftAlone()
    {
        const Folder folder;
        folder.write("a-rules.txt", "mine");
        Driver driver("hud");
        openMenu(driver, "export-menu");
        driver.choose("export-assignment");
        saveAs(driver, folder.path("a.txt"));
        QVERIFY(driver.text("trouble").contains("a-rules.txt"));
        QCOMPARE(folder.read("a-rules.txt"), "mine");
    }

    void aViewGoesToTheClipboard()
    {
        Driver driver("transparent-before-opaque");
        openMenu(driver, "copy-menu");
        driver.window->findChild<QMenu *>("copy-menu")->actions().front()->trigger();
        const QImage image = QApplication::clipboard()->image();
        QCOMPARE(image.pixelColor(image.width() / 4, image.height() * 2 / 3), QColor(0, 128, 0));
    }

    void longWorkShowsItsProgressAndCanBeCancelled()
    {
        Driver driver("hud");
        bool reported = false;
        runJob(
            driver.window.get(), "work",
            [](Job &job) {
                for (;; QThread::msleep(1))
                    job.reach(1, 2);
            },
            [&] { reported = true; }, [&](const Problem &) { reported = true; });
        QTRY_VERIFY_WITH_TIMEOUT(
            !driver.all("job").isEmpty() && driver.find<QProgressDialog>("job")->value() == 50, 60'000);
        driver.click(driver.find("job")->findChild<QPushButton *>());
        QTRY_VERIFY_WITH_TIMEOUT(!driver.window->findChild<QWidget *>("job"), 60'000);
        QVERIFY(!reported);
    }

    void aCancelledLoadLeavesTheLessonOpen()
    {
        Driver driver("hud");
        driver.session.library.open("z-buffer");
        driver.session.library.cancelLoading();
        QVERIFY(Task::allStopWithin(60'000));
        driver.settle();
        QCOMPARE(driver.session.pages.lesson().id, "hud");
    }

    void myUpsideDownOutputIsNamedAndLeadsToItsFirstPixel()
    {
        const Folder folder;
        Driver driver("transparent-before-opaque");
        const QString mine = folder.write(
            "mine.png",
            pngOf(
                imageOf(driver.moment().buffers(), Layer::Render).transformed(QTransform::fromScale(1, -1))));
        driver.choose("compare-output");
        driver.type(driver.find("color-file"), mine);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPlainTextEdit>("report")->toPlainText().contains("upside down"),
                                 60'000);
        driver.click("show-first");
        QVERIFY(driver.moment().selected && driver.find("history"));
    }
};

ZSTEP_WINDOW_TEST(HandoutTest)
#include "HandoutTest.moc"
