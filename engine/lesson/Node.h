// YAML as a plain tree that remembers where each value stood.
#pragma once

#include "Cancel.h"
#include "Problem.h"

#include <vector>

namespace zstep {

struct Node {
    enum class Kind { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    Mark mark;
    QString text;
    std::vector<Node> keys;  ///< A map's.
    std::vector<Node> items; ///< A list's, or a map's values.

    static Node scalar(const QString &value) { return {.kind = Kind::Scalar, .text = value}; }
    static Node list(std::vector<Node> values = {})
    {
        return {.kind = Kind::List, .items = std::move(values)};
    }
    static Node map() { return {.kind = Kind::Map}; }

    bool isNull() const { return kind == Kind::Null; }
    bool isScalar() const { return kind == Kind::Scalar; }
    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    /// Keywords match in any letter case.
    bool is(QAnyStringView word) const
    {
        return isScalar() && QAnyStringView::compare(text, word, Qt::CaseInsensitive) == 0;
    }

    const Node *find(QAnyStringView key) const;
    /// Adds a key, or replaces its value.
    Node &set(const QString &key, Node value);
    void remove(QAnyStringView key);

    [[noreturn]] void fail(const QString &message) const { throw BadInput(message, mark); }
    bool operator==(const Node &other) const
    {
        return kind == other.kind && text == other.text && keys == other.keys && items == other.items;
    }
};

/// Expands aliases and merge keys. Throws BadInput, also for duplicate keys and runaway nesting or expansion.
Node parseYaml(const QString &text, Cancel cancel = {});
/// Short collections go on one line, as a person would write them.
QString toYaml(const Node &node);

} // namespace zstep
