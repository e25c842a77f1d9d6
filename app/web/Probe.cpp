#include "Probe.h"

#include "Images.h"
#include "LessonFile.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <emscripten/bind.h>

namespace zstep::web {
namespace {

const Session *probed = nullptr;

QJsonObject describeWidget(const QWidget &widget)
{
    const auto boxOf = [&](const QRect &rect) {
        const QPoint corner = widget.mapToGlobal(rect.topLeft());
        return QJsonArray{corner.x(), corner.y(), rect.width(), rect.height()};
    };
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    const QString text = widget.property("text").toString();
    return {{"name", widget.objectName()},
            {"text", text.isEmpty() ? widget.accessibleName() : text},
            {"box", boxOf(widget.rect())},
            {"inSight", boxOf(widget.visibleRegion().boundingRect())},
            {"checked", button && button->isChecked()}};
}

std::string describe()
{
    QJsonArray widgets;
    for (const QWidget *window : QApplication::topLevelWidgets())
        for (const QWidget *widget : window->findChildren<QWidget *>())
            if (widget->isVisible() && widget->window() == window)
                widgets << describeWidget(*widget);
    const Sight *sight = probed->stage.sight();
    const QJsonObject state{{"busy", probed->stage.busy() || probed->library.loading() || !sight},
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
    emscripten::function("describe", &describe);
    emscripten::function("checksums", &checksums);
}

} // namespace zstep::web
