#include "Wording.h"

#include "LessonKeys.h"
#include "SceneKeys.h"

#include "Keywords.h"
#include <QLocale>

namespace zstep {
namespace {

constexpr int mostFigures = 9;

} // namespace

QString decimal(double value, int figures)
{
    const int wholeFigures = std::abs(value) < 1 ? 0 : static_cast<int>(std::log10(std::abs(value))) + 2;
    const int kept = std::max(figures, wholeFigures - 1);
    const double rounded = QString::number(value, 'g', kept).toDouble() + 0.0;
    return (std::abs(rounded) < 1e-4 && std::abs(rounded) >= 1e-6 ? writeNumber(rounded).text
                                                                  : QString::number(rounded, 'g', kept + 1))
        .replace(u'-', QChar(0x2212));
}

DepthPrinter::DepthPrinter(DepthFormat format, std::vector<DepthKey> keys, int leastFigures)
    : m_format(format), m_digits(std::max(leastFigures, 3))
{
    keys.insert(keys.end(), {toKey(format, 0), toKey(format, 1)});
    std::ranges::sort(keys);
    const auto confused = [this](DepthKey a, DepthKey b) { return a != b && (*this)(a) == (*this)(b); };
    while (m_digits < mostFigures && std::ranges::adjacent_find(keys, confused) != keys.end())
        ++m_digits;
}

QString DepthPrinter::operator()(DepthKey key) const
{
    // Figures that only show the format's rounding are left off: 0.5, not 0.50000003.
    const double depth = m_format.decode(key);
    for (int figures = 3; figures < m_digits; ++figures)
        if (toKey(m_format, QString::number(depth, 'g', figures).toDouble()) == key)
            return decimal(depth, figures);
    return decimal(depth, m_digits);
}

int figuresFor(double oneEnd, double otherEnd)
{
    int figures = 2;
    while (figures < mostFigures &&
           (decimal(oneEnd, figures) == decimal(otherEnd, figures) ||
            std::abs(otherEnd - oneEnd) < std::abs(otherEnd) * std::pow(10, 1 - figures)))
        ++figures;
    return figures;
}

int figuresFor(const Moment &moment)
{
    const auto &range = moment.facts->depthRange;
    const DepthFormat format = moment.scene().canvas.format;
    if (!range || range->first == range->second)
        return 0;
    const double low = format.decode(range->first);
    const double high = format.decode(range->second);
    return std::max(figuresFor(low, high), figuresFor(high, low));
}

QString exactDepth(DepthFormat format, DepthKey key)
{
    const double depth = format.decode(key);
    int figures = 3;
    while (figures < mostFigures && toKey(format, QString::number(depth, 'g', figures).toDouble()) != key)
        ++figures;
    return decimal(depth, figures);
}

QString rawDepth(DepthFormat format, DepthKey key)
{
    QString hex =
        "0x" + QString::number(format.rawBits(key), 16).toUpper().rightJustified((format.bits + 3) / 4, u'0');
    if (format.isFloat())
        return hex;
    return QStringLiteral("%1 = %2/%3")
        .arg(format.bits <= 8 ? "0b" + QString::number(key, 2).rightJustified(format.bits, u'0') : hex)
        .arg(key)
        .arg(format.steps());
}

QString wholeNumber(std::int64_t value)
{
    return QLocale().toString(static_cast<qlonglong>(value));
}

QString colorNumbers(const Color &color)
{
    const auto channel = [&](int c) { return decimal(std::round(color[c] * 100) / 100.0); };
    return QStringLiteral("(%1, %2, %3)").arg(channel(0), channel(1), channel(2));
}

QString colorNumbers(Rgb rgb)
{
    return colorNumbers(Color(channelOf(rgb, 0), channelOf(rgb, 1), channelOf(rgb, 2), 255) / 255.0F);
}

QString pixelName(Pixel pixel)
{
    return QStringLiteral("(%1, %2)").arg(pixel.x).arg(pixel.y);
}

QString valueText(const Node &node)
{
    bool isNumber = false;
    const double number = node.text.toDouble(&isNumber);
    if (node.isScalar())
        return isNumber ? decimal(number, 5) : keywordName(node.text);
    QStringList parts;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        const QString value =
            node.items[i].isScalar() ? valueText(node.items[i]) : u'(' + valueText(node.items[i]) + u')';
        parts << (node.isMap() ? keywordName(node.keys[i].text) + u' ' + value : value);
    }
    return parts.join(u", ");
}

