#include "Output.h"

namespace zstep {

Output outputOf(Timeline &timeline, int frame)
{
    const Canvas &canvas = sceneOf(timeline).canvas;
    const Cursor end = timeline.endOf(frame);
    const Layer picture = pictureLayer(*timeline.frame(frame), end.step);
    const SnapshotPtr snapshot = timeline.seek(end);
    Output output{canvas.width};
    for (int y = 0; y < canvas.height; ++y) {
        for (int x = 0; x < canvas.width; ++x) {
            output.colors.push_back(snapshot->buffers.at(picture, {x, y}));
            output.depths.push_back(canvas.format.decode(snapshot->buffers.at(Layer::Depth, {x, y})));
        }
    }
    return output;
}

std::vector<Pixel> differingPixels(const Output &given, const Output &right, DepthFormat format,
                                   const Tolerance &tolerance)
{
    const auto depthsDiffer = [&](double a, double b) {
        constexpr double leastTolerance = 1e-5;
        if (a == b)
            return false;
        const DepthKey key = toKey(format, b);
        const double allowed = tolerance.depth.value_or(
            std::max({leastTolerance, format.decode(key + 1) - format.decode(key), given.depthStep}));
        // A PFM holds floats, so a depth exactly at the tolerance may have been rounded past it. NaN differs.
        return std::isinf(b) ||
               !(std::abs(a - b) <= allowed + std::abs(b) * std::numeric_limits<float>::epsilon());
    };
    std::vector<Pixel> pixels;
    for (int i = 0; i < std::ssize(right.colors); ++i)
        if ((!given.colors.empty() && colorsDiffer(given.colors[i], right.colors[i], tolerance.color)) ||
            (!given.depths.empty() && depthsDiffer(given.depths[i], right.depths[i])))
            pixels.push_back({i % right.width, i / right.width});
    return pixels;
}

} // namespace zstep
