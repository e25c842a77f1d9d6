#include "TruePicture.h"

#include <mutex>
#include <utility>

namespace zstep {
namespace {

/// Culling may be meant to hide a whole draw, to thin out a see-through one, or to count faces in the
/// stencil.
bool cullsByMistake(const DrawCall &draw, std::int64_t fragments)
{
    return draw.state.cull != Cull::None && fragments > 0 && draw.state.colorWrite && !isSeeThrough(draw) &&
           !writesStencil(draw.state);
}

std::shared_ptr<const Frame> withEveryFragment(const std::shared_ptr<const Frame> &frame,
                                               const Umpire &umpire, Cancel cancel)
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
            scene = sceneOf(*frame);
        std::get<Draw>(scene->commands[draw.command])
            .ownState.take(meant, StateChange::between(draw.state, meant).named);
    }
    return scene ? std::make_shared<const Frame>(filmOf(*scene), frame->number(), cancel) : frame;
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
    const Scene &scene = sceneOf(*m_frame);
    restoreRows(scratch, row, m_inherited ? &m_inherited->buffers : nullptr);
    stacks.resize(std::max(stacks.size(), static_cast<std::size_t>(row.width()) * row.height()));
    const auto stackAt = [&](Pixel pixel) -> Stack & {
        return stacks[(pixel.y - row.top) * row.width() + pixel.x - row.left];
    };
    const auto startFrom = [&](std::optional<Rgb> color) {
        for (int y = row.top; y < row.bottom; ++y)
            for (int x = row.left; x < row.right; ++x)
                stackAt({x, y}).clear(color ? *color : scratch.row(Layer::Render, y)[x]);
    };
    startFrom(std::nullopt);

    const Observer observer{.block =
                                [&](const FragmentBlock &block, PrimitiveRef primitive) {
                                    Stack::add({&stackAt(block.first), static_cast<std::size_t>(block.count)},
                                               block, primitive, m_frame->draws()[primitive.draw], m_umpire);
                                },
                            .operation =
                                [&](const Operation &operation) {
                                    const Command &command = scene.commands[operation.command];
                                    if (const auto *clear = std::get_if<Clear>(&command);
                                        clear && clear->color)
                                        startFrom(toRgb(*clear->color));
                                    else if (command == Command(Present::Swap))
                                        startFrom(std::nullopt);
                                },
                            .numbered = false,
                            .colored = scene.doubleBuffered()};
    Replay{.frame = *m_frame, .endStep = presentedAt(*m_frame), .observer = &observer, .cancel = cancel}.run(
        scratch, row);
}

/// Each tile looks through its band's primitives again, so tiles are as large as the processor's cache
/// allows.
Pixel Truth::tileSize() const
{
    const Canvas &canvas = sceneOf(*m_frame).canvas;
    const std::int64_t pixels = std::int64_t{canvas.width} * canvas.height;
    const bool blends = std::ranges::any_of(m_frame->draws(), [](const DrawCall &draw) {
        return draw.state.blend != Blend::None || draw.overlay;
    });
    const std::int64_t piled = blends ? m_frame->fragmentCount() / pixels : 0;
    const std::int64_t mostHeld = m_frame->primitiveCount() > pixels / 32 ? 32'768 : 4096;
    const auto area = static_cast<int>(std::max<std::int64_t>(mostHeld / (piled / 2 + 2), 1));
    const int rows = std::clamp(area / 256, 1, Frame::bandHeight);
    return {area / rows, rows};
}

Survey Truth::survey(Cancel cancel) const
{
    const Scene &scene = sceneOf(*m_frame);
    Survey survey{Picture(scene), PixelMask(scene.canvas), PixelMask(scene.canvas),
                  std::vector<bool>(m_frame->draws().size())};
    const Pixel size = tileSize();
    std::mutex merging;
    forEachBand(scene.canvas.region(), [&](Region band) {
        Framebuffer scratch(scene.attachments(), band);
        std::vector<Stack> stacks;
        std::vector<char> shows(m_frame->draws().size());
        std::size_t unseen = shows.size();
        const auto finish = [&](Pixel pixel, Stack &stack) {
            for (std::size_t level = 0; unseen > 0 && level < stack.height(); ++level)
                unseen -= std::exchange(shows[stack.layer(level).primitive.draw], 1) == 0 ? 1 : 0;
            if (stack.open())
                survey.open.add(pixel);
            if (stack.open() && stack.tied() && areCoplanar(*m_frame, *stack.tied(), stack.layer(0)))
                survey.tied.add(pixel);
        };
        for (int top = band.top; top < band.bottom; top += size.y) {
            for (int left = 0; left < band.right; left += size.x) {
                const Region tile = Region{left, top, left + size.x, top + size.y}.within(band);
                gather(tile, scratch, stacks, cancel);
                auto stack = stacks.begin();
                for (int y = tile.top; y < tile.bottom; ++y) {
                    Stack::composite({stack, stack + tile.width()}, survey.picture.row(y) + left, m_umpire);
                    for (int x = left; x < tile.right; ++x)
                        finish({x, y}, *stack++);
                }
            }
        }
        const std::scoped_lock lock(merging);
        for (std::size_t draw = 0; draw < shows.size(); ++draw)
            survey.shows[draw] = survey.shows[draw] || shows[draw] != 0;
    });
    return survey;
}

std::vector<TruePixel> Truth::pixelsOf(Region row, Cancel cancel) const
{
    Framebuffer scratch(sceneOf(*m_frame).attachments(), row);
    std::vector<Stack> stacks;
    gather(row, scratch, stacks, cancel);
    std::vector<TruePixel> pixels;
    std::vector<Rgb> colors(stacks.size());
    Stack::composite(stacks, colors.data(), m_umpire);
    for (const Stack &stack : stacks) {
        TruePixel &pixel =
            pixels.emplace_back(TruePixel{.color = colors[pixels.size()], .tied = stack.tied()});
        for (std::size_t level = 0; level < stack.height(); ++level)
            pixel.layers.push_back(stack.layer(level));
    }
    return pixels;
}

Picture truePicture(Timeline &timeline, int frame, Ties ties)
{
    return Truth(timeline, frame, ties).survey(timeline.cancel()).picture;
}

} // namespace zstep
