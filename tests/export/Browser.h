// Headless Chromium, worked through its debugging pipe. Whatever fails throws std::runtime_error.
#pragma once

#include "Scenes.h"

#include <QJsonObject>
#include <QProcess>

namespace zstep {

class Browser
{
public:
    Browser();
    ~Browser();

    void open(const QString &path, int width);
    QJsonValue evaluate(const QString &script);
    /// Both act on the visible elements that the selector matches. `x` and `y` are shares of the element.
    QString text(const QString &selector);
    void click(const QString &selector, int index = 0, double x = 0.5, double y = 0.5);
    void press(const QString &key, int code, bool shift = false);
    void type(const QString &text);

    QStringList requests; ///< Every address that the page has asked for, but for its built-in data.
    QStringList errors;   ///< What its script threw, and what the browser refused.

private:
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    Folder m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
};

} // namespace zstep
