// A scene's buffers, clears and state as code for real graphics APIs: what runs once, then a function for
// each frame.
#pragma once

#include "Frame.h"

#include <QStringList>

namespace zstep {

enum class Api { OpenGl, WebGl2, ThreeJs, WebGpu, Direct3D9 };
/// In the order of Api.
QStringList apiNames();

/// Follows the order in which the frame really runs. A comment says so wherever the API cannot express
/// something.
QString apiCode(Api api, const Frame &frame);
/// The OpenGL code for a slide, without its comments and without making its buffers.
QStringList apiExcerpt(const Frame &frame);

} // namespace zstep
