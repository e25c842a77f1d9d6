// The one-column layout, on a phone's screen.
#include "Driver.h"
#include "LessonFile.h"
#include "Suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

using namespace zstep;

namespace {

constexpr QSize phoneScreen(360, 740);

QStringList smallTargetsIn(const QWidget &window)
{
    constexpr int least = 44;
    QStringList small;
    const auto measure = [&](const QString &name, QSize size) {
        if (std::min(size.width(), size.height()) < least)
            small << QStringLiteral("%1 is %2×%3").arg(name).arg(size.width()).arg(size.height());
    };
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        if (const auto *tabs = qobject_cast<const QTabBar *>(widget)) {
            // With the fonts that Windows has, a last tab may move into the menu.
            for (int tab = 0; tab < tabs->count(); ++tab)
                if (!onWindows || tabs->isTabVisible(tab))
                    measure("tab " + tabs->tabText(tab), tabs->tabRect(tab).size());
        } else if (qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QComboBox *>(widget) ||
                   qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QSlider *>(widget)) {
            measure(widget->metaObject()->className() + (u' ' + widget->objectName()), widget->size());
        }
    }
    return small;
}

} // namespace

class CompactTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPageFitsAndHasLargeTargets()
    {
        Driver driver("hud", {}, phoneScreen);
        QSet<QString> faults;
        for (const QString &path : lessonFilesIn(builtInFolder())) {
            driver.session.pages.show(openLesson(path), 0);
            for (int index = 0; index < std::ssize(driver.session.pages.lesson().pages); ++index) {
                driver.session.pages.goTo(index);
                driver.session.playback.pause();
                driver.settle();
                const auto *whole = driver.find<QScrollArea>("workspace-scroll");
                if (whole->horizontalScrollBar()->maximum() + whole->verticalScrollBar()->maximum() > 0)
                    faults << QStringLiteral("%1, page %2 scrolls").arg(path).arg(index + 1);
                for (const QString &small : smallTargetsIn(*driver.window))
                    faults << small;
            }
        }
        QCOMPARE(faults.values().join(u"; "), "");
        QCOMPARE(driver.window->size(), phoneScreen);
    }

    void aNarrowedWindowKeepsItsPlace()
    {
        Driver driver("transparent-before-opaque");
        driver.press(Qt::Key_Left);
        const std::int64_t step = driver.moment().cursor.step;
        QVERIFY(driver.all("menus").isEmpty());
        driver.window->resize(phoneScreen);
        QTRY_VERIFY(!driver.all("menus").isEmpty());
        driver.settle();
        QCOMPARE(driver.window->size(), phoneScreen);
        driver.click("back-pixel");
        QCOMPARE(driver.moment().cursor.step, step - 1);
    }

    void theMenusAreAList()
    {
        Driver driver("hud", {}, phoneScreen);
        driver.click("menus");
        QCOMPARE(smallTargetsIn(*driver.window).join(u"; "), "");
        driver.click("item-edit-menu");
        driver.click("item-pin");
        QVERIFY(driver.all("menu-sheet").isEmpty() && driver.session.stage.request().comparing);
    }
};

ZSTEP_WINDOW_TEST(CompactTest)
#include "CompactTest.moc"
