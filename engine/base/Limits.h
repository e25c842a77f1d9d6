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
/// The commands and meshes of all a lesson's scenes together.
constexpr std::int64_t sceneParts = 200'000;
/// Fragments in one frame, or in all the frames of an animation that builds each on the last. Rows,
/// primitives and clears count as what they cost in fragments.
constexpr std::int64_t frameWork = 2'000'000'000;

} // namespace zstep::limits
