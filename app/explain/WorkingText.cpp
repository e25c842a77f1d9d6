#include "WorkingText.h"

#include "TypedNumber.h"

#include <QLocale>

namespace zstep {
namespace {

double valueIn(const QString &printed)
{
    return typedNumber(printed).value_or(0);
}

/// Without the noise of doubles, in which a zero may come out as 1e-16.
QString coordinateText(double value, int figures = 3)
{
    return decimal(std::round(value * 1e11) / 1e11, figures);
}

QString inBrackets(const QStringList &numbers)
{
    return u'(' + numbers.join(u", ") + u')';
}

QString pointText(const glm::dvec3 &point)
{
    return inBrackets({coordinateText(point.x), coordinateText(point.y), coordinateText(point.z)});
}

/// In thousandths that add up to 1, as the exact ones do.
QStringList partTexts(const AtCorners &parts, std::size_t count)
{
    std::vector<double> rounded;
    std::vector<double> errors;
    double spare = 1000;
    for (const double part : std::span(parts).first(count)) {
        spare -= rounded.emplace_back(std::round(part * 1000));
        errors.push_back(part * 1000 - rounded.back());
    }
    rounded[(spare > 0 ? std::ranges::max_element(errors) : std::ranges::min_element(errors)) -
            errors.begin()] += spare;
    QStringList texts;
    for (const double each : rounded)
        texts << decimal(each / 1000, 4);
    return texts;
}

/// Says "equals" only if the numbers as printed give the result as printed.
QString equals(bool exactly, const QString &result)
{
    return (exactly ? "= " : "≈ ") + result;
}

class WorkingWriter
{
public:
    WorkingWriter(const Moment &moment, const PixelEvent &event)
        : m_moment(moment), m_draw(moment.frame->draws()[event.primitive.draw]),
          m_viewpoint(viewpointOf(*moment.frame)), m_format(moment.scene().canvas.format),
          m_text{.working = workingOf(m_draw, event.primitive.index, event.pixel), .fragment = event},
          m_working(m_text.working), m_figures(std::max(3, figuresFor(moment)))
    {
        const auto [low, high] = std::ranges::minmax(m_working.corners, {}, &Working::Corner::depth);
        constexpr int mostShown = 7;
        if (m_working.weights && toKey(m_format, low.depth) != toKey(m_format, high.depth))
            m_figures = std::max(m_figures, std::min(figuresFor(low.depth, high.depth) + 1, mostShown));
    }

    WorkingText write(bool mixesAlike)
    {
        for (const Working::Corner &corner : m_working.corners) {
            m_text.corners << cornerLetter(m_text.corners.size());
            m_text.depths << (corner.screen ? coordinateText(corner.depth, m_figures) : "–");
        }
        if (m_viewpoint.camera())
            addCamera();
        else
            addPixelSpace();
        addDepth();
        addStoring();
        addColor(mixesAlike);
        return m_text;
    }

private:
    std::size_t count() const { return m_working.corners.size(); }

    void addEach(Line line, const QString &label, const QString &note,
                 const std::function<QString(const Working::Corner &)> &textOf)
    {
        QStringList cells;
        std::ranges::transform(m_working.corners, std::back_inserter(cells), textOf);
        m_text.lines.push_back({line, label, cells, {}, note});
    }

    void addModel()
    {
        if (m_draw.modelToWorld != glm::dmat4(1))
            addEach(Line::Model, Explain::tr("model"), Explain::tr("The corners as the mesh lists them."),
                    [](const auto &corner) { return pointText(corner.model); });
    }

    static QStringList placeOf(const Working::Corner &corner)
    {
        const auto text = [](double pixels) { return decimal(std::round(pixels * 100) / 100, 9); };
        return corner.screen ? QStringList{text(corner.screen->x), text(corner.screen->y)}
                             : QStringList{"–", "–"};
    }

    void addPixelSpace()
    {
        addModel();
        addEach(Line::Screen, Explain::tr("on screen"),
                Explain::tr("Each corner's x and y in pixels, and its depth."), [&](const auto &corner) {
                    return inBrackets(placeOf(corner) << coordinateText(corner.depth, m_figures));
                });
    }

