// The web page that the program runs in. site/main.js has the other side.
#pragma once

#include <QStringList>

#include <emscripten/val.h>

#include <functional>

namespace zstep::web {

using Value = emscripten::val;
using Listener = std::function<void(const Value &)>;

Value page();

/// A JavaScript function of one argument. The listener runs later, from Qt's queue of events.
Value functionOf(const Listener &listener);
/// The same, but it runs at once: a page that is being closed has no later.
Value urgentFunctionOf(const Listener &listener);
/// `then` is given what the promise comes to, or undefined if it fails.
void await(const Value &promise, const Listener &then);

Value valueOf(const QString &text);
QString textOf(const Value &text);
QStringList textsOf(const Value &array);
QByteArray bytesOf(const Value &array);

} // namespace zstep::web
