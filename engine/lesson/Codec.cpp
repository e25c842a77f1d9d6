#include "Codec.h"

#include "Limits.h"

#include <QColor>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace zstep {
namespace {

const QString &scalarText(const Node &node, const QString &expectation)
{
    if (!node.isScalar())
        node.fail(expectation);
    return node.text;
}

QString pointHint()
{
    return u' ' + Messages::tr("Write decimals with a point, as in 0.5, not with a comma.");
}

Node shortest(auto value)
{
    constexpr double plainFrom = 1e-5;
    std::array<char, 64> digits{};
    const bool plain = value == 0 || (std::abs(value) >= plainFrom && std::abs(value) <= limits::coordinate);
    std::to_chars(digits.data(), &digits.back(), value + 0,
                  plain ? std::chars_format::fixed : std::chars_format::scientific);
    return Node::scalar(QString::fromLatin1(digits.data()));
}

Color readNamedColor(const Node &node)
{
    const QString name =
        scalarText(node, Messages::tr("A colour is needed here, such as red, [1, 0, 0] or \"#ff0000\". "
                                      "Without its quotes, #ff0000 is a comment."))
            .trimmed();
    const QColor named = QColor::fromString(name);
    // Qt reads eight hex digits with alpha first and CSS with alpha last, so neither is accepted.
    if (name.startsWith(u'#') && (!named.isValid() || (name.size() != 4 && name.size() != 7)))
        node.fail(Messages::tr("“%1” is not a colour. Write six hex digits, as in \"#ff0000\", or four "
                               "numbers to give an alpha.")
                      .arg(name));
    if (!named.isValid())
        node.fail(Messages::tr("“%1” is not a CSS colour name.").arg(name) + u' ' +
                  suggestName(name, QColor::colorNames()));
    return Color(named.red(), named.green(), named.blue(), named.alpha()) / 255.0F;
}

} // namespace

double readNumber(const Node &node, double least, double most)
{
    bool ok = false;
    const double value = node.text.toDouble(&ok);
    if (!node.isScalar())
        node.fail(Messages::tr("A number is needed here."));
    if (!ok || !std::isfinite(value))
        node.fail(Messages::tr("“%1” is not a finite number.").arg(node.text) +
                  (node.text.contains(u',') ? pointHint() : QString()));
    if (value < least || value > most)
        node.fail(Messages::tr("%1 is out of range. Use a number from %2 to %3.")
                      .arg(node.text, writeNumber(least).text, writeNumber(most).text));
    return value;
}

qsizetype readChoice(const Node &node, const QStringList &words)
{
    const auto found =
        std::ranges::find_if(words, [&](const QString &candidate) { return node.is(candidate); });
    if (!node.isScalar())
        node.fail(Messages::tr("Use one of: %1.").arg(words.join(u", ")));
    if (found == words.end())
        node.fail(Messages::tr("“%1” is not allowed here.").arg(node.text) + u' ' +
                  suggestName(node.text, words));
    return found - words.begin();
}

void expectList(const Node &node, std::size_t least, std::size_t most)
{
    if (!node.isList())
        node.fail(Messages::tr("A list is needed here: [a, b], or one “- item” on each line."));
    const auto count = static_cast<int>(node.items.size());
    const QString hint = node.items.size() > most && most <= 4 ? pointHint() : QString();
    if (least == most && node.items.size() != least)
        node.fail(Messages::tr("This list has %n item(s), and needs %1.", nullptr, count).arg(least) + hint);
    if (node.items.size() < least || node.items.size() > most)
        node.fail(Messages::tr("This list has %n item(s), and needs from %1 to %2.", nullptr, count)
                      .arg(least)
                      .arg(most) +
                  hint);
}

