// A scene's clears and state as code for real graphics APIs.
#pragma once

#include "Frame.h"

#include <QString>

namespace zstep {

enum class Api { OpenGl, Direct3D9, WebGpu };

/// Follows the order in which the frame really runs. A comment says so wherever the API cannot express
/// something.
QString apiCode(Api api, const Frame &frame);

} // namespace zstep
