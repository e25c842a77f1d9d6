#include "CommandChanges.h"

#include "SceneKeys.h"

#include <set>

namespace zstep {
namespace {

using Matches = std::vector<std::optional<std::size_t>>;

/// Commands of one family are of one kind and, if they are draws, of one mesh.
std::pair<std::size_t, std::string> familyOf(const Command &command)
{
    const auto *draw = std::get_if<Draw>(&command);
    return {command.index(), draw ? draw->mesh : std::string()};
}

std::vector<std::size_t> familyIn(const std::vector<Command> &commands, const Command &member)
{
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < commands.size(); ++index)
        if (familyOf(commands[index]) == familyOf(member))
            places.push_back(index);
    return places;
}

/// How much two commands of one family say alike, or none if one cannot be the other changed.
std::optional<int> likeness(const Command &a, const Command &b)
{
    if (const auto *change = std::get_if<StateChange>(&a)) {
        const auto shared = change->named & std::get<StateChange>(b).named;
        const auto differing = StateChange::between(change->values, std::get<StateChange>(b).values).named;
        return shared.none()
                   ? std::nullopt
                   : std::optional(static_cast<int>(shared.count() + (shared & ~differing).count()));
    }
    if (const auto *draw = std::get_if<Draw>(&a))
        return -static_cast<int>(drawKeys().write(*draw, std::get<Draw>(b)).keys.size());
    const auto *clear = std::get_if<Clear>(&a);
    return clear ? -static_cast<int>(clearKeys().write(*clear, std::get<Clear>(b)).keys.size()) : 0;
}

/// For each command of `from`, the one that it has become in `to`: an equal one, or else the most alike.
Matches match(const std::vector<Command> &from, const std::vector<Command> &to)
{
    Matches matches(from.size());
    std::map<std::pair<std::size_t, std::string>, std::array<std::vector<std::size_t>, 2>> families;
    for (std::size_t i = 0; i < from.size(); ++i)
        families[familyOf(from[i])][0].push_back(i);
    for (std::size_t j = 0; j < to.size(); ++j)
        families[familyOf(to[j])][1].push_back(j);

    for (auto &[family, members] : families) {
        const std::vector<std::size_t> &olds = members[0];
        std::vector<std::size_t> &free = members[1];
        // Of twins, each keeps its turn while none has come or gone.
        for (std::size_t nth = 0; olds.size() == free.size() && nth < olds.size(); ++nth)
            if (from[olds[nth]] == to[free[nth]])
                matches[olds[nth]] = free[nth];
        for (const std::size_t i : olds)
            std::erase(free, matches[i]);
        for (const bool exact : {true, false}) {
            for (const std::size_t i : olds) {
                const auto score = [&](std::size_t j) {
                    return exact ? (from[i] == to[j] ? std::optional(0) : std::nullopt)
                                 : likeness(from[i], to[j]);
                };
                if (const auto best = matches[i] ? free.end() : std::ranges::max_element(free, {}, score);
                    best != free.end() && score(*best)) {
                    matches[i] = *best;
                    free.erase(best);
                }
            }
        }
    }
    return matches;
}

/// A command is known by its family as that was, and its turn in it.
Node referenceTo(const std::vector<Command> &commands, std::size_t index)
{

    const std::vector<std::size_t> family = familyIn(commands, commands[index]);
    const auto nth = static_cast<std::size_t>(std::ranges::find(family, index) - family.begin());
    Node among = Node::list();
    for (const std::size_t member : family)
        among.items.push_back(command().write(commands[member]));
    return Node::map().set("among", among).set("nth", writeNumber(static_cast<double>(nth + 1)));
}

std::size_t turnIn(const Node &reference)
{
    int nth = 0;
    integer(1, static_cast<int>(partOf(reference, "among").items.size())).read(partOf(reference, "nth"), nth);
    return nth - 1;
}

void addStateChanges(Changes &changes, const Node &subject, const StateChange &from, const StateChange &to)
{
    const Node before = stateChange().write(from);
    const Node after = stateChange().write(to);
    for (const QString &key : stateKeys().names()) {
        const Node *old = before.find(key);
        if (const Node *value = after.find(key); value && (!old || *old != *value))
            changes.push_back(Node(subject).set("state", Node::scalar(key)).set("to", *value));
        else if (old && !value)
            changes.push_back(Node(subject).set("state", Node::scalar(key)));
    }
}

void addChangesWithin(Changes &changes, const Node &subject, const Command &from, const Command &to)
{
    if (const auto *clear = std::get_if<Clear>(&from)) {
        addKeyChanges(changes, subject, clearKeys(), *clear, std::get<Clear>(to));
    } else if (const auto *change = std::get_if<StateChange>(&from)) {
        addStateChanges(changes, subject, *change, std::get<StateChange>(to));
    } else if (const auto *draw = std::get_if<Draw>(&from)) {
        Draw rest = std::get<Draw>(to);
        addStateChanges(changes, subject, draw->ownState, std::exchange(rest.ownState, draw->ownState));
        addKeyChanges(changes, subject, drawKeys(), *draw, rest);
    } else {
        changes.push_back(Node(subject)
                              .set("key", Node::scalar("present"))
                              .set("to", presentMode().write(std::get<Present>(to))));
    }
}

void applyWithin(const Node &change, Command &target)
{
    auto *draw = std::get_if<Draw>(&target);
    if (const Node *key = change.find("state");
        key && (draw || std::holds_alternative<StateChange>(target))) {
        StateChange &states = draw ? draw->ownState : std::get<StateChange>(target);
        if (const Node *value = change.find("to"))
            stateChange().read(Node::map().set(key->text, *value), states);
        else
            states.drop(StateChange::Names().set(readChoice(*key, stateKeys().names())));
    } else if (draw) {
        applyKeyChange(change, drawKeys(), *draw);
    } else if (auto *clear = std::get_if<Clear>(&target)) {
        applyKeyChange(change, clearKeys(), *clear);
    } else if (auto *present = std::get_if<Present>(&target)) {
        presentMode().read(partOf(change, "to"), *present);
    }
}

/// The most commands that have kept their order, which are the ones that were not moved. `origins` gives each
/// one's old place.
std::set<std::size_t> unmoved(const Matches &origins)
{
    std::vector<std::size_t> length(origins.size());
    Matches previous(origins.size());
    for (std::size_t i = 0; i < origins.size(); ++i) {
        for (std::size_t j = 0; origins[i] && j < i; ++j)
            if (origins[j] && origins[j] < origins[i] && (!previous[i] || length[j] > length[*previous[i]]))
                previous[i] = j;
        length[i] = !origins[i] ? 0 : previous[i] ? length[*previous[i]] + 1 : 1;
    }
    std::set<std::size_t> kept;
    if (const auto longest = std::ranges::max_element(length); longest != length.end() && *longest > 0)
        for (std::optional<std::size_t> at = longest - length.begin(); at; at = previous[*at])
            kept.insert(*at);
    return kept;
}

} // namespace

