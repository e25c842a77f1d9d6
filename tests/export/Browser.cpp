#include "Browser.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>
#include <QUrl>

namespace zstep {
namespace {

QString visible(const QString &selector)
{
    return "[...document.querySelectorAll('" + selector + "')].filter(each => each.checkVisibility())";
}

} // namespace

Browser::Browser()
{
    // The pipe is on descriptors 3 and 4. The sandbox does not work as root, or in most containers.
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("sh", {"-c", "exec chromium \"$@\" 3<&0 4>&1 1>&2", "sh", "--headless", "--no-sandbox",
                           "--remote-debugging-pipe", "--disable-gpu", "--disable-dev-shm-usage",
                           "--no-first-run", "--disable-background-networking", "--disable-component-update",
                           "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + m_profile.path()});
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    for (const char *domain : {"Network", "Runtime", "Log"})
        call(QString(domain) + ".enable");
    call("Emulation.setEmulatedMedia",
         {{"features", QJsonArray{QJsonObject{{"name", "prefers-reduced-motion"}, {"value", "reduce"}}}}});
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        while (!m_unread.contains('\0')) {
            if (!m_process.waitForReadyRead(120'000))
                throw std::runtime_error("Chromium does not answer " + method.toStdString());
            m_unread += m_process.readAll();
        }
        const QByteArray text = m_unread.first(m_unread.indexOf('\0'));
        const QJsonDocument message = QJsonDocument::fromJson(text);
        m_unread.remove(0, text.size() + 1);
        if (message["id"] == m_calls && !message["error"].isUndefined())
            throw std::runtime_error(text.toStdString());
        if (message["id"] == m_calls)
            return message["result"].toObject();
        if (const QString address = message["params"]["request"]["url"].toString();
            !address.isEmpty() && !address.startsWith(u"data:"))
            requests << address;
        if (message["method"] == "Runtime.exceptionThrown" || message["params"]["entry"]["level"] == "error")
            errors << QString::fromUtf8(text);
    }
}

void Browser::open(const QString &path, int width)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
    evaluate("window.left = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}});
    for (const QDeadlineTimer deadline(120'000);
         !evaluate("!window.left && document.readyState === 'complete'").toBool(); QThread::msleep(5))
        if (deadline.hasExpired())
            throw std::runtime_error("the page does not load");
}

QJsonValue Browser::evaluate(const QString &script)
{
    const QJsonObject answer = call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}});
    if (answer.contains("exceptionDetails"))
        throw std::runtime_error(script.toStdString() + QJsonDocument(answer).toJson().toStdString());
    return answer["result"]["value"];
}

QString Browser::text(const QString &selector)
{
    return evaluate(visible(selector) + ".map(each => each.innerText).join('\\n')").toString();
}

void Browser::click(const QString &selector, int index, double x, double y)
{
    const QJsonValue box = evaluate(QStringLiteral("{ const it = %1[%2]; it.scrollIntoView({block: "
                                                   "'center'}); it.getBoundingClientRect().toJSON() }")
                                        .arg(visible(selector), QString::number(index)));
    for (const char *type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"button", "left"},
                                          {"clickCount", 1},
                                          {"x", box["x"].toDouble() + x * box["width"].toDouble()},
                                          {"y", box["y"].toDouble() + y * box["height"].toDouble()}});
}

void Browser::press(const QString &key, int code, bool shift)
{
    for (const char *type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent", {{"type", type},
                                        {"key", key},
                                        {"windowsVirtualKeyCode", code},
                                        {"modifiers", shift ? 8 : 0},
                                        {"text", key == u"Enter" ? "\r" : ""}});
}

void Browser::type(const QString &text)
{
    call("Input.insertText", {{"text", text}});
}

} // namespace zstep