    void addCamera()
    {
        addModel();
        addEach(Line::World, Explain::tr("world"),
                Explain::tr("The corners in the world, once the draw has scaled, turned and moved its mesh."),
                [](const auto &corner) { return pointText(corner.world); });
        addEach(Line::View, Explain::tr("view"),
                Explain::tr("Measured from the eye: x to its right and y up. Ahead, z is negative."),
                [&](const auto &corner) { return pointText(m_viewpoint.inViewSpace(corner.world)); });
        addEach(
            Line::Clip, Explain::tr("clip"),
            m_viewpoint.storesDistance ? Explain::tr("This buffer stores the distance itself, so z is that "
                                                     "times w. The fourth number, w, is the distance ahead.")
            : m_viewpoint.perspective()
                ? Explain::tr("The lens scales x and y, and prepares z to become the depth. The fourth "
                              "number, w, is the distance ahead.")
                : Explain::tr("The lens scales x and y, and turns z into the depth. With no perspective, the "
                              "fourth number, w, is 1."),
            [&](const auto &corner) {
                const glm::dvec4 clip = m_viewpoint.inApiUnits(corner.clip);
                return inBrackets({coordinateText(clip.x), coordinateText(clip.y),
                                   coordinateText(clip.z, m_figures), coordinateText(clip.w, m_figures)});
            });
        addEach(Line::Divide, "÷ w",
                Explain::tr(
                    "All are divided by w. Now x and y run from −1 to 1 across the picture, and the third "
                    "number is the depth."),
                [&](const auto &corner) {
                    const glm::dvec4 clip = m_viewpoint.inApiUnits(corner.clip);
                    return clip.w <= 0
                               ? Explain::tr("behind the eye")
                               : inBrackets({coordinateText(clip.x / clip.w), coordinateText(clip.y / clip.w),
                                             coordinateText(corner.depth, m_figures)});
                });
        const Canvas &canvas = m_moment.scene().canvas;
        addEach(Line::Screen, Explain::tr("on screen"),
                Explain::tr("The viewport stretches −1 to 1 over %1 by %2 pixels, and turns y downwards.")
                    .arg(canvas.width)
                    .arg(canvas.height),
                [](const auto &corner) { return corner.screen ? inBrackets(placeOf(corner)) : "–"; });
    }

    /// Adds the terms as a line, and returns their sum as they are printed.
    double addTerms(Line line, const QString &label, const QStringList &parts, const QString &sign,
                    const QStringList &values, const QString &note)
    {
        QStringList cells;
        double sum = 0;
        for (qsizetype corner = 0; corner < parts.size(); ++corner) {
            cells << (corner > 0 ? "+ " : "") + parts[corner] + u' ' + sign + u' ' + values[corner];
            const double value = valueIn(values[corner]);
            sum += valueIn(parts[corner]) * (sign == u"÷" ? 1 / value : value);
        }
        m_text.lines.push_back({line, label, cells, {}, note});
        return sum;
    }

    QString sumText(double printed, double exact) const
    {
        const QString text = coordinateText(exact, m_figures);
        return equals(coordinateText(printed, m_figures) == text, text);
    }

    QStringList distances() const
    {
        QStringList texts;
        for (const Working::Corner &corner : m_working.corners)
            texts << coordinateText(corner.clip.distance, m_figures);
        return texts;
    }