const Node &partOf(const Node &change, QAnyStringView key)
{
    if (const Node *part = change.find(key))
        return *part;
    change.fail({});
}

const Node &commandIn(const Node &change)
{
    const Node *reference = change.find("command");
    return reference ? partOf(*reference, "among").items[turnIn(*reference)] : partOf(change, "add");
}

void addCommandChanges(Changes &changes, const std::vector<Command> &from, const std::vector<Command> &to)
{
    const Matches matches = match(from, to);
    const auto about = [&](std::size_t index) {
        return Node::map().set("command", referenceTo(from, index));
    };
    Matches origins(to.size());
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (!matches[i])
            changes.push_back(about(i).set("remove", Node::scalar("true")));
        else if (origins[ *matches[i]] = i; from[i] != to[*matches[i]])
            addChangesWithin(changes, about(i), from[i], to[*matches[i]]);
    }

    // What was moved or added is placed by its nearest neighbours that stayed.
    const std::set<std::size_t> stayed = unmoved(origins);
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (stayed.contains(i))
            continue;
        Node change = origins[i] ? about(*origins[i]) : Node::map().set("add", command().write(to[i]));
        const auto next = stayed.upper_bound(i);
        change.set("after", next == stayed.begin() ? Node::scalar("start")
                                                   : referenceTo(from, *origins[*std::prev(next)]));
        change.set("before", next == stayed.end() ? Node::scalar("end") : referenceTo(from, *origins[*next]));
        changes.push_back(change);
    }
}

CommandPatcher::CommandPatcher(const std::vector<Command> &commands)
    : m_first(commands), m_now(commands), m_leftItsPlace(commands.size()), m_placedBefore(commands.size() + 1)
{
}

std::optional<std::size_t> CommandPatcher::find(const Node *reference) const
{
    if (!reference || !reference->isMap())
        return std::nullopt;
    std::vector<Command> family;
    listOf(command()).read(partOf(*reference, "among"), family);
    return match(family, m_first)[turnIn(*reference)];
}

void CommandPatcher::place(const Node &change, std::size_t index)
{
    const auto after = find(change.find("after"));
    const auto before = find(change.find("before"));
    const std::optional<std::size_t> place = after                                 ? *after + 1
                                             : partOf(change, "after").is("start") ? 0
                                             : partOf(change, "before").is("end")
                                                 ? std::optional(m_first.size())
                                                 : before;
    if (!place)
        change.fail({});
    for (auto &placed : m_placedBefore)
        std::erase(placed, index);
    m_placedBefore[*place].push_back(index);
    if (index < m_first.size())
        m_leftItsPlace[index] = true;
}

void CommandPatcher::apply(const Node &change)
{
    if (const Node *added = change.find("add")) {
        command().read(*added, m_now.emplace_back());
        if (auto *draw = std::get_if<Draw>(&m_now.back()); draw && m_names.contains(draw->mesh))
            draw->mesh = m_names[draw->mesh];
        return place(change, m_now.size() - 1);
    }
    const auto index = find(&partOf(change, "command"));
    if (change.find("remove")) {
        // One that has gone already is as the user wants it.
        if (index)
            m_leftItsPlace[*index] = true;
    } else if (!index) {
        change.fail({});
    } else if (change.find("after")) {
        place(change, *index);
    } else {
        applyWithin(change, m_now[*index]);
    }
}

std::vector<Command> CommandPatcher::commands() const
{
    std::vector<Command> commands;
    for (std::size_t place = 0; place < m_placedBefore.size(); ++place) {
        for (const std::size_t index : m_placedBefore[place])
            commands.push_back(m_now[index]);
        if (place < m_first.size() && !m_leftItsPlace[place])
            commands.push_back(m_now[place]);
    }
    return commands;
}

} // namespace zstep
