#include "TruePicture.h"

namespace zstep {
namespace {

/// Whether `later`, which was submitted after `earlier`, counts as the nearer of the two.
bool liesOver(const TrueLayer &later, const TrueLayer &earlier)
{
    const double doubleError = 1e-12 * std::abs(earlier.remoteness);
    const double snapError =
        later.primitive.draw == earlier.primitive.draw ? 0 : later.snapError + earlier.snapError;
    return later.remoteness <= earlier.remoteness + snapError + doubleError;
}

bool dropsOrBendsFragments(const DrawCall &draw)
{
    return draw.state.cull != Cull::None || draw.state.interpolation != Interpolation::Perspective;
}

Scene withEveryFragment(Scene scene)
{
    const StateChange mistakes =
        StateChange::between({}, {.cull = Cull::Back, .interpolation = Interpolation::ScreenLinear});
    for (Command &command : scene.commands) {
        if (auto *draw = std::get_if<Draw>(&command)) {
            draw->ownState.named |= mistakes.named;
            draw->ownState.values.cull = Cull::None;
            draw->ownState.values.interpolation = Interpolation::Perspective;
        }
    }
    return scene;
}

} // namespace

/// One pixel's fragments. Those that arrive behind an opaque one are dropped at once.
struct Truth::Stack {
    Rgb background = 0;
    std::optional<TrueLayer> opaque;
    std::vector<TrueLayer> translucent;
    std::vector<TrueLayer> overlays;

    void clear(Rgb color)
    {
        background = color;
        opaque.reset();
        translucent.clear();
        overlays.clear();
    }

    /// Sorted draws arrive out of their written order, and it is the written order that settles a tie.
    static bool nearer(const TrueLayer &arriving, const TrueLayer &held)
    {
        return arriving.primitive.draw >= held.primitive.draw ? liesOver(arriving, held)
                                                              : !liesOver(held, arriving);
    }

    void add(const TrueLayer &layer)
    {
        if (opaque && !nearer(layer, *opaque))
            return;
        if (layer.hidesWhatIsBehind())
            opaque = layer;
        else
            translucent.push_back(layer);
    }

    /// Sorts by distance, and lets each near-tie go to the later draw.
    void sortTranslucent()
    {
        constexpr std::size_t fewLayers = 32;
        if (translucent.size() <= fewLayers) {
            for (std::size_t i = 1; i < translucent.size(); ++i)
                for (std::size_t j = i; j > 0 && !nearer(translucent[j], translucent[j - 1]); --j)
                    std::swap(translucent[j], translucent[j - 1]);
            return;
        }
        // Near-ties are no ordering that a sort could use, so each run of them is settled afterwards.
        std::ranges::stable_sort(translucent, std::greater(), &TrueLayer::remoteness);
        for (auto first = translucent.begin(); first != translucent.end();) {
            const auto end = std::find_if(std::next(first), translucent.end(),
                                          [&](const TrueLayer &layer) { return !liesOver(*first, layer); });
            std::ranges::stable_sort(first, end, {},
                                     [](const TrueLayer &layer) { return layer.primitive.draw; });
            first = end;
        }
    }