    void addDepth()
    {
        const QString label = Explain::tr("depth");
        const QString depth = coordinateText(m_working.depth, m_figures);
        if (count() == 1 || !m_working.shares) {
            m_text.lines.push_back({Line::Depth,
                                    label,
                                    {},
                                    depth,
                                    count() == 1
                                        ? Explain::tr("A point has the depth of its one corner.")
                                        : Explain::tr("Part of this was clipped off, and the depth is "
                                                      "mixed between the ends of what is left.")});
            return;
        }
        if (!m_working.weights) {
            const QStringList shares = partTexts(*m_working.shares, count());
            m_text.lines.push_back(
                {Line::Weight, Explain::tr("share"), shares, "= 1",
                 Explain::tr("One corner has no place on screen, so the parts are measured on the "
                             "triangle itself, at the point that this pixel sees.")});
            const double sum =
                addTerms(Line::Depth, Explain::tr("distance"), shares, "×", distances(),
                         Explain::tr("The shares mix the corners' distances, and that distance gives "
                                     "the depth."));
            m_text.lines.back().result =
                sumText(sum, m_working.distance) + " → " + Explain::tr("depth %1").arg(depth);
            return;
        }

        m_text.weights = partTexts(*m_working.weights, count());
        m_text.lines.push_back(
            {Line::Weight, Explain::tr("weight"), m_text.weights, "= 1",
             count() == 2
                 ? Explain::tr("The nearer the pixel is to an end of the line, the more that end counts.")
                 : Explain::tr("The pixel's centre cuts the triangle in three. A corner's weight is the "
                               "area opposite it, as a part of the whole.")});
        const double sum = addTerms(
            Line::Depth, label, m_text.weights, m_working.reciprocal ? "÷" : "×", m_text.depths,
            m_working.reciprocal
                ? Explain::tr("This buffer stores distances, and it is 1 ÷ distance that changes evenly "
                              "on screen. So that is mixed, and then turned back over.")
                : Explain::tr("Each corner's depth counts as much as its weight."));
        m_text.lines.back().result = m_working.reciprocal ? sumText(sum, 1 / m_working.depth) + " → " + depth
                                                          : sumText(sum, m_working.depth);
    }

    void addStoring()
    {
        const PixelEvent &event = m_text.fragment;
        const double biased = m_working.depth + m_working.bias;
        // As many figures as it takes to tell one step from the next.
        const int figures = m_format.isFloat() ? 9 : static_cast<int>(std::log10(m_format.steps())) + 3;
        const QString value = decimal(biased, figures);
        if (m_working.bias != 0)
            m_text.lines.push_back(
                {Line::Bias,
                 Explain::tr("bias"),
                 {},
                 decimal(m_working.depth, figures) + (m_working.bias < 0 ? " − " : " + ") +
                     decimal(std::abs(m_working.bias)) + " ≈ " + value,
                 Explain::tr("The depth bias is added: its constant, in steps of the format, plus its slope "
                             "term.")});

        const QString stored =
            DepthPrinter(m_format, {event.depth, event.before.depth}, figuresFor(m_moment))(event.depth);
        WorkingLine line{Line::Rounding, Explain::tr("rounded"), {}, value + " → " + stored};
        if (m_moment.scene().clampsDepth() && (biased < 0 || biased > 1)) {
            line.note = Explain::tr("A depth is held between 0 and 1.");
        } else if (m_format.isFloat()) {
            line.result = value + " → " + decimal(m_format.decode(event.depth), figures);
            line.note = Explain::tr("This buffer holds 32-bit floats, so the nearest one is taken.");
        } else {
            const QString steps = wholeNumber(m_format.steps());
            const auto tenths = [&](double depth) { return std::round(depth * m_format.steps() * 10) / 10; };
            line.result =
                value + " × " + steps + u' ' +
                equals(tenths(valueIn(value)) == tenths(biased), QLocale().toString(tenths(biased), 'f', 1)) +
                " → " + Explain::tr("step %1, which is %2").arg(wholeNumber(event.depth), stored);
            line.note =
                Explain::tr("This buffer holds a whole number of steps, from 0 to %1, so the nearest one is "
                            "taken.")
                    .arg(steps);
        }
        m_text.lines.push_back(line);
    }

