#include "Node.h"

#include <QHash>
#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace zstep {
namespace {

constexpr std::size_t deepestNesting = 32;
constexpr std::size_t mostValues = 2'000'000;

/// yaml-cpp counts columns in bytes, and editors in characters.
class Columns
{
public:
    explicit Columns(const std::string &text)
    {
        for (int at = 0; at < std::ssize(text); ++at)
            if ((text[at] & 0xc0) == 0x80)
                m_continuations.push_back(at);
    }

    Mark operator()(const YAML::Mark &mark) const
    {
        const auto extra = std::ranges::lower_bound(m_continuations, mark.pos) -
                           std::ranges::lower_bound(m_continuations, mark.pos - mark.column);
        return {mark.line + 1, mark.column + 1 - static_cast<int>(extra)};
    }

private:
    std::vector<int> m_continuations; ///< Where the bytes are that start no character.
};

/// yaml-cpp's own tree accepts duplicate keys and cyclic aliases, so the tree is built from its events.
class TreeBuilder : public YAML::EventHandler
{
public:
    TreeBuilder(const Columns &columns, Cancel cancel) : m_columns(columns), m_cancel(cancel) {}

    Node root;

    void OnDocumentStart(const YAML::Mark &mark) override { m_documentStart = markOf(mark); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        add({{.mark = markOf(mark)}}, anchor);
    }
    void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        // A long text counts as several values, or its aliases could fill any memory.
        constexpr std::size_t bytesPerValue = 32;
        add({{Node::Kind::Scalar, markOf(mark), QString::fromStdString(value)},
             1 + value.size() / bytesPerValue},
            anchor);
    }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        if (!m_anchors.contains(anchor))
            throw BadInput(Messages::tr("This alias stands inside its own anchor. Move it outside."),
                           markOf(mark));
        count(m_anchors[anchor].size, markOf(mark));
        add(m_anchors[anchor], YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(Node::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(Node::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    Mark documentStart() const { return m_documentStart; }

private:
    struct Tree {
        Node node;
        std::size_t size = 1;
        std::size_t height = 1;
        YAML::anchor_t anchor = YAML::NullAnchor;
    };

    Mark markOf(const YAML::Mark &mark) const { return m_columns(mark); }

    void count(std::size_t values, Mark mark)
    {
        m_cancel.check();
        m_values += values;
        if (m_values > mostValues)
            throw BadInput(Messages::tr("With its aliases expanded, the file has more than the limit of %1 "
                                        "values. Put large meshes in model files.")
                               .arg(mostValues),
                           mark);
    }

    void checkNesting(std::size_t height, Mark mark) const
    {
        if (m_open.size() + height > deepestNesting)
            throw BadInput(
                Messages::tr("This is nested deeper than the limit of %1 levels.").arg(deepestNesting), mark);
    }

    void open(Node::Kind kind, const YAML::Mark &mark, YAML::anchor_t anchor)
    {
        checkNesting(1, markOf(mark));
        m_open.push_back({.node = {kind, markOf(mark)}, .anchor = anchor});
    }

    void close()
    {
        Tree tree = std::move(m_open.back());
        m_open.pop_back();
        if (tree.node.isMap())
            settleKeys(tree.node);
        const YAML::anchor_t anchor = tree.anchor;
        add(std::move(tree), anchor);
    }

    void add(Tree tree, YAML::anchor_t anchor)
    {
        checkNesting(tree.height, tree.node.mark);
        count(anchor == YAML::NullAnchor ? 1 : tree.size, tree.node.mark);
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = tree;
        if (m_open.empty()) {
            root = std::move(tree.node);
            return;
        }
        Tree &parent = m_open.back();
        parent.size += tree.size;
        parent.height = std::max(parent.height, tree.height + 1);
        const bool isKey = parent.node.isMap() && parent.node.keys.size() == parent.node.items.size();
        if (isKey && !tree.node.isScalar())
            tree.node.fail(
                Messages::tr("A key must be a plain name. Put it in quotes if it has punctuation."));
        // The parser marks an empty value at whatever follows it, which may be lines away.
        if (parent.node.isMap() && !isKey && tree.node.isNull())
            tree.node.mark = parent.node.keys.back().mark;
        (isKey ? parent.node.keys : parent.node.items).push_back(std::move(tree.node));
    }

    /// Refuses duplicates, and expands "<<".
    static void settleKeys(Node &map)
    {
        Node settled{Node::Kind::Map, map.mark};
        QSet<QString> seen;
        const auto take = [&](Node &from, std::size_t i) {
            seen.insert(from.keys[i].text);
            settled.keys.push_back(std::move(from.keys[i]));
            settled.items.push_back(std::move(from.items[i]));
        };
        std::vector<Node> merged;
        for (std::size_t i = 0; i < map.keys.size(); ++i) {
            if (seen.contains(map.keys[i].text))
                map.keys[i].fail(
                    Messages::tr("The key “%1” appears twice. Remove one of them.").arg(map.keys[i].text));
            if (!map.keys[i].is("<<"))
                take(map, i);
            else if (map.items[i].isList())
                std::ranges::move(map.items[i].items, std::back_inserter(merged));
            else
                merged.push_back(std::move(map.items[i]));
        }
        for (Node &other : merged) {
            if (!other.isMap())
                other.fail(Messages::tr("Only keys and values can be merged with “<<”."));
            for (std::size_t i = 0; i < other.keys.size(); ++i)
                if (!seen.contains(other.keys[i].text))
                    take(other, i);
        }
        map = std::move(settled);
    }

    const Columns &m_columns;
    Cancel m_cancel;
    std::vector<Tree> m_open;
    QHash<YAML::anchor_t, Tree> m_anchors;
    std::size_t m_values = 0;
    Mark m_documentStart;
};

/// Roughly how many characters the node takes on one line, counted only until that is too many.
qsizetype flowWidth(const Node &node, qsizetype most)
{
    qsizetype width = node.text.contains(u'\n') ? most : node.text.size() + 2;
    for (const auto *nodes : {&node.keys, &node.items})
        for (std::size_t i = 0; i < nodes->size() && width < most; ++i)
            width += flowWidth((*nodes)[i], most - width);
    return width;
}

void emitNode(YAML::Emitter &out, const Node &node, bool mayFlow)
{
    constexpr qsizetype lineWidth = 80;
    if (node.isNull()) {
        out << YAML::Null;
        return;
    }
    if (node.isScalar()) {
        out << node.text.toStdString();
        return;
    }
    const bool numbers =
        node.isList() && node.items.size() <= 4 && std::ranges::all_of(node.items, &Node::isScalar);
    if (numbers || (mayFlow && flowWidth(node, lineWidth) < lineWidth))
        out << YAML::Flow;
    out << (node.isMap() ? YAML::BeginMap : YAML::BeginSeq);
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (node.isMap())
            out << YAML::Key << node.keys[i].text.toStdString() << YAML::Value;
        // A list of commands or pages reads best with one to a line.
        const Node &item = node.items[i];
        emitNode(out, item,
                 node.isMap() ? !(item.isList() && !item.items.empty() && item.items[0].isMap())
                              : !item.isMap());
    }
    out << (node.isMap() ? YAML::EndMap : YAML::EndSeq);
}

} // namespace

const Node *Node::find(QAnyStringView key) const
{
    const auto found = std::ranges::find_if(keys, [&](const Node &candidate) { return candidate.is(key); });
    return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

Node &Node::set(const QString &key, Node value)
{
    if (const auto found = std::ranges::find(keys, key, &Node::text); found != keys.end()) {
        items[found - keys.begin()] = std::move(value);
    } else {
        keys.push_back(scalar(key));
        items.push_back(std::move(value));
    }
    return *this;
}

void Node::remove(QAnyStringView key)
{
    if (const Node *value = find(key)) {
        const auto index = value - items.data();
        keys.erase(keys.begin() + index);
        items.erase(items.begin() + index);
    }
}

Node parseYaml(const QString &text, Cancel cancel)
{
    const std::string bytes = text.toStdString();
    const Columns columns(bytes);
    std::istringstream stream(bytes);
    TreeBuilder builder(columns, cancel);
    try {
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        // A closing "---" starts an empty document, which is harmless.
        TreeBuilder second(columns, cancel);
        if (parser.HandleNextDocument(second) &&
            (!second.root.isNull() || parser.HandleNextDocument(second))) {

            throw BadInput(Messages::tr("A second YAML document starts here. Keep one lesson in each file, "
                                        "and check the indentation."),
                           second.documentStart());
        }
    } catch (const YAML::Exception &error) {

        if (error.mark.pos >= 0 && error.mark.pos < std::ssize(bytes) && bytes[error.mark.pos] == '?')
            throw BadInput(
                Messages::tr(
                    "Between brackets, text that has a question mark needs quotes. Put this text in quotes."),
                columns(error.mark));
        throw BadInput(Messages::tr("This is not valid YAML (%1). Check the indentation and brackets, and "
                                    "put text that has punctuation in quotes.")
                           .arg(QString::fromStdString(error.msg)),
                       columns(error.mark));
    }
    return std::move(builder.root);
}

QString toYaml(const Node &node)
{
    YAML::Emitter out;
    emitNode(out, node, false);
    return QString::fromUtf8(out.c_str()) + u'\n';
}

} // namespace zstep