void expectKeys(const Node &node, const QStringList &names)
{
    if (!node.isMap())
        node.fail(
            Messages::tr("Keys and values are needed here, with a space after each colon, as in {%1: …}.")
                .arg(names.front()));
    for (std::size_t i = 0; i < node.keys.size(); ++i) {
        const Node &key = node.keys[i];
        if (!key.text.isEmpty() && key.text.front().isDigit() && node.items[i].isNull())
            key.fail(Messages::tr("“%1” stands alone after a comma.").arg(key.text) + pointHint());
        if (i > 0 && node.items[i].isNull() && node.items[i - 1].isScalar() &&
            key.mark.line == node.items[i - 1].mark.line && !names.contains(key.text, Qt::CaseInsensitive))
            key.fail(Messages::tr("“%1” stands alone after a comma.").arg(key.text) + u' ' +
                     Messages::tr("Put text that has a comma in quotes."));
        if (!names.contains(key.text, Qt::CaseInsensitive))
            key.fail(Messages::tr("There is no key “%1” here.").arg(key.text) + u' ' +
                     suggestName(key.text, names));
        if (node.find(key.text) != &node.items[i])
            key.fail(Messages::tr("The key “%1” appears twice. Remove one of them.").arg(key.text));
    }
}

Node writeNumber(double value)
{
    return shortest(value);
}
Node writeNumber(float value)
{
    return shortest(value);
}

Codec<bool> flag()
{
    return {{.kind = Form::Kind::Flag},
            [](const Node &node, bool &value) {
                value = node.is("yes") || node.is("on") ||
                        (!node.is("no") && !node.is("off") && readChoice(node, {"false", "true"}) == 1);
            },
            [](const bool &value) { return Node::scalar(value ? "true" : "false"); }};
}

Codec<int> integer(int least, int most)
{
    return {
        {.kind = Form::Kind::Integer, .least = static_cast<double>(least), .most = static_cast<double>(most)},
        [=](const Node &node, int &value) {
            const double read = readNumber(node, least, most);
            if (read != std::floor(read))
                node.fail(Messages::tr("%1 is not a whole number.").arg(node.text));
            value = static_cast<int>(read);
        },
        [](const int &value) { return Node::scalar(QString::number(value)); }};
}

Codec<double> number(double least, double most)
{
    return {{.kind = Form::Kind::Number, .least = least, .most = most},
            [=](const Node &node, double &value) { value = readNumber(node, least, most); },
            [](const double &value) { return writeNumber(value); }};
}

Codec<double> coordinate()
{
    return number(-limits::coordinate, limits::coordinate);
}

Codec<float> fraction()
{
    return {number(0, 1).form,
            [](const Node &node, float &value) { value = static_cast<float>(readNumber(node, 0, 1)); },
            [](const float &value) { return writeNumber(value); }};
}

Codec<glm::dvec3> vector3()
{
    return {tupleOf<3>(coordinate()).form,
            [](const Node &node, glm::dvec3 &value) {
                expectList(node, 3, 3);
                for (int axis = 0; axis < 3; ++axis)
                    value[axis] = readNumber(node.items[axis], -limits::coordinate, limits::coordinate);
            },
            [](const glm::dvec3 &value) {
                return Node::list({writeNumber(value.x), writeNumber(value.y), writeNumber(value.z)});
            }};
}

Codec<Color> color()
{
    const auto channels = sequence<std::vector<float>>(fraction(), 3, 4);
    return {{.kind = Form::Kind::Paint, .parts = {word().form, channels.form}},
            [channels](const Node &node, Color &value) {
                if (!node.isList()) {
                    value = readNamedColor(node);
                    return;
                }
                std::vector<float> read;
                channels.read(node, read);
                value = {read[0], read[1], read[2], read.size() == 4 ? read[3] : 1.0F};
            },
            [channels](const Color &value) {
                return channels.write(value.a == 1 ? std::vector{value.r, value.g, value.b}
                                                   : std::vector{value.r, value.g, value.b, value.a});
            }};
}

Codec<QString> word()
{
    return {{.kind = Form::Kind::Text},
            [](const Node &node, QString &value) {
                value = scalarText(
                            node,
                            Messages::tr(
                                "Text is needed here. Put it in quotes if it has a colon, a # or brackets."))
                            .trimmed();
            },
            [](const QString &value) { return Node::scalar(value); }};
}

Codec<std::string> identifier()
{
    return {word().form,
            [text = word()](const Node &node, std::string &value) {
                QString read;
                text.read(node, read);
                value = read.toStdString();
            },
            [](const std::string &value) { return Node::scalar(QString::fromStdString(value)); }};
}

Codec<QString> prose()
{
    Codec<QString> codec = word();
    codec.texts = [](QString &text, const TextVisitor &visit) {
        if (!text.isEmpty())
            visit(text);
    };
    return codec;
}

} // namespace zstep