    void addColor(bool mixesAlike)
    {
        const auto textOf = [withAlpha = m_text.fragment.color.a < 1](const Color &color) {
            return withAlpha ? colorNumbers(color).chopped(1) + ", " + decimal(color.a, 2) + u')'
                             : colorNumbers(color);
        };
        addEach(Line::Colors, Explain::tr("colour"),
                m_moment.scene().lights.empty() ? Explain::tr("Each corner's colour.")
                                                : Explain::tr("Each corner's colour, once it has been lit."),
                [&](const auto &corner) { return textOf(corner.color); });
        const QStringList colors = m_text.lines.back().cells;
        const QString result = textOf(m_text.fragment.color);
        if (!m_working.shares || (colors.count(result) == colors.size() && !mixesAlike)) {
            m_text.lines.back().result = "→ " + result;
            return;
        }

        const QStringList shares = partTexts(*m_working.shares, count());
        if (m_working.corrected && m_working.weights)
            m_text.lines.push_back(
                {Line::Share, Explain::tr("share"), shares, "= 1",
                 Explain::tr("Perspective squeezes the far part into fewer pixels. So each weight "
                             "is divided by its corner's w, and all are scaled to add up to 1.")});
        Color sum(0);
        for (std::size_t corner = 0; corner < count(); ++corner)
            sum += glm::round(m_working.corners[corner].color * 100.0F) / 100.0F *
                   static_cast<float>(valueIn(shares[static_cast<qsizetype>(corner)]));
        addTerms(Line::Mix, Explain::tr("mixed"), shares, "×", colors,
                 m_working.corrected ? Explain::tr("Each corner's colour counts as much as its share.")
                                     : Explain::tr("Each corner's colour counts as much as its weight."));
        m_text.lines.back().result = equals(textOf(sum) == result, result);
    }

    const Moment &m_moment;
    const DrawCall &m_draw;
    Viewpoint m_viewpoint;
    DepthFormat m_format;
    WorkingText m_text;
    const Working &m_working;
    int m_figures;
};

/// Leaves a question mark where the answer would be, and nothing after it.
void stopAt(WorkingText &text, Line last, bool asked)
{
    std::erase_if(text.lines, [&](const WorkingLine &each) { return each.line > last; });
    if (last < Line::Weight || (last == Line::Weight && asked))
        text.weights.clear();
    if (asked && !text.lines.empty() && text.lines.back().line == last) {
        WorkingLine &line = text.lines.back();
        const bool sum = last == Line::Depth || last == Line::Rounding || last == Line::Mix;
        if (sum)
            line.result = line.cells.isEmpty() ? "?" : "= ?";
        else
            line.cells.fill("?");
    }
}

} // namespace

QString WorkingText::inWords() const
{
    QStringList rows{title + ": " + corners.join(u", ")};
    for (const WorkingLine &each : lines)
        rows << each.label + ": " + (each.cells + QStringList{each.result}).join(u"  ").trimmed();
    return rows.join(u'\n') + u'\n' + lines[lit].note;
}

QString cornerLetter(std::size_t corner)
{
    return QChar(static_cast<char16_t>(u'P' + corner));
}

std::optional<WorkingText> workingIn(const Still &still)
{
    const Sight &sight = *still.sight;
    const ViewSettings &settings = still.settings;
    const PixelEvent *event =
        sight.askedHistory ? sight.askedHistory->latest(sight.asked->step) : sight.focusedFragment();
    if (!event)
        return std::nullopt;
    WorkingText text = WorkingWriter(sight.moment, *event).write(settings.line >= Line::Share);
    text.title = primitiveName(*still.lesson, *sight.moment.frame, event->primitive);

    if (sight.concealed && still.page && still.page->predict)
        stopAt(text, firstLineTelling(*still.page->predict), true);
    if (settings.lastLine)
        stopAt(text, *settings.lastLine, false);
    // A page about the colour leaves out what only leads to the depth.
    if (settings.lastLine && !text.lines.empty() && text.lines.back().line >= Line::Colors)
        std::erase_if(text.lines, [](const WorkingLine &each) {
            return each.line < Line::Colors && each.line != Line::Clip && each.line != Line::Screen &&
                   each.line != Line::Weight;
        });
    if (text.lines.empty())
        return std::nullopt;
    while (text.lit + 1 < text.lines.size() && text.lines[text.lit + 1].line <= settings.line)
        ++text.lit;

    // Until the corners are mixed, a page may follow just one.
    if (const auto corner = static_cast<qsizetype>(settings.corner.value_or(CornerName::P));
        settings.corner && corner < text.corners.size() && text.lines.back().line < Line::Weight) {
        text.corners = QStringList{text.corners[corner]};
        for (WorkingLine &line : text.lines)
            line.cells = QStringList{line.cells[corner]};
    }
    return text;
}

} // namespace zstep
