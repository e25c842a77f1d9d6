#include "RenderState.h"

namespace zstep {
namespace {

void forEachState(const auto &visit)
{
    std::size_t index = 0;
    std::apply([&](auto... member) { (visit(index++, member), ...); }, stateMembers);
}

} // namespace

StateChange StateChange::between(const RenderState &from, const RenderState &to)
{
    StateChange change{.values = to};
    forEachState([&](std::size_t index, auto member) { change.named[index] = from.*member != to.*member; });
    change.values = change.appliedTo({});
    return change;
}

RenderState StateChange::appliedTo(RenderState state) const
{
    forEachState([&](std::size_t index, auto member) {
        if (named[index])
            state.*member = values.*member;
    });
    return state;
}

void StateChange::take(const RenderState &state, Names names)
{
    values = StateChange{state, names}.appliedTo(values);
    named |= names;
}

void StateChange::drop(Names names)
{
    named &= ~names;
    values = appliedTo({});
}

} // namespace zstep
