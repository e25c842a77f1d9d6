#include "Probe.h"

#include "BufferView.h"
#include "Images.h"
#include "LessonFile.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QMenuBar>
#include <QTabBar>

#include <emscripten/bind.h>

namespace zstep::web {
namespace {

const Session *probed = nullptr;

/// The widget, and then its tabs, rows, menu items or pixels.
void describeWidget(const QWidget &widget, QJsonArray &all)
{
    const auto add = [&](const QString &name, const QString &text, const QRect &rect) {
        const auto boxOf = [&](const QRect &part) {
            const QPoint corner = widget.mapToGlobal(part.topLeft());
            return QJsonArray{corner.x(), corner.y(), part.width(), part.height()};
        };
        all << QJsonObject{{"name", name},
                           {"text", text},
                           {"box", boxOf(rect)},
                           {"inSight", boxOf(rect & widget.visibleRegion().boundingRect())}};
    };
    const QString name = widget.objectName();
    const QString text = widget.property("text").toString() + widget.property("plainText").toString();
    add(name, text.isEmpty() ? widget.accessibleName() : text, widget.rect());

    const auto addItems = [&](const auto *menu) {
        for (QAction *action : menu ? menu->actions() : QList<QAction *>())
            add("item-" + (action->menu() ? action->menu()->objectName() : action->objectName()),
                action->text(), menu->actionGeometry(action));
    };
    addItems(qobject_cast<const QMenuBar *>(&widget));
    addItems(qobject_cast<const QMenu *>(&widget));
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget))
        for (int tab = 0; tab < tabs->count(); ++tab)
            add(name + "-tab", tabs->tabText(tab), tabs->tabRect(tab));
    if (const auto *list = qobject_cast<const QListWidget *>(widget.parentWidget());
        list && list->viewport() == &widget)
        for (int row = 0; row < list->count(); ++row)
            add(list->objectName() + "-row", list->item(row)->text(), list->visualItemRect(list->item(row)));
    if (const auto *buffer = dynamic_cast<const BufferView *>(&widget); buffer && probed->stage.sight())
        add(name + "-pixels", {},
            buffer->grid().rectOf(probed->stage.sight()->moment.scene().canvas.region()).toRect());
}

/// Whether the views have yet to get what was last asked for.
bool waits()
{
    return probed->stage.busy() || probed->library.loading() || !probed->stage.sight();
}

std::string describe()
{
    QJsonArray widgets;
    const std::function<void(const QWidget &)> visit = [&](const QWidget &widget) {
        describeWidget(widget, widgets);
        for (const QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            if (child->isVisible())
                visit(*child);
    };
    for (const QWidget *window : QApplication::topLevelWidgets())
        if (window->isVisible() && !window->parentWidget())
            visit(*window);
    const Sight *sight = probed->stage.sight();
    const QJsonObject state{{"busy", waits()},
                            {"lesson", probed->pages.lesson().id},
                            {"page", probed->pages.index() + 1},
                            {"step", sight ? static_cast<qint64>(sight->moment.cursor.step) : 0},
                            {"trouble", probed->notices.trouble()},
                            {"notice", probed->notices.notice()},
                            {"widgets", widgets}};
    return QJsonDocument(state).toJson().toStdString();
}

/// As `zstep stats` gives them, for each page of each built-in lesson.
std::string checksums()
{
    QJsonObject lessons;
    for (const Lesson &outline : probed->library.builtInLessons()) {
        QJsonArray pages;
        for (const Page &each : openLesson(outline.path).pages) {
            Timeline timeline(filmOf(each.scene.scene));
            pages << checksumOf(timeline.seek(timeline.endOf(0))->buffers);
        }
        lessons[outline.id] = pages;
    }
    return QJsonDocument(lessons).toJson().toStdString();
}

} // namespace

void offerProbe(const Session &session)
{
    probed = &session;
    emscripten::function("waits", &waits);
    emscripten::function("describe", &describe);
    emscripten::function("checksums", &checksums);
}

} // namespace zstep::web
