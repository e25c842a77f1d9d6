// The part of SceneChanges.h that is about commands, which have no names to be found by.
#pragma once

#include "Codec.h"
#include "SceneChanges.h"

#include <map>

namespace zstep {

/// A part of a change. Throws BadInput if it has none such.
const Node &partOf(const Node &change, QAnyStringView key);

/// Adds a copy of `subject` for each key that differs, with that key and its new value.
template <typename T>
void addKeyChanges(Changes &changes, const Node &subject, const Table<T> &table, const T &from, const T &to)
{
    const Node changed = table.write(to, from);
    for (std::size_t i = 0; i < changed.keys.size(); ++i)
        changes.push_back(Node(subject).set("key", changed.keys[i]).set("to", changed.items[i]));
}

template <typename T>
void applyKeyChange(const Node &change, const Table<T> &table, T &value)
{
    table.read(Node::map().set(partOf(change, "key").text, partOf(change, "to")), value);
}

void addCommandChanges(Changes &changes, const std::vector<Command> &from, const std::vector<Command> &to);
/// The command that a change is about, as it was or as it is to be added.
const Node &commandIn(const Node &change);

/// Applies changes one by one. Each finds its command among those that there were at first.
class CommandPatcher
{
public:
    explicit CommandPatcher(const std::vector<Command> &commands);

    /// Throws BadInput if the change does not fit.
    void apply(const Node &change);
    /// Added draws of this mesh are to use another name.
    void rename(const std::string &from, const std::string &to) { m_names[from] = to; }
    std::vector<Command> commands() const;

private:
    std::optional<std::size_t> find(const Node *reference) const;
    void place(const Node &change, std::size_t index);

    const std::vector<Command> &m_first;
    std::vector<Command> m_now; ///< The same ones, changed, and then the added ones.
    std::vector<bool> m_leftItsPlace;
    std::vector<std::vector<std::size_t>> m_placedBefore; ///< Each of the first ones, and last the end.
    std::map<std::string, std::string> m_names;
};

} // namespace zstep
