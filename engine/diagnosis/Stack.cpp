#include "Stack.h"

namespace zstep {
namespace {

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
        const Nearer nearer = m_frame->scene().nearer();
        if (const double pull = pullOf(second, nearer) - pullOf(first, nearer); pull != 0)
            return {pull > 0};
        const auto [small, large] =
            std::minmax(m_fragments[later.primitive.draw], m_fragments[earlier.primitive.draw]);
        return {2 * small < large ? m_fragments[later.primitive.draw] == small : writtenLater};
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

void Stack::add(TrueLayer layer, const DrawCall &draw, const Umpire &umpire)
{
    layer.arrival = ++m_arrivals;
    if (draw.source->overlay) {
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

Rgb Stack::composite(const Umpire &umpire)
{
    if (m_opaque)
        std::erase_if(m_layers, [&](const TrueLayer &held) { return !liesOver(held, *m_opaque, umpire); });
    sortLayers(umpire);
    if (m_opaque)
        m_layers.insert(m_layers.begin(), *m_opaque);
    for (const TrueLayer &overlay : m_overlays) {
        if (overlay.hidesWhatIsBehind()) {
            m_layers.clear();
            m_tied.reset();
        }
        m_layers.push_back(overlay);
    }
    Rgb color = m_background;
    for (const TrueLayer &layer : m_layers)
        color = blendColor(layer.color, color, layer.blend);
    return color;
}

} // namespace zstep
