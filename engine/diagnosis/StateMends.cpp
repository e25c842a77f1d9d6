// Mends that change a draw's state.
#include "Mender.h"

namespace zstep {

CompareFunc mirrored(CompareFunc func)
{
    const bool oneSided = accepts(func, CompareFunc::Less) != accepts(func, CompareFunc::Greater);
    return oneSided
               ? static_cast<CompareFunc>(static_cast<int>(func) ^ static_cast<int>(CompareFunc::NotEqual))
               : func;
}

/// The place of the command that gives a draw these states, or -1 if none does.
int Mender::setterOf(const DrawCall &draw, StateChange::Names names) const
{
    if ((sourceOf(m_frame, draw).ownState.named & names).any())
        return draw.command;
    const auto count = static_cast<int>(m_scene.commands.size());
    for (int back = 1; back <= (m_frame.number() > 0 ? count : draw.command); ++back) {
        const int place = (draw.command - back + count) % count;
        if (const auto *change = std::get_if<StateChange>(&m_scene.commands[place]);
            change && (change->named & names).any())
            return place;
    }
    return -1;
}

void Mender::restate(const DrawCall &draw, const RenderState &wanted, const DrawTest &suits)
{
    const StateChange change = StateChange::between(draw.state, wanted);
    if (change.named.none())
        return;
    const auto forEach = [&](const std::vector<const DrawCall *> &draws) {
        Mend mend{.command = idOf(draw), .state = change};
        std::vector<int> ids;
        for (const DrawCall *each : draws) {
            ids.push_back(idOf(*each));
            mend.meshes.push_back(m_exam.nameOf(*each));
        }
        mend.apply = [=](Variant &variant) {
            for (const int id : ids)
                variant.restate(id, change);
        };
        return mend;
    };

    const int setter = setterOf(draw, change.named);
    std::vector<const DrawCall *> alike{&draw};
    bool suitsAll = true;
    for (const DrawCall &other : m_frame.draws()) {
        if (!suits || &other == &draw || setterOf(other, change.named) != setter)
            continue;
        suitsAll = suitsAll && suits(other);
        if (suits(other))
            alike.push_back(&other);
    }
    Mend together = forEach(alike);
    if (suits && suitsAll && setter < 0) {
        together.apply = [change, first = idOf(m_frame.draws().front()), id = m_variant.unusedId()](
                             Variant &variant) { variant.insert(variant.placeOf(first), id, change); };
    } else if (suits && suitsAll && setter != draw.command) {
        together.command = m_variant.idAt(setter);
        together.apply = [change, id = together.command](Variant &variant) {
            if (auto *set = variant.find<StateChange>(id))
                set->take(change.values, change.named);
        };
    }
    offer(together);
    if (suits && setter != draw.command)
        offer(forEach({&draw}));
}

void Mender::switchTestOn(const DrawCall &draw)
{
    set(draw, &RenderState::depthTest, true,
        [](const DrawCall &other) { return !other.overlay && !other.state.stencil; });
}

void Mender::changeFunc(const DrawCall &draw)
{
    const bool smaller = m_scene.nearer() == Nearer::Smaller;
    const CompareFunc func = draw.state.depthFunc;
    const bool backwards = mirrored(func) != func && accepts(func, CompareFunc::Greater) == smaller;
    const CompareFunc right = backwards ? mirrored(func)
                              : smaller ? CompareFunc::LessEqual
                                        : CompareFunc::GreaterEqual;
    const std::size_t first = m_mends.size();
    set(draw, &RenderState::depthFunc, right, [](const DrawCall &) { return true; });

    // A function and a clear that both belong to the opposite convention are one mistake.
    const std::size_t firstClear = m_mends.size();
    const bool allBackwards = std::ranges::all_of(m_frame.draws(), [&](const DrawCall &other) {
        return !other.state.depthTest || accepts(other.state.depthFunc, CompareFunc::Greater) == smaller;
    });
    if (!backwards || !allBackwards)
        return;
    clearToFar();
    if (m_mends.size() == firstClear)
        return;
    Mend &both = m_mends.back();
    const auto clear = both.apply;
    both = m_mends[first];
    both.remedy = Remedy::MatchFunc;
    both.value = m_scene.farDepth();
    both.apply = [clear, restated = both.apply](Variant &variant) {
        restated(variant);
        clear(variant);
    };
    std::ranges::rotate(m_mends.begin() + static_cast<std::ptrdiff_t>(first), std::prev(m_mends.end()),
                        m_mends.end());
}

void Mender::allowTies(const DrawCall &draw)
{
    const DrawTest followsPrepass = [&](const DrawCall &other) {
        return std::ranges::any_of(m_frame.draws(), [&](const DrawCall &prepass) {
            return prepass.name == other.name && !prepass.state.colorWrite;
        });
    };
    set(draw, &RenderState::depthFunc,
        m_scene.nearer() == Nearer::Smaller ? CompareFunc::LessEqual : CompareFunc::GreaterEqual,
        followsPrepass(draw) ? followsPrepass : nullptr);
}

void Mender::changeCulling()
{
    const Cull other = loser().state.cull == Cull::Back ? Cull::Front : Cull::Back;
    if (m_account.story != Story::MirroredAndCulled && other == Cull::Back)
        set(loser(), &RenderState::cull, other, [](const DrawCall &draw) { return !isSeeThrough(draw); });
    else
        set(loser(), &RenderState::cull, other);
    set(loser(), &RenderState::cull, Cull::None);
}

/// Towards the eye, by each of these amounts in turn.
void Mender::pull(const DrawCall &draw, std::initializer_list<double> amounts)
{
    const double sign = m_scene.nearer() == Nearer::Smaller ? -1 : 1;
    for (const double amount : amounts)
        set(draw, &RenderState::depthBias,
            amount == 0 ? DepthBias{} : DepthBias{sign * amount, sign * amount});
}

void Mender::changeBias(const DrawCall &draw)
{
    // At an outline, a slope's bias can put a draw's own back faces in front.
    if (&loser() == &rival())
        set(draw, &RenderState::cull, Cull::Back);
    const bool isDecal = m_account.story == Story::PushedOffPlane;
    pull(draw, {isDecal ? 1.0 : 0.0, isDecal ? 4.0 : 1.0});
    if (m_account.story == Story::PushedBehind)
        pull(draw, {-1});
}

void Mender::matchPrepass()
{
    offer({.remedy = Remedy::MatchPrepass,
           .apply =
               [id = idOf(rival()), like = sourceOf(m_frame, loser()),
                bias = loser().state.depthBias](Variant &variant) {
                   Draw *prepass = variant.find<Draw>(id);
                   if (!prepass)
                       return;
                   const StateChange own = prepass->ownState;
                   *prepass = like;
                   prepass->ownState = own;
                   variant.restate(
                       id, {{.depthBias = bias}, StateChange::between({}, {.depthBias = {1, 1}}).named});
               },
           .command = idOf(rival()),
           .meshes = {m_exam.nameOf(rival())}});
}

} // namespace zstep
