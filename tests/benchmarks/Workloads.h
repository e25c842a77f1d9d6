// The five scenes that speed is measured on: perspective, with vertex colours, 24-bit depth and no culling.
#pragma once

#include "Scene.h"

#include <QStringList>

namespace zstep {

QStringList workloadNames();
Scene makeWorkload(const QString &name);

} // namespace zstep
