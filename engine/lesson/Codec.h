// How values are spelt in a lesson file.
//
// A key is declared once, as a row of a Table. That one row serves the reader, the writer, the JSON Schema,
// text extraction and the window's scene editor.
#pragma once

#include "Color.h"
#include "Node.h"

#include <glm/vec3.hpp>

#include <QStringList>

#include <functional>
#include <optional>

namespace zstep {

/// What a value may look like, for code that does not know its C++ type.
struct Form {
    enum class Kind { Any, Flag, Choice, Integer, Number, Text, Paint, List, Record, Dictionary, Either };

    Kind kind = Kind::Any;
    QStringList choices;
    double least = 0; ///< A number's range, or a list's length.
    double most = 0;
    std::vector<Form> parts; ///< A record's keys, the item of a list or a dictionary, or the alternatives.
    bool optional = false;   ///< "none" is allowed too.
    QString key;             ///< As a part of a record.
    const char *help = "";   ///< Untranslated, in the context "Keys".
};

using TextVisitor = std::function<void(QString &)>;

template <typename T>
struct Codec {
    Form form;
    std::function<void(const Node &, T &)> read;
    std::function<Node(const T &)> write;
    /// Visits the text that learners read. Empty where there is none.
    std::function<void(T &, const TextVisitor &)> texts;
};

double readNumber(const Node &node, double least, double most);
/// Returns the word's index.
qsizetype readChoice(const Node &node, const QStringList &words);
void expectList(const Node &node, std::size_t least, std::size_t most);
/// Checks that every key is one of the names, and appears once.
void expectKeys(const Node &node, const QStringList &names);
/// With the fewest digits that read back as the same value.
Node writeNumber(double value);
Node writeNumber(float value);

Codec<bool> flag();
Codec<int> integer(int least, int most);
Codec<double> number(double least, double most);
Codec<double> coordinate();
Codec<float> fraction();
Codec<glm::dvec3> vector3();
Codec<Color> color();
/// A name or a formula, which is never translated.
Codec<QString> word();
Codec<std::string> identifier();
/// Text that learners read.
Codec<QString> prose();

/// The words stand in the order of the enumerators.
template <typename Enum>
Codec<Enum> choice(const QStringList &words)
{
    return {{.kind = Form::Kind::Choice, .choices = words},
            [words](const Node &node, Enum &value) { value = static_cast<Enum>(readChoice(node, words)); },
            [words](const Enum &value) { return Node::scalar(words[static_cast<qsizetype>(value)]); }};
}

template <typename T>
Codec<std::optional<T>> maybe(const Codec<T> &inner)
{
    Form form = inner.form;
    form.optional = true;
    return {form,
            [read = inner.read](const Node &node, std::optional<T> &value) {
                if (node.is("none"))
                    value.reset();
                else
                    read(node, value ? *value : value.emplace());
            },
            [write = inner.write](const std::optional<T> &value) {
                return value ? write(*value) : Node::scalar("none");
            },
            [texts = inner.texts](std::optional<T> &value, const TextVisitor &visit) {
                if (value && texts)
                    texts(*value, visit);
            }};
}

/// For a std::vector or, with least == most, a std::array.
template <typename List, typename T>
Codec<List> sequence(const Codec<T> &item, std::size_t least, std::size_t most)
{
    return {{.kind = Form::Kind::List,
             .least = static_cast<double>(least),
             .most = static_cast<double>(most),
             .parts = {item.form}},
            [read = item.read, least, most](const Node &node, List &values) {
                expectList(node, least, most);
                if constexpr (requires { values.resize(0); })
                    values = List(node.items.size());
                for (std::size_t i = 0; i < node.items.size(); ++i)
                    read(node.items[i], values[i]);
            },
            [write = item.write](const List &values) {
                Node node = Node::list();
                for (const T &value : values)
                    node.items.push_back(write(value));
                return node;
            },
            [texts = item.texts](List &values, const TextVisitor &visit) {
                for (std::size_t i = 0; texts && i < values.size(); ++i)
                    texts(values[i], visit);
            }};
}

template <typename T>
Codec<std::vector<T>> listOf(const Codec<T> &item, std::size_t most = 1'000'000)
{
    return sequence<std::vector<T>>(item, 0, most);
}

template <std::size_t size, typename T>
Codec<std::array<T, size>> tupleOf(const Codec<T> &item)
{
    return sequence<std::array<T, size>>(item, size, size);
}

/// Lets a list of one item be written as that item alone.
template <typename T>
Codec<std::vector<T>> oneOrMore(const Codec<T> &item, std::size_t most = 1'000)
{
    Codec<std::vector<T>> codec = listOf(item, most);
    codec.form = {.kind = Form::Kind::Either, .parts = {item.form, codec.form}, .optional = true};
    codec.read = [read = codec.read](const Node &node, std::vector<T> &values) {
        read(node.isList() ? node : node.is("none") ? Node::list() : Node::list({node}), values);
    };
    return codec;
}

/// Spells an `Outer` as one of its members. `member` is a pointer to it, or a function that returns it.
template <typename Outer, typename T, typename Member>
Codec<Outer> through(Member member, const Codec<T> &inner)
{
    return {inner.form,
            [member, read = inner.read](const Node &node, Outer &outer) {
                read(node, std::invoke(member, outer));
            },
            [member, write = inner.write](const Outer &outer) { return write(std::invoke(member, outer)); },
            [member, texts = inner.texts](Outer &outer, const TextVisitor &visit) {
                if (texts)
                    texts(std::invoke(member, outer), visit);
            }};
}

template <typename T>
struct Key : Codec<T> {
    template <typename Member, typename Value>
    Key(const char *name, Member member, const Codec<Value> &codec, const char *help)
        : Key(name, through<T>(member, codec), help)
    {
    }
    Key(const char *name, Codec<T> codec, const char *help) : Codec<T>(std::move(codec))
    {
        this->form.key = QString::fromLatin1(name);
        this->form.help = help;
    }
};

/// The keys of one kind of record.
template <typename T>
class Table
{
public:
    Table(std::initializer_list<Key<T>> rows) : m_rows(rows)
    {
        for (const Key<T> &row : m_rows)
            m_names << row.form.key;
    }

    const std::vector<Key<T>> &rows() const { return m_rows; }
    const QStringList &names() const { return m_names; }

    /// Changes the keys that the node names, and leaves the rest.
    void read(const Node &node, T &value) const
    {
        expectKeys(node, m_names);
        for (const Key<T> &row : m_rows)
            if (const Node *given = node.find(row.form.key))
                row.read(*given, value);
    }

    /// Writes the keys in which `value` differs from `base`.
    Node write(const T &value, const T &base = T{}) const
    {
        Node node = Node::map();
        for (const Key<T> &row : m_rows)
            if (Node written = row.write(value); written != row.write(base))
                node.set(row.form.key, std::move(written));
        return node;
    }

    Node writeAll(const T &value) const
    {
        Node node = Node::map();
        for (const Key<T> &row : m_rows)
            node.set(row.form.key, row.write(value));
        return node;
    }

    void texts(T &value, const TextVisitor &visit) const
    {
        for (const Key<T> &row : m_rows)
            if (row.texts)
                row.texts(value, visit);
    }

    Form form() const
    {
        Form record{.kind = Form::Kind::Record};
        for (const Key<T> &row : m_rows)
            record.parts.push_back(row.form);
        return record;
    }

    /// The table must outlive the codec.
    Codec<T> codec() const
    {
        return {form(), [this](const Node &node, T &value) { read(node, value); },
                [this](const T &value) { return write(value); },
                [this](T &value, const TextVisitor &visit) { texts(value, visit); }};
    }

private:
    std::vector<Key<T>> m_rows;
    QStringList m_names;
};

/// Lets a record be written as just the value of its main key.
template <typename T>
Codec<T> withShortForm(Codec<T> codec, const QString &mainKey)
{
    const Form main = *std::ranges::find(codec.form.parts, mainKey, &Form::key);
    codec.form = {.kind = Form::Kind::Either, .parts = {main, codec.form}};
    codec.read = [read = codec.read, mainKey](const Node &node, T &value) {
        read(node.isScalar() ? Node::map().set(mainKey, node) : node, value);
    };
    codec.write = [write = codec.write, mainKey](const T &value) {
        Node node = write(value);
        return node.keys.size() == 1 && node.keys[0].is(mainKey) && node.items[0].isScalar() ? node.items[0]
                                                                                             : node;
    };
    return codec;
}

/// Makes it an error to leave out any of these keys.
template <typename T>
Codec<T> requiring(Codec<T> codec, const QStringList &keys)
{
    codec.read = [read = codec.read, keys](const Node &node, T &value) {
        read(node, value);
        for (const QString &key : keys)
            if (!node.find(key))
                node.fail(Messages::tr("The key “%1” is missing here. Add it.").arg(key));
    };
    return codec;
}

} // namespace zstep
