#include "Page.h"

#include <QCoreApplication>

#include <emscripten/bind.h>

#include <map>

namespace zstep::web {
namespace {

struct Waiting {
    Listener listener;
    bool once = false;
    bool urgent = false;
};

std::map<int, Waiting> waitingListeners;

void tellListener(int number, const Value &value)
{
    const Waiting found = waitingListeners.at(number);
    if (found.once)
        waitingListeners.erase(number);
    QMetaObject::invokeMethod(
        qApp, [found, value] { found.listener(value); },
        found.urgent ? Qt::DirectConnection : Qt::QueuedConnection);
}

Value enlist(const Waiting &waiting)
{
    static int count = 0;
    waitingListeners[++count] = waiting;
    return Value::module_property("tellListener").call<Value>("bind", Value::null(), count);
}

} // namespace

EMSCRIPTEN_BINDINGS(page)
{
    emscripten::function("tellListener", &tellListener);
}

Value page()
{
    return Value::module_property("page");
}

Value functionOf(const Listener &listener)
{
    return enlist({listener});
}

Value urgentFunctionOf(const Listener &listener)
{
    return enlist({.listener = listener, .urgent = true});
}

void await(const Value &promise, const Listener &then)
{
    page().call<void>("settle", promise, enlist({.listener = then, .once = true}));
}

Value valueOf(const QString &text)
{
    return text.toEcmaString();
}

QString textOf(const Value &text)
{
    return QString::fromEcmaString(text);
}

QStringList textsOf(const Value &array)
{
    QStringList texts;
    for (const Value &each : emscripten::vecFromJSArray<Value>(array))
        texts << textOf(each);
    return texts;
}

QByteArray bytesOf(const Value &array)
{
    return QByteArray::fromEcmaUint8Array(array);
}

} // namespace zstep::web
