#include "Stack.h"

#include <numeric>
#include <set>

namespace zstep {
namespace {

/// Sorts the layers if each is plainly nearer than the next. `order` is that of the pixel before, which
/// mostly holds for this one too.
bool sortPlainly(std::vector<TrueLayer> &layers, std::vector<std::uint32_t> &order)
{
    const auto holds = [&] {
        return std::ranges::adjacent_find(order, [&](std::uint32_t far, std::uint32_t near) {
                   return !isNearer(layers[near], layers[far]);
               }) == order.end();
    };
    if (order.size() != layers.size() || !holds()) {
        order.resize(layers.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, std::greater(),
                          [&](std::uint32_t index) { return layers[index].remoteness; });
        if (!holds())
            return false;
    }
    thread_local std::vector<TrueLayer> sorted;
    sorted.clear();
    for (const std::uint32_t index : order)
        sorted.push_back(layers[index]);
    layers.swap(sorted);
    return true;
}

bool testsStencil(const RenderState &state)
{
    return state.stencil && state.stencil->func != CompareFunc::Always;
}

bool comparesDepth(const RenderState &state)
{
    return state.depthTest && state.depthFunc != CompareFunc::Always;
}

} // namespace

Umpire::Umpire(std::shared_ptr<const Frame> drawn, Ties ties)
    : m_frame(std::move(drawn)), m_ties(ties), m_fragments(fragmentsByDraw(*m_frame))
{
    std::set<std::string_view> masks;
    for (const DrawCall &draw : m_frame->draws()) {
        m_masks.push_back(masks.empty()                                     ? Mask::None
                          : masks.contains(draw.name) && isSeeThrough(draw) ? Mask::OwnGlass
                                                                            : Mask::Other);
        if (!draw.state.colorWrite && draw.state.writesDepth())
            masks.insert(draw.name);
    }
}

Umpire::Call Umpire::decide(const TrueLayer &later, const TrueLayer &earlier) const
{
    const DrawCall &second = m_frame->draws()[later.primitive.draw];
    const DrawCall &first = m_frame->draws()[earlier.primitive.draw];
    const auto culled = [](const DrawCall &draw, const TrueLayer &layer) {
        return draw.state.cull != Cull::None && assemble(draw, layer.primitive.index).fate != Fate::Kept;
    };
    if (const bool lost = culled(first, earlier); lost != culled(second, later))
        return {lost};

    // Sorted draws arrive out of their written order, and it is the written order that tells what is meant.
    const bool writtenLater = later.primitive.draw > earlier.primitive.draw;
    if (m_ties == Ties::LaterWins)
        return {&first == &second
                    ? later.remoteness <= earlier.remoteness + 1e-12 * std::abs(earlier.remoteness)
                    : writtenLater};

    // Two draws in one plane, between which only rounding decides, tear each other. Nobody means that.
    if (&first != &second && later.depth != earlier.depth && !later.thin && !earlier.thin &&
        first.state.writesDepth() && comparesDepth(second.state) && areCoplanar(*m_frame, later, earlier)) {
        const Nearer nearer = sceneOf(*m_frame).nearer();
        const std::int64_t size = m_fragments[later.primitive.draw];
        const std::int64_t otherSize = m_fragments[earlier.primitive.draw];
        const DrawCall *decal = 2 * size < otherSize ? &second : 2 * otherSize < size ? &first : nullptr;
        const double pull = pullOf(second, nearer) - pullOf(first, nearer);
        if (decal && (pull == 0 || pullOf(*decal, nearer) < 0))
            return {decal == &second};
        return {pull == 0 ? writtenLater : pull > 0};
    }
    return {later.passed || !earlier.passed, true};
}

void Stack::clear(Rgb color)
{
    m_background = color;
    m_open = false;
    m_opaque.reset();
    m_layers.clear();
    m_overlays.clear();
    m_tied.reset();
}

bool Stack::liesOver(const TrueLayer &one, const TrueLayer &other, const Umpire &umpire)
{
    if (std::abs(one.remoteness - other.remoteness) > errorBetween(one, other))
        return one.remoteness < other.remoteness;
    const bool oneIsLater = one.arrival > other.arrival;
    const Umpire::Call call = oneIsLater ? umpire.decide(one, other) : umpire.decide(other, one);
    m_open |= call.open;
    return call.laterOnTop == oneIsLater;
}

/// What a stencil test lets through, and the depth test does not stop, is meant to show there: as an outline,
/// or through a hole in what was drawn without that test.
void Stack::liftThroughStencil(TrueLayer &layer, const DrawCall &draw, const Umpire &umpire)
{
    const auto givesWay = [&](const TrueLayer &held) {
        return !comparesDepth(draw.state) || !testsStencil(umpire.frame().draws()[held.primitive.draw].state);
    };
    if (layer.hidesWhatIsBehind()) {
        std::erase_if(m_layers, givesWay);
        if (m_opaque && givesWay(*m_opaque))
            m_opaque.reset();
        return;
    }
    const auto liftOver = [&](const TrueLayer &held) {
        if (givesWay(held))
            layer.remoteness = std::min(layer.remoteness, held.remoteness - 2 * errorBetween(layer, held));
    };
    std::ranges::for_each(m_layers, liftOver);
    if (m_opaque)
        liftOver(*m_opaque);
}

void Stack::add(std::span<Stack> stacks, const FragmentBlock &block, PrimitiveRef primitive,
                const DrawCall &draw, const Umpire &umpire)
{
    if (!draw.state.colorWrite)
        return;
    const bool byDepth = !draw.overlay && !testsStencil(draw.state);
    const Blend blend = draw.state.blend;
    const bool thin = primitive.index >= draw.geometry->triangles.size();
    const Outcome worst = umpire.meansToReject(primitive.draw, thin) ? Outcome::Pass : Outcome::DepthFail;
    FragmentBlock::Lanes<double> remoteness;
    FragmentBlock::Lanes<float> snapError;
    for (int lane = 0; lane < block.count; ++lane)
        std::tie(remoteness[lane], snapError[lane]) =
            placeOf(draw.projection, block.linear[lane], block.snapError);

    for (int lane = 0; lane < block.count; ++lane) {
        Stack &stack = stacks[lane];
        const auto outcome = static_cast<Outcome>(block.outcome[lane]);
        const TrueLayer placed{.remoteness = remoteness[lane], .snapError = snapError[lane], .thin = thin};
        if (outcome > worst || (byDepth && stack.m_opaque && isNearer(*stack.m_opaque, placed)))
            continue;
        // Filled where it is to stay, since reading back a layer that has just been written stalls the
        // processor.
        const auto fill = [&](TrueLayer &layer) {
            layer.color = block.colorOf(lane);
            layer.remoteness = remoteness[lane];
            layer.primitive = primitive;
            layer.snapError = snapError[lane];
            layer.depth = block.depth[lane];
            layer.arrival = ++stack.m_arrivals;
            layer.blend = blend;
            layer.passed = outcome == Outcome::Pass;
            layer.thin = thin;
        };
        if (!byDepth || (stack.m_opaque && !isNearer(placed, *stack.m_opaque))) {
            TrueLayer layer;
            fill(layer);
            stack.addDoubtful(layer, draw, umpire);
        } else if (TrueLayer{.color = block.colorOf(lane), .blend = blend}.hidesWhatIsBehind()) {
            fill(stack.m_opaque.emplace());
            stack.m_open = false;
            stack.m_tied.reset();
        } else {
            fill(stack.m_layers.emplace_back());
        }
    }
}

void Stack::addDoubtful(TrueLayer layer, const DrawCall &draw, const Umpire &umpire)
{
    if (draw.overlay) {
        m_overlays.push_back(layer);
        return;
    }
    if (layer.passed && testsStencil(draw.state))
        liftThroughStencil(layer, draw, umpire);
    if (m_opaque && isNearer(*m_opaque, layer))
        return;

    const bool opaque = layer.hidesWhatIsBehind();
    if (m_opaque && !isNearer(layer, *m_opaque)) {
        const bool over = liesOver(layer, *m_opaque, umpire);
        if (opaque && colorsDiffer(toRgb(layer.color), toRgb(m_opaque->color)))
            m_tied = over ? *m_opaque : layer;
        if (!over)
            return;
    } else if (opaque) {
        m_open = false;
        m_tied.reset();
    }
    if (opaque)
        m_opaque = layer;
    else
        m_layers.push_back(layer);
}

void Stack::sortLayers(const Umpire &umpire)
{
    if (thread_local std::vector<std::uint32_t> order; sortPlainly(m_layers, order))
        return;
    std::ranges::sort(m_layers, [](const TrueLayer &a, const TrueLayer &b) {
        return a.remoteness != b.remoteness ? a.remoteness > b.remoteness : a.arrival < b.arrival;
    });
    // Near-ties are no ordering that a sort could use, so each run of them is settled afterwards.
    constexpr std::ptrdiff_t fewLayers = 32;
    for (auto first = m_layers.begin(), end = first; first != m_layers.end(); first = end) {
        end = std::find_if(std::next(first), m_layers.end(),
                           [&](const TrueLayer &layer) { return isNearer(layer, *first); });
        if (end - first > fewLayers) {
            std::ranges::sort(first, end, {}, &TrueLayer::arrival);
            continue;
        }
        for (auto next = std::next(first); next < end; ++next)
            for (auto at = next; at != first && !liesOver(*at, at[-1], umpire); --at)
                std::iter_swap(at, at - 1);
    }
}

void Stack::arrange(const Umpire &umpire)
{
    if (m_opaque)
        std::erase_if(m_layers, [&](const TrueLayer &held) { return !liesOver(held, *m_opaque, umpire); });
    if (m_layers.size() > 1)
        sortLayers(umpire);
    for (const TrueLayer &overlay : m_overlays) {
        if (overlay.hidesWhatIsBehind()) {
            m_layers.clear();
            m_opaque.reset();
            m_tied.reset();
        }
        m_layers.push_back(overlay);
    }
}

/// Level by level, so that neighbours are blended together.
void Stack::composite(std::span<Stack> stacks, Rgb *colors, const Umpire &umpire)
{
    for (std::size_t first = 0; first < stacks.size(); first += Framebuffer::blockWidth) {
        const auto some =
            stacks.subspan(first, std::min<std::size_t>(Framebuffer::blockWidth, stacks.size() - first));
        BlendBlock block{};
        std::size_t tallest = 0;
        for (std::size_t lane = 0; lane < some.size(); ++lane) {
            some[lane].arrange(umpire);
            tallest = std::max(tallest, some[lane].height());
            block.stored[lane] = some[lane].m_background;
        }
        for (std::size_t level = 0; level < tallest; ++level) {
            for (std::size_t lane = 0; lane < some.size(); ++lane) {
                const bool has = level < some[lane].height();
                block.set(lane, has ? some[lane].layer(level).color : Color(0),
                          has ? some[lane].layer(level).blend : Blend::Alpha);
            }
            blendColors(block);
        }
        std::copy_n(block.stored.begin(), some.size(), colors + first);
    }
}

} // namespace zstep