    /// Blends the layers from far to near, showing each to `visit`.
    Rgb composite(const auto &visit)
    {
        if (opaque)
            std::erase_if(translucent, [&](const TrueLayer &held) { return !nearer(held, *opaque); });
        sortTranslucent();

        Rgb color = background;
        const auto blend = [&](const TrueLayer &layer) {
            color = blendColor(layer.color, color, layer.blend);
            visit(layer);
        };
        if (opaque)
            blend(*opaque);
        std::ranges::for_each(translucent, blend);
        std::ranges::for_each(overlays, blend);
        return color;
    }
};

Picture::Picture(const Scene &scene, const Framebuffer &source, Layer layer) : Picture(scene)
{
    for (int y = 0; y < scene.canvas.height; ++y)
        std::copy_n(source.row(layer, y), scene.canvas.width, row(y));
}

std::int64_t Picture::countDifferences(const Framebuffer &buffers, Layer layer) const
{
    const Region region = m_buffers.region();
    if (buffers.region() != region)
        return std::int64_t{region.width()} * region.height();
    std::int64_t count = 0;
    for (int y = 0; y < region.bottom; ++y)
        for (int x = 0; x < region.right; ++x)
            count += colorsDiffer(at({x, y}), buffers.row(layer, y)[x]) ? 1 : 0;
    return count;
}

Truth::Truth(Timeline &timeline, int frame)
    : m_frame(timeline.frame(frame)), m_inherited(timeline.inherited(frame)), m_cancel(timeline.cancel())
{
    if (std::ranges::any_of(m_frame->draws(), dropsOrBendsFragments))
        m_frame = std::make_shared<const Frame>(
            std::make_shared<const Scene>(withEveryFragment(timeline.scene())), frame, m_cancel);
}

/// The kernel draws into `scratch` only so that it reports the fragments.
void Truth::gather(Region row, Framebuffer &scratch, std::vector<Stack> &stacks) const
{
    restoreRows(m_frame->scene(), scratch, row, m_inherited ? &m_inherited->buffers : nullptr);
    stacks.resize(static_cast<std::size_t>(row.width()) * row.height());
    const auto stackAt = [&](Pixel pixel) -> Stack & {
        return stacks[(pixel.y - row.top) * row.width() + pixel.x - row.left];
    };
    for (int y = row.top; y < row.bottom; ++y)
        for (int x = row.left; x < row.right; ++x)
            stackAt({x, y}).clear(scratch.at(Layer::Render, {x, y}));

    const Observer observer{
        .fragment =
            [&](const FragmentRecord &fragment) {
                const DrawCall &draw = m_frame->draws()[fragment.primitive.draw];
                if (fragment.outcome == Outcome::AlphaFail || !draw.state.colorWrite)
                    return;
                const double distance = draw.projection.linearOf(fragment.linear);
                const TrueLayer layer{fragment.primitive, fragment.color, draw.state.blend,
                                      draw.projection.remoteness(distance),
                                      fragment.snapError *
                                          (draw.projection.perspective() ? distance * distance : 1)};
                Stack &stack = stackAt(fragment.pixel);
                if (draw.source->overlay)
                    stack.overlays.push_back(layer);
                else
                    stack.add(layer);
            },
        .operation =
            [&](const Operation &operation) {
                const auto *clear = std::get_if<Clear>(&m_frame->scene().commands[operation.command]);
                if (clear && clear->color) {
                    const Rgb color = toRgb(*clear->color);
                    for (Stack &stack : stacks)
                        stack.clear(color);
                }
            },
        .numbered = false};
    Replay{.frame = *m_frame, .observer = &observer, .cancel = m_cancel}.run(scratch, row);
}

Picture Truth::picture() const
{
    const Scene &scene = m_frame->scene();
    Picture picture(scene);
    // Each strip looks through all of its band's primitives again, so strips are as tall as memory allows:
    // only blended fragments pile up.
    constexpr std::int64_t mostHeldFragments = 100'000;
    const bool blends = std::ranges::any_of(m_frame->draws(), [](const DrawCall &draw) {
        return draw.state.blend != Blend::None || draw.source->overlay;
    });
    const bool crowded =
        m_frame->primitiveCount() > std::int64_t{scene.canvas.width} * scene.canvas.height / 16;
    const std::int64_t roomFor =
        blends ? mostHeldFragments * scene.canvas.height / (m_frame->fragmentCount() + 1) : Frame::bandHeight;
    const auto rows = static_cast<int>(std::clamp<std::int64_t>(roomFor, 1, crowded ? Frame::bandHeight : 4));
    forEachBand(scene.canvas, [&](Region band) {
        Framebuffer scratch(scene, band);
        std::vector<Stack> stacks;
        for (int top = band.top; top < band.bottom; top += rows) {
            const Region strip = Region{0, top, band.right, top + rows}.within(band);
            gather(strip, scratch, stacks);
            auto stack = stacks.begin();
            for (int y = strip.top; y < strip.bottom; ++y)
                for (int x = 0; x < strip.right; ++x)
                    picture.row(y)[x] = (stack++)->composite([](const TrueLayer &) {});
        }
    });
    return picture;
}

std::vector<TruePixel> Truth::pixelsOf(Region row) const
{
    Framebuffer scratch(m_frame->scene(), row);
    std::vector<Stack> stacks;
    gather(row, scratch, stacks);
    std::vector<TruePixel> pixels(stacks.size());
    for (std::size_t i = 0; i < stacks.size(); ++i) {
        pixels[i].color = stacks[i].composite([&](const TrueLayer &layer) {
            if (layer.hidesWhatIsBehind())
                pixels[i].layers.clear();
            pixels[i].layers.push_back(layer);
        });
    }
    return pixels;
}

Picture finishedPicture(Timeline &timeline, int frame)
{
    const Cursor end = timeline.endOf(frame);
    return {timeline.scene(), timeline.seek(end)->buffers, pictureLayer(*timeline.frame(frame), end.step)};
}

std::int64_t wrongPixels(Timeline &timeline, int frame, const Picture &right)
{
    const Cursor end = timeline.endOf(frame);
    return right.countDifferences(timeline.seek(end)->buffers,
                                  pictureLayer(*timeline.frame(frame), end.step));
}

} // namespace zstep
