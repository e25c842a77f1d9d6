// A browser cannot run one event loop inside another, and Qt must never see an exception.

#include "Driver.h"
#include "Suite.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QThread>
#include <QToolButton>

using namespace zstep;

namespace {

void closeWhatIsOpen()
{
    for (QWidget *widget : QApplication::topLevelWidgets())
        if (widget->isVisible() && (qobject_cast<QDialog *>(widget) || qobject_cast<QMenu *>(widget)))
            widget->close();
}

/// Whether `act` runs an event loop of its own. Anything that it opens is closed again.
bool blocks(Driver &driver, const std::function<void()> &act)
{
    bool nested = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        if (QThread::currentThread()->loopLevel() > 0) {
            nested = true;
            closeWhatIsOpen();
        }
    });
    watch.start(0);
    act();
    driver.settle();
    closeWhatIsOpen();
    driver.settle();
    return nested;
}

} // namespace

class EventLoopTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBlockingDialogWouldBeNoticed()
    {
        Driver driver("hud");
        QVERIFY(blocks(driver, [] { QDialog().exec(); }));
    }

    void noMenuOrDialogBlocks()
    {
        Driver driver("hud");
        driver.session.pages.show(driver.session.pages.lesson(), -1);
        driver.press(Qt::Key_F2);
        QStringList opened;
        for (QToolButton *button : driver.window->findChildren<QToolButton *>()) {
            if (const auto *menu = button->findChild<QMenu *>(); menu && button->isVisible()) {
                QVERIFY2(!blocks(driver,
                                 [&] {
                                     driver.click(button);
                                     if (menu->isVisible())
                                         opened << button->objectName();
                                 }),
                         qPrintable(button->objectName()));
            }
        }
        opened.sort();
        QCOMPARE(opened.join(u' '), "add language more-views overlay range");

        Q_EMIT driver.window->findChild<QMenu *>("export-menu")->aboutToShow();
        QStringList names;
        for (const QAction *action : driver.window->menuBar()->findChildren<QAction *>())
            if (action->text().endsWith(u'…') || action->objectName().startsWith(u"show-") ||
                action->objectName() == u"about")
                names << action->objectName();
        QVERIFY(names.size() > 15);
        for (const QString &name : names)
            QVERIFY2(!blocks(driver, [&] { driver.choose(name); }), qPrintable(name));
    }

    void whatAnActionThrowsBecomesTrouble()
    {
        Driver driver("hud");
        driver.session.notices.attempt([] { throw std::out_of_range("a slip"); });
        driver.settle();
        QVERIFY(driver.text("trouble").contains("a fault of its own"));
        driver.session.editor.edit("too much", [](Scene &) { throw std::bad_alloc(); });
        driver.settle();
        QVERIFY(driver.text("trouble").contains("not enough memory"));
    }
};

ZSTEP_WINDOW_TEST(EventLoopTest)
#include "EventLoopTest.moc"
