// The names of the ways in which a scene can be changed. A challenge lists those that it allows.
//
// Most are the key that they change, such as "depth-write" or "near". A clear's keys have "clear-" in front.
#pragma once

#include "Scene.h"

#include <QStringList>

namespace zstep {

namespace controls {
inline const QString order = QStringLiteral("order");
inline const QString sort = QStringLiteral("sort");
inline const QString color = QStringLiteral("color");
inline const QString alpha = QStringLiteral("alpha");
inline const QString shading = QStringLiteral("shading");
inline const QString corners = QStringLiteral("corners");
inline const QString size = QStringLiteral("size");         ///< Scaling a draw alike along all three axes.
inline const QString present = QStringLiteral("present");   ///< Adding, removing or changing a present.
inline const QString commands = QStringLiteral("commands"); ///< Adding or removing a draw or a clear.
inline const QString clearPrefix = QStringLiteral("clear-");
} // namespace controls

const QStringList &allControls();
/// The controls that it takes to turn one scene into the other.
QStringList controlsUsed(const Scene &from, const Scene &to);

/// Whether a list of controls allows this one. Whoever may scale a draw may also size it.
bool permits(const QStringList &allowed, const QString &control);

} // namespace zstep
