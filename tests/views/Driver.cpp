#include "Driver.h"

#include "BufferView.h"
#include "Language.h"
#include "LessonFile.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStandardPaths>
#include <QTabBar>
#include <QTextEdit>

namespace zstep {

Driver::Driver(const QString &lesson, const QString &dataFolder, QSize size) : session(dataFolder, "en")
{
    QStandardPaths::setTestModeEnabled(true);
    installLanguage("en");
    QApplication::setEffectEnabled(Qt::UI_General, false);

    lesson.isEmpty() ? session.library.resume() : session.pages.show(openLesson(lesson), 0);
    window = std::make_unique<MainWindow>(session, size);
    window->show();
    if (!QTest::qWaitForWindowActive(window.get()))
        throw std::runtime_error("the window did not open");
    settle();
}

void Driver::settle()
{
    const QDeadlineTimer deadline(120'000);
    for (int quiet = 0; quiet < 2;
         quiet = session.stage.busy() || session.library.loading() || window->findChild<QWidget *>("job")
                     ? 0
                     : quiet + 1) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThread::usleep(200);
        if (deadline.hasExpired())
            throw std::runtime_error("the window did not settle");
    }
}

QWidgetList Driver::all(const QString &name) const
{
    QWidgetList found = window->findChildren<QWidget *>(name);
    found.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
    return found;
}

QString Driver::text(const QString &name) const
{
    const auto *label = qobject_cast<QLabel *>(find(name));
    return label ? label->text() : find<QTextEdit>(name)->toPlainText();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window->windowHandle(), key, modifiers);
    settle();
}

void Driver::click(QWidget *widget, QPoint at)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, at);
    settle();
}

QPoint Driver::pointOn(const glm::dvec2 &position, const QString &view) const
{
    return find<BufferView>(view)->grid().toView(position).toPoint();
}

std::optional<Pixel> Driver::pixelUnder(QPoint point) const
{
    return find<BufferView>("render")->grid().pixelAt(point);
}

void Driver::drag(QWidget *widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint at : {(from + to) / 2, to}) {
        QTest::mouseMove(widget, at);
        settle();
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    settle();
}

void Driver::dragRow(const QString &name, int from, int to)
{
    const auto *list = find<QListWidget>(name);
    drag(list->viewport(), list->visualItemRect(list->item(from)).center(),
         list->visualItemRect(list->item(to)).center());
}

void Driver::type(QWidget *field, const QString &text)
{
    qobject_cast<QLineEdit *>(field)->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void Driver::openTab(View view)
{
    if (!session.view.settings().shown.contains(view))
        choose("view-" + QString::number(static_cast<int>(view)));
    auto *tabs = find<QTabBar>("tabs");
    for (int index = 0; index < tabs->count(); ++index)
        if (tabs->tabText(index) == viewName(view))
            click(tabs, tabs->tabRect(index).center());
}

void Driver::choose(const QString &name)
{
    auto *action = window->findChild<QAction *>(name);
    if (!action || !action->isEnabled())
        throw std::runtime_error("cannot choose: " + name.toStdString());
    action->trigger();
    settle();
}

void Driver::saveAs(const QString &path)
{
    choose("save");
    window->findChild<QFileDialog *>()->setOption(QFileDialog::DontConfirmOverwrite);
    type(find("fileNameEdit"), path);
}

} // namespace zstep