QString symbolOf(CompareFunc func)
{
    if (func == CompareFunc::Never || func == CompareFunc::Always)
        return keywordName(compareFunc().write(func).text);
    return QStringLiteral(" <=≤>≠≥").mid(static_cast<int>(func), 1);
}

QString stateSummary(const RenderState &state)
{
    QStringList parts{Explain::tr("test off")};
    if (state.depthTest)
        parts = QStringList{Explain::tr("test on"), symbolOf(state.depthFunc),
                            state.depthWrite ? Explain::tr("write on") : Explain::tr("write off")};
    const RenderState told{
        .depthTest = state.depthTest, .depthFunc = state.depthFunc, .depthWrite = state.depthWrite};
    const Node others = stateKeys().write(state, told);
    for (std::size_t i = 0; i < others.keys.size(); ++i)
        parts << (others.items[i].isScalar() && !others.items[i].is("true")
                      ? keywordName(others.keys[i].text) + u' ' + keywordName(others.items[i].text)
                      : keywordName(others.keys[i].text));
    return parts.join(u" · ");
}

QString commandLine(const Lesson &lesson, const Command &command)
{
    if (const auto *draw = std::get_if<Draw>(&command)) {
        const QString own = valueText(stateChange().write(draw->ownState));
        return Explain::tr("draw %1").arg(lesson.nameOf(draw->mesh)) +
               (own.isEmpty() ? QString() : " (" + own + u')');
    }
    if (const auto *clear = std::get_if<Clear>(&command); clear && clear->color) {
        // The colour's numbers would push the depth out of sight.
        Clear rest = *clear;
        rest.color.reset();
        const QString others = valueText(clearKeys().write(rest));
        return keywordName("clear") + u' ' + keywordName("color") +
               (others.isEmpty() ? others : ", " + others);
    }
    const Node written = zstep::command().write(command);
    return keywordName(written.keys[0].text) + u' ' + valueText(written.items[0]);
}

QString meshName(const Lesson &lesson, const Frame &frame, std::uint32_t draw)
{
    return lesson.nameOf(frame.draws()[draw].name);
}

QString operationName(const Lesson &lesson, const Frame &frame, const Operation &operation)
{
    switch (operation.action) {
    case Action::Start:
        return Explain::tr("start");
    case Action::Clear:
        return Explain::tr("clear");
    case Action::SetState:
        return Explain::tr("set");
    case Action::Sort:
        return Explain::tr("sort");
    case Action::Present:
        return Explain::tr("present");
    case Action::End:
        return Explain::tr("end");
    case Action::Draw:
        break;
    }
    return operation.sorted.empty() ? Explain::tr("draw %1").arg(meshName(lesson, frame, operation.draw))
                                    : Explain::tr("draw sorted triangles");
}

QString primitiveName(const Lesson &lesson, const Frame &frame, PrimitiveRef primitive)
{
    const std::size_t corners = frame.draws()[primitive.draw].geometry->cornersOf(primitive.index).size();
    const QString pattern = corners == 3   ? Explain::tr("%1, triangle %2")
                            : corners == 2 ? Explain::tr("%1, line %2")
                                           : Explain::tr("%1, point %2");
    return pattern.arg(meshName(lesson, frame, primitive.draw), QString::number(primitive.index));
}

QString outcomeName(Outcome outcome)
{
    const std::array names{Explain::tr("passed"), Explain::tr("failed the depth test"),
                           Explain::tr("failed the stencil test"), Explain::tr("failed the alpha test"),
                           Explain::tr("hidden by the horizon")};
    return names[static_cast<std::size_t>(outcome)];
}

QString overlayName(Overlay overlay)
{
    const std::array names{
        Explain::tr("none"),     Explain::tr("outcomes"),        Explain::tr("depth complexity"),
        Explain::tr("overdraw"), Explain::tr("owning triangle"), Explain::tr("wrong pixels"),
        Explain::tr("stencil"),  Explain::tr("wireframe")};
    return names[static_cast<std::size_t>(overlay)];
}

QString viewName(View view)
{
    const std::array names{Explain::tr("Side view"), Explain::tr("History"),
                           Explain::tr("Faults"),    Explain::tr("Edit"),
                           Explain::tr("Scene"),     Explain::tr("Commands"),
                           Explain::tr("Code"),      Explain::tr("Numbers"),
                           Explain::tr("Working"),   Explain::tr("Should look like")};
    return names[static_cast<std::size_t>(view)];
}

} // namespace zstep
