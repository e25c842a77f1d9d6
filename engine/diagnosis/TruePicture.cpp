#include "TruePicture.h"

#include <mutex>

namespace zstep {
namespace {

/// Culling may be meant to hide a whole draw, to thin out a see-through one, or to count faces in the
/// stencil.
bool cullsByMistake(const DrawCall &draw, std::int64_t fragments)
{
    return draw.state.cull != Cull::None && fragments > 0 && draw.state.colorWrite && !isSeeThrough(draw) &&
           !writesStencil(draw.state);
}

std::shared_ptr<const Frame> withEveryFragment(std::shared_ptr<const Frame> frame, const Umpire &umpire,
                                               Cancel cancel)
{
    std::optional<Scene> scene;
    for (std::size_t number = 0; number < frame->draws().size(); ++number) {
        const DrawCall &draw = frame->draws()[number];
        RenderState meant = draw.state;
        meant.interpolation = Interpolation::Perspective;
        if (cullsByMistake(draw, umpire.fragmentsOf(number)))
            meant.cull = Cull::None;
        if (meant == draw.state)
            continue;
        if (!scene)
            scene = frame->scene();
        std::get<Draw>(scene->commands[draw.command])
            .ownState.take(meant, StateChange::between(draw.state, meant).named);
    }
    return scene ? std::make_shared<const Frame>(std::make_shared<const Scene>(std::move(*scene)),
                                                 frame->number(), cancel)
                 : frame;
}

} // namespace

bool writesStencil(const RenderState &state)
{
    const Stencil stencil = state.stencil.value_or(Stencil{});
    return stencil.fail != StencilOp::Keep || stencil.depthFail != StencilOp::Keep ||
           stencil.pass != StencilOp::Keep;
}

Truth::Truth(Timeline &timeline, int frame, Ties ties)
    : m_umpire(timeline.frame(frame), ties),
      m_frame(withEveryFragment(timeline.frame(frame), m_umpire, timeline.cancel())),
      m_inherited(timeline.inherited(frame))
{
}

/// The kernel draws into `scratch` only so that it reports the fragments.
void Truth::gather(Region row, Framebuffer &scratch, std::vector<Stack> &stacks, Cancel cancel) const
{
    const Scene &scene = m_frame->scene();
    restoreRows(scene, scratch, row, m_inherited ? &m_inherited->buffers : nullptr);
    stacks.resize(static_cast<std::size_t>(row.width()) * row.height());
    const auto stackAt = [&](Pixel pixel) -> Stack & {
        return stacks[(pixel.y - row.top) * row.width() + pixel.x - row.left];
    };
    const auto startFrom = [&](std::optional<Rgb> color) {
        for (int y = row.top; y < row.bottom; ++y)
            for (int x = row.left; x < row.right; ++x)
                stackAt({x, y}).clear(color.value_or(scratch.at(Layer::Render, {x, y})));
    };
    startFrom(std::nullopt);

    const Observer observer{
        .fragment =
            [&](const FragmentRecord &fragment) {
                const DrawCall &draw = m_frame->draws()[fragment.primitive.draw];
                if (draw.state.colorWrite &&
                    (fragment.outcome == Outcome::Pass || fragment.outcome == Outcome::DepthFail))
                    stackAt(fragment.pixel).add(TrueLayer::of(draw, fragment), draw, m_umpire);
            },
        .operation =
            [&](const Operation &operation) {
                const Command &command = scene.commands[operation.command];
                if (const auto *clear = std::get_if<Clear>(&command); clear && clear->color)
                    startFrom(toRgb(*clear->color));
                else if (command == Command(Present::Swap))
                    startFrom(std::nullopt);
            },
        .numbered = false};
    Replay{.frame = *m_frame, .endStep = presentedAt(*m_frame), .observer = &observer, .cancel = cancel}.run(
        scratch, row);
}

/// Each strip looks through all of its band's primitives again, so strips are as tall as memory allows: only
/// blended fragments pile up.
int Truth::rowsAtOnce() const
{
    constexpr std::int64_t mostHeldFragments = 100'000;
    const Canvas &canvas = m_frame->scene().canvas;
    const bool blends = std::ranges::any_of(m_frame->draws(), [](const DrawCall &draw) {
        return draw.state.blend != Blend::None || draw.source->overlay;
    });
    const bool crowded = m_frame->primitiveCount() > std::int64_t{canvas.width} * canvas.height / 16;
    const std::int64_t roomFor =
        blends ? mostHeldFragments * canvas.height / (m_frame->fragmentCount() + 1) : Frame::bandHeight;
    return static_cast<int>(std::clamp<std::int64_t>(roomFor, 1, crowded ? Frame::bandHeight : 4));
}

Survey Truth::survey(Cancel cancel) const
{
    const Scene &scene = m_frame->scene();
    Survey survey{Picture(scene), PixelMask(scene.canvas), PixelMask(scene.canvas),
                  std::vector<bool>(m_frame->draws().size())};
    const int rows = rowsAtOnce();
    std::mutex merging;
    forEachBand(scene.canvas, [&](Region band) {
        Framebuffer scratch(scene, band);
        std::vector<Stack> stacks;
        std::vector<char> shows(m_frame->draws().size());
        const auto finish = [&](Pixel pixel, Stack &stack) {
            survey.picture.row(pixel.y)[pixel.x] = stack.composite(m_umpire);
            for (const TrueLayer &layer : stack.layers())
                shows[layer.primitive.draw] = 1;
            if (stack.open())
                survey.open.add(pixel);
            if (stack.open() && stack.tied() && areCoplanar(*m_frame, *stack.tied(), stack.layers().front()))
                survey.tied.add(pixel);
        };
        for (int top = band.top; top < band.bottom; top += rows) {
            const Region strip = Region{0, top, band.right, top + rows}.within(band);
            gather(strip, scratch, stacks, cancel);
            auto stack = stacks.begin();
            for (int y = strip.top; y < strip.bottom; ++y)
                for (int x = 0; x < strip.right; ++x)
                    finish({x, y}, *stack++);
        }
        const std::scoped_lock lock(merging);
        for (std::size_t draw = 0; draw < shows.size(); ++draw)
            survey.shows[draw] = survey.shows[draw] || shows[draw] != 0;
    });
    return survey;
}

std::vector<TruePixel> Truth::pixelsOf(Region row, Cancel cancel) const
{
    Framebuffer scratch(m_frame->scene(), row);
    std::vector<Stack> stacks;
    gather(row, scratch, stacks, cancel);
    std::vector<TruePixel> pixels;
    for (Stack &stack : stacks) {
        const Rgb color = stack.composite(m_umpire);
        pixels.push_back({color, {stack.layers().begin(), stack.layers().end()}, stack.tied()});
    }
    return pixels;
}

Picture truePicture(Timeline &timeline, int frame, Ties ties)
{
    return Truth(timeline, frame, ties).survey(timeline.cancel()).picture;
}

} // namespace zstep
