#include "Mistakes.h"

#include <glm/trigonometric.hpp>

#include <set>

namespace zstep {
namespace {

/// Changes the state that each draw of this frame runs under.
Scene withEachState(Scene scene, int frame, const std::function<void(RenderState &)> &change)
{
    const auto states = scene.statesIn(frame);
    for (std::size_t index = 0; index < scene.commands.size(); ++index) {
        if (auto *draw = std::get_if<Draw>(&scene.commands[index])) {
            change(draw->ownState.values = draw->ownState.appliedTo(states[index]));
            draw->ownState.named.set();
        }
    }
    return scene;
}

/// A scene with no depth clear relies on the buffer's first value, so it is given one.
Scene withEachClear(Scene scene, const std::function<double(double)> &change)
{
    if (scene.animation.frames == 1)
        scene.commands.insert(scene.commands.begin(), Clear{.depth = 1});
    for (Command &command : scene.commands)
        if (auto *clear = std::get_if<Clear>(&command); clear && clear->depth)
            clear->depth = change(*clear->depth);
    return scene;
}

/// Flips these bits of every function that accepts "less" or "greater" but not both.
void flipOrdering(RenderState &state, CompareFunc bits)
{
    if (accepts(state.depthFunc, CompareFunc::Less) != accepts(state.depthFunc, CompareFunc::Greater))
        state.depthFunc =
            static_cast<CompareFunc>(static_cast<int>(state.depthFunc) ^ static_cast<int>(bits));
}

Output resampled(const Output &source, const Canvas &canvas, const std::function<Pixel(Pixel)> &from)
{
    Output output{canvas.width};
    for (int y = 0; y < canvas.height; ++y) {
        for (int x = 0; x < canvas.width; ++x) {
            const Pixel pixel = from({x, y});
            output.colors.push_back(source.colors[pixel.y * source.width + pixel.x]);
            output.depths.push_back(source.depths[pixel.y * source.width + pixel.x]);
        }
    }
    return output;
}

/// One pixel larger each way, with everything half a pixel to the right and down.
Scene shiftedByHalf(Scene scene)
{
    const double growth = (scene.canvas.height + 1.0) / scene.canvas.height;
    ++scene.canvas.width;
    ++scene.canvas.height;
    if (!scene.camera) {
        for (Command &command : scene.commands)
            if (auto *draw = std::get_if<Draw>(&command))
                draw->translate += glm::dvec3(0.5, 0.5, 0);
    } else if (scene.camera->orthoHeight) {
        *scene.camera->orthoHeight *= growth;
    } else {
        scene.camera->fovY = glm::degrees(2 * std::atan(scene.camera->heightAt(growth) / 2));
    }
    return scene;
}

class Trials
{
public:
    Trials(const Output &given, const Scene &scene, int frame, const Tolerance &tolerance, Cancel cancel)
        : m_given(given), m_scene(scene), m_frame(frame), m_tolerance(tolerance), m_cancel(cancel)
    {
    }

    std::vector<Mistake> run()
    {
        const Canvas &canvas = m_scene.canvas;
        attempt(Mistake::UpsideDown, resampled(render(m_scene), canvas,
                                               [&](Pixel p) { return Pixel{p.x, canvas.height - 1 - p.y}; }));
        // Without a test, a program may or may not still write its depths.
        attempt(Mistake::NoDepthTest, render(changed([](RenderState &state) { state.depthTest = false; })));
        attempt(Mistake::NoDepthTest,
                render(changed([](RenderState &state) { state.depthFunc = CompareFunc::Always; })));

        const Viewpoint projection(m_scene, m_frame);
        const double nearDepth = m_scene.clampsDepth() ? 1 - m_scene.farDepth() : 0;
        const Scene reversed =
            changed([](RenderState &state) { flipOrdering(state, CompareFunc::NotEqual); });
        attempt(Mistake::ReversedComparison, render(reversed));
        attempt(Mistake::ReversedComparison,
                render(withEachClear(reversed, [&](double) { return nearDepth; })));
        attempt(Mistake::OtherTieRule,
                render(changed([](RenderState &state) { flipOrdering(state, CompareFunc::Equal); })));
        attempt(Mistake::NoDepthWrite, render(changed([](RenderState &state) { state.depthWrite = false; })));
        attemptClearValues(nearDepth);

        const Output shifted = render(shiftedByHalf(m_scene));
        for (const Pixel by : {Pixel{0, 0}, Pixel{0, 1}, Pixel{1, 0}, Pixel{1, 1}})
            attempt(Mistake::HalfPixelOffset,
                    resampled(shifted, canvas, [&](Pixel p) { return Pixel{p.x + by.x, p.y + by.y}; }));
        if (projection.perspective())
            attemptScreenLinear(projection);
        return {m_found.begin(), m_found.end()};
    }

private:
    Scene changed(const std::function<void(RenderState &)> &change) const
    {
        return withEachState(m_scene, m_frame, change);
    }

    Output render(const Scene &scene) const
    {
        Timeline timeline(filmOf(scene));
        timeline.setCancel(m_cancel);
        return outputOf(timeline, m_frame);
    }

    void attempt(Mistake mistake, const Output &output)
    {
        if (differingPixels(m_given, output, m_scene.canvas.format, m_tolerance).empty())
            m_found.insert(mistake);
    }

    /// The usual wrong values, and the farthest depth in the student's own buffer, which is what they cleared
    /// to.
    void attemptClearValues(double nearDepth)
    {
        std::set<double> values{nearDepth, 0.5, 1};
        if (!m_given.depths.empty())
            if (const double farthest = m_scene.nearer() == Nearer::Smaller
                                            ? std::ranges::max(m_given.depths)
                                            : std::ranges::min(m_given.depths);
                !std::isnan(farthest))
                values.insert(farthest);
        for (const double value : values) {
            // Their buffer may hold a value, such as infinity, that zstep's cannot.
            const Scene scene = withEachClear(m_scene, [&](double) { return value; });
            const double held = scene.canvas.format.decode(clearKey(scene.attachments(), value));
            Output output = render(scene);
            std::ranges::replace(output.depths, held, value);

            attempt(Mistake::WrongClearValue, output);
        }
    }

    void attemptScreenLinear(const Projection &projection)
    {
        Scene scene = changed([](RenderState &state) { state.interpolation = Interpolation::ScreenLinear; });
        attempt(Mistake::ScreenLinearDistance, render(scene));
        if (!scene.clampsDepth())
            return;
        // A program that steps distance across the screen, and only then turns it into a depth.
        const double sign = scene.nearer() == Nearer::Smaller ? 1 : -1;
        scene.camera->depth = sign > 0 ? DepthConvention::Distance : DepthConvention::ViewZ;
        scene.canvas.format = {DepthFormat::floatBits, false};
        Output output =
            render(withEachClear(scene, [&](double depth) { return sign * projection.distanceAt(depth); }));
        for (double &depth : output.depths)
            depth = projection.depthAt(sign * depth);
        attempt(Mistake::ScreenLinearDistance, output);
    }

    const Output &m_given;
    const Scene &m_scene;
    int m_frame;
    Tolerance m_tolerance;
    Cancel m_cancel;
    std::set<Mistake> m_found;
};

} // namespace

std::vector<Mistake> mistakesBehind(const Output &given, const Scene &scene, int frame,
                                    const Tolerance &tolerance, Cancel cancel)
{
    return Trials(given, scene, frame, tolerance, cancel).run();
}

} // namespace zstep
