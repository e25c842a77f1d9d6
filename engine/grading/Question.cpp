#include "Question.h"

#include "History.h"
#include "LessonKeys.h"
#include "TruePicture.h"
#include "TypedNumber.h"

#include <QRegularExpression>

namespace zstep {
namespace {

constexpr int mostPickPixels = 64 * 64;
constexpr std::size_t mostOrderedDraws = 5;

bool isLargeCount(double number)
{
    return number == std::floor(number) && number >= 1000;
}

struct TypedAnswer {
    double value = 0;
    QString digits; ///< As a decimal. A fraction is exact, and has none.
};

/// A decimal, a percentage, a fraction, or a whole number with its thousands set apart.
std::optional<TypedAnswer> numberIn(const QString &typed)
{
    static const QRegularExpression thousands(R"(^\d{1,3}(\.\d{3}){2,}$)");
    QString text = plainNumber(typed).remove(u' ').replace(QChar(0x2044), u'/');
    if (thousands.match(text).hasMatch())
        text.remove(u'.');
    if (text.endsWith(u'%'))
        text = text.chopped(1) + "e-2";
    const QStringList parts = text.split(u'/');
    const auto above = typedNumber(parts.front());
    const auto below = parts.size() == 1 ? 1 : typedNumber(parts.back());
    if (parts.size() > 2 || !above || !below || !std::isfinite(*above / *below))
        return std::nullopt;
    return TypedAnswer{*above / *below, parts.size() == 1 ? text : QString()};
}

QStringList outcomesPossible(const RenderState &state)
{
    QStringList words;
    const auto offer = [&](bool possible, Outcome each) {
        possible ? words.append(outcome().write(each).text) : void();
    };
    offer(true, Outcome::Pass);
    offer(state.alphaTest > 0, Outcome::AlphaFail);
    offer(state.horizon, Outcome::HorizonFail);
    offer(state.stencil.has_value(), Outcome::StencilFail);
    offer(state.depthTest || words.size() == 1, Outcome::DepthFail);
    return words;
}

} // namespace

Cursor findPlace(Timeline &timeline, const Place &place, Mark mark)
{
    if (const auto cursor = locate(timeline, place))
        return *cursor;
    throw BadInput(Messages::tr("The scene has no step at %1. Check the mesh's name, and that it covers that "
                                "pixel; zstep trace lists its fragments.")
                       .arg(toYaml(Node::map().set("at", zstep::place().write(place))).mid(4).simplified()),
                   mark);
}

Question::Question(const Page &page, Timeline &timeline, Solving solving)
    : m_page(page), m_scene(sharedSceneOf(timeline)), m_cursor(findPlace(timeline, page.at, page.mark)),
      m_lastSafe(m_cursor)
{
    if (page.predict) {
        posePrediction(timeline);
    } else if (page.pickOne || page.pickAll) {
        posePick(timeline, page.pickOne ? *page.pickOne : *page.pickAll);
    } else if (page.order) {
        poseOrder();
    } else if (page.grid) {
        m_lastSafe.step = stepsAsked(timeline).first - 1;
        const Region grid = page.gridRegion();
        QStringList cells;
        for (int y = grid.top; y < grid.bottom; ++y)
            for (int x = grid.left; x < grid.right; ++x)
                cells << m_readings
                             .emplace_back(measureQuantity(timeline, m_cursor, Pixel{x, y}, Quantity::Depth))
                             .toString();
        m_right = cells;
    } else {
        m_right = static_cast<int>(std::ranges::find_if(page.choices, &Choice::right) - page.choices.begin());
    }
    m_lastSafe.step = std::max<std::int64_t>(m_lastSafe.step, 0);
    if (solving == Solving::Now)
        solve(timeline.cancel());
}

/// The steps of the fragment, triangle or draw that the page's place names; at the frame's end, of all its
/// draws.
std::pair<std::int64_t, std::int64_t> Question::stepsAsked(Timeline &timeline) const
{
    const Frame &frame = *timeline.frame(m_cursor.frame);
    const Stop stop = frame.stopAt(m_cursor.step);
    const Place &at = m_page.at;
    std::int64_t first = frame.operations()[stop.operation].firstStep;
    if (at.pixel)
        first = m_cursor.step;
    else if (at.row)
        first = stepped(timeline, m_cursor, Unit::Row, Direction::Back).step + 1;
    else if (at.triangle)
        first = stop.primitiveFirstStep;
    else if (const auto draw = std::ranges::find(frame.operations(), Action::Draw, &Operation::action);
             at.action == Action::End && draw != frame.operations().end())
        first = draw->firstStep;
    return {first, m_cursor.step + 1};
}

void Question::posePrediction(Timeline &timeline)
{
    const Frame &frame = *timeline.frame(m_cursor.frame);
    const Stop stop = frame.stopAt(m_cursor.step);
    const Quantity asked = *m_page.predict;
    if (asked == Quantity::PixelColor)
        throw BadInput(Messages::tr("A colour cannot be typed as one answer. Predict red, green or blue."),
                       m_page.mark);
    m_readings = {measureQuantity(timeline, m_cursor,
                                  stop.pixel && m_page.at.pixel ? stop.pixel : m_page.select, asked,
                                  m_page.corner)};
    m_right = m_readings.front().toString();

    const Subject subject = subjectOf(asked);
    m_lastSafe.step = (subject == Subject::Fragment    ? m_cursor.step
                       : subject == Subject::Primitive ? stop.primitiveFirstStep
                                                       : stepsAsked(timeline).first) -
                      1;
    if (asked == Quantity::Outcome) {
        m_options = outcomesPossible(frame.stateAt(stop));
    } else if (asked == Quantity::Fate) {
        m_options = QStringList{"kept", "cut", "clipped", "culled"};
    } else if (asked == Quantity::Owner || asked == Quantity::StoredBy) {
        for (const DrawCall &draw : frame.draws())
            m_options << QString::fromStdString(draw.name);
        m_options << "clear";
        m_options.removeDuplicates();
    }
}

void Question::posePick(Timeline &timeline, PixelSet set)
{
    const Region canvas = m_scene->canvas.region();
    if (canvas.width() * canvas.height() > mostPickPixels && m_page.pickAll)
        throw BadInput(
            Messages::tr(
                "The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas."),
            m_page.mark);
    std::vector<Pixel> pixels;
    if (set == PixelSet::Wrong) {
        const Picture right = truePicture(timeline, m_cursor.frame);
        const Picture actual = finishedPicture(timeline, m_cursor.frame);
        for (int y = 0; y < canvas.bottom; ++y)
            for (int x = 0; x < canvas.right; ++x)
                if (colorsDiffer(right.at({x, y}), actual.at({x, y})))
                    pixels.push_back({x, y});
    } else {
        const Frame &frame = *timeline.frame(m_cursor.frame);
        const auto steps = stepsAsked(timeline);
        m_lastSafe.step = steps.first - 1;
        std::vector<bool> taken(static_cast<std::size_t>(canvas.width()) * canvas.height());
        observeRegion(
            timeline, m_cursor.frame, canvas, {.fragment = [&](const FragmentRecord &fragment) {
                const bool passed = fragment.outcome == Outcome::Pass;
                const RenderState &state = frame.draws()[fragment.primitive.draw].state;
                const bool matches =
                    set == PixelSet::Covered ||
                    (set == PixelSet::Tied ? fragment.isTie(state) : passed == (set == PixelSet::Passed));
                auto seen =
                    taken[static_cast<std::size_t>(fragment.pixel.y) * canvas.width() + fragment.pixel.x];
                if (matches && !seen && fragment.step >= steps.first && fragment.step < steps.second) {
                    seen = true;
                    pixels.push_back(fragment.pixel);
                }
            }});
    }
    if (pixels.empty())
        throw BadInput(Messages::tr("No pixel answers this question. Change the scene or the page's place."),
                       m_page.mark);
    m_right = pixels;
}

void Question::poseOrder()
{
    if (const std::size_t draws = drawCommands(*m_scene).size(); draws < 2 || draws > mostOrderedDraws)
        throw BadInput(Messages::tr("An order question needs from 2 to %1 draws.").arg(mostOrderedDraws),
                       m_page.mark);
    m_orders.emplace(m_scene, *m_page.order, m_cursor.frame);
}

void Question::solve(Cancel cancel)
{
    if (!m_orders)
        return;
    m_orders->run(cancel);
    if (m_orders->best().empty())
        throw BadInput(Messages::tr("No order of these draws gives the true picture."), m_page.mark);
    m_right = m_orders->best().front();
}

bool Question::canRead(const Answer &answer) const
{
    const auto isNumber = [](const QString &typed) { return numberIn(typed).has_value(); };
    if (const auto *cells = std::get_if<QStringList>(&answer))
        return std::ranges::all_of(*cells, isNumber);
    const auto *text = std::get_if<QString>(&answer);
    return !text || !m_options.isEmpty() || isNumber(*text);
}

bool Question::acceptsNumber(const QString &typed, std::size_t reading) const
{
    const auto number = numberIn(typed);
    if (!number)
        return false;
    const Reading &right = m_readings[reading];
    const double truth = std::get<double>(right.value);
    if (isLargeCount(truth))
        return QString(number->digits).remove(u'.').toDouble() == truth || number->value == truth;
    return (number->digits.isEmpty() || agreesToItsDigits(number->digits, right)) &&
           std::abs(number->value - truth) <= leewayOf(reading);
}

double Question::leewayOf(std::size_t reading) const
{
    const Reading &right = m_readings[reading];
    const double truth = std::get<double>(right.value);
    if (isLargeCount(truth))
        return 0;
    // The question shows two decimals, or two figures of a small number, so fewer do not count as rounding.
    const double shown = std::min(0.01, std::pow(10.0, std::floor(std::log10(std::abs(truth) + 1e-300)) - 1));
    return std::max(shown / 2, right.rounding) * (1 + 1e-6);
}

bool Question::accepts(const Answer &answer) const
{
    if (const int *index = std::get_if<int>(&answer))
        return m_page.choices.at(*index).right;
    if (const auto *text = std::get_if<QString>(&answer))
        return m_options.isEmpty() ? acceptsNumber(*text, 0) : answer == m_right;
    if (const auto *order = std::get_if<std::vector<int>>(&answer))
        return std::ranges::contains(m_orders->best(), *order);
    if (const auto *pixels = std::get_if<std::vector<Pixel>>(&answer); pixels && pixels->empty())
        return false;
    return !pixelToShow(answer);
}

std::optional<Pixel> Question::pixelToShow(const Answer &answer) const
{
    if (const auto *cells = std::get_if<QStringList>(&answer)) {
        const Region grid = m_page.gridRegion();
        for (int i = 0; i < std::ssize(m_readings); ++i)
            if (!acceptsNumber(cells->value(i), i))
                return Pixel{grid.left + i % grid.width(), grid.top + i / grid.width()};
    } else if (const auto *picked = std::get_if<std::vector<Pixel>>(&answer)) {
        const auto &right = std::get<std::vector<Pixel>>(m_right);
        for (const Pixel pixel : *picked)
            if (!std::ranges::contains(right, pixel))
                return pixel;
        for (const Pixel pixel : m_page.pickAll ? right : std::vector<Pixel>())
            if (!std::ranges::contains(*picked, pixel))
                return pixel;
    }
    return std::nullopt;
}

} // namespace zstep
