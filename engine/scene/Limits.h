// The largest inputs that zstep accepts. docs/limits.md lists them for users.
#pragma once

#include <cstdint>

namespace zstep::limits {

constexpr int canvasSide = 4096;
constexpr int frames = 10'000;
constexpr int commands = 2'000;
constexpr int lights = 8;
constexpr int horizonSlices = 4'096;
constexpr double coordinate = 1e12;
/// For one mesh, for the meshes of one lesson together, and for the draws of one frame together.
constexpr std::int64_t primitives = 16'000'000;
constexpr std::int64_t vertices = 32'000'000;
/// Fragments in one frame; every row that a triangle crosses counts as a few more.
constexpr std::int64_t frameWork = 2'000'000'000;

} // namespace zstep::limits
