#include "Recording.h"

#include "ColorScale.h"
#include "DepthPainter.h"
#include "HistoryTable.h"
#include "PixelStory.h"
#include "Primitive.h"

namespace zstep {
namespace {

/// Row by row, as a value and then how many times it repeats.
QJsonArray runsOf(const Canvas &canvas, const std::function<int(Pixel)> &valueAt)
{
    QJsonArray runs;
    int value = valueAt({0, 0});
    int count = 0;
    for (int y = 0; y < canvas.height; ++y) {
        for (int x = 0; x < canvas.width; ++x, ++count)
            if (const int next = valueAt({x, y}); next != value)
                runs << std::exchange(value, next) << std::exchange(count, 0);
    }
    return runs << value << count;
}

/// For each count of decimals, the least and the most that the question accepts, or null. Large whole numbers
/// may also be typed with their thousands parted.
QJsonObject acceptedNumbers(const Question &question, std::size_t reading)
{
    const double truth = std::get<double>(question.readings()[reading].value);
    QJsonArray ranges;
    constexpr int mostDecimals = 12;
    for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
        const double unit = std::pow(10.0, -decimals);
        const auto typed = [&](double value) { return QString::number(value, 'f', decimals); };
        const auto edge = [&](double way) {
            double inside = truth;
            for (int power = 40; power >= 0; --power)
                if (const double next = typed(inside + way * std::ldexp(unit, power)).toDouble();
                    question.acceptsNumber(typed(next), reading))
                    inside = next;
            return typed(inside).toDouble();
        };
        ranges << (question.acceptsNumber(typed(truth), reading) ? QJsonValue(QJsonArray{edge(-1), edge(1)})
                                                                 : QJsonValue());
    }
    const double leeway = question.leewayOf(reading);
    return {{"ranges", ranges},
            {"fraction", QJsonArray{truth - leeway, truth + leeway}},
            {"grouped", truth >= 1000 && question.acceptsNumber(
                                             QLocale(QLocale::English).toString(truth, 'f', 0), reading)}};
}

class Recorder
{
public:
    Recorder(const Still &still, Cancel cancel)
        : m_lesson(*still.lesson), m_number(still.moment().cursor.frame),
          m_source(sharedSceneOf(*still.moment().frame), Tallies::Off, 0),
          m_frame(*m_source.timeline().frame(m_number)), m_canvas(sceneOf(m_frame).canvas),
          m_facts(still.moment().facts), m_scale(*still.sight, still.settings),
          m_steps(static_cast<std::size_t>(m_frame.lastStep() + 1))
    {
        // A challenge keeps its findings to itself.
        if (!still.page || !still.page->challenge)
            m_findings = findingsOf(m_exam, cancel);
        m_source.timeline().setCancel(cancel);
    }

    QJsonObject record()
    {
        for (std::int64_t step = 0; step <= m_frame.lastStep(); ++step)
            recordStep(m_frame.stopAt(step));
        QJsonArray steps;
        for (const QJsonObject &step : m_steps)
            steps << step;
        QJsonArray tags;
        for (const NameTag &tag : m_facts->nameTags)
            tags << QJsonArray{m_text(meshName(m_lesson, m_frame, tag.draw)), indexOf(tag.pixel),
                               static_cast<qint64>(tag.step)};
        return {{"steps", steps},           {"outlines", m_outlines}, {"depths", m_depths},
                {"histories", m_histories}, {"tags", tags},           {"texts", m_text.texts()}};
    }

private:
    int indexOf(Pixel pixel) const { return pixel.y * m_canvas.width + pixel.x; }

    /// The number of a depth's entry: its exact text, its short text, and its colour.
    int depthNumber(DepthKey key, bool cleared)
    {
        const auto [entry, isNew] =
            m_depthNumbers.try_emplace({key, cleared}, static_cast<int>(m_depths.size()));
        if (isNew) {
            const double value = m_scale.valueOf(key);
            const Rgb color = cleared
                                  ? static_cast<Rgb>(clearedColor(Theme::of(Look::Light)).rgb() & 0xffffff)
                                  : heatColor(m_scale.positionOf(key)) & 0xffffff;
            m_depths << QJsonArray{exactDepth(m_canvas.format, key),
                                   decimal(std::abs(value) < 1 ? std::round(value * 100) / 100 : value, 2),
                                   color};
        }
        return entry->second;
    }

    void recordStep(const Stop &stop)
    {
        QJsonObject &step = m_steps[static_cast<std::size_t>(stop.step)];
        if (stop.primitive && stop.step == stop.primitiveFirstStep) {
            QJsonArray corners;
            const Primitive primitive =
                assemble(m_frame.draws()[stop.primitive->draw], stop.primitive->index);
            for (int corner = 0; primitive.fate != Fate::ClippedAway && corner < primitive.count; ++corner)
                corners << QJsonArray{primitive.corners[corner].at.inPixels().x,
                                      primitive.corners[corner].at.inPixels().y};
            m_outlines << corners;
        }
        if (stop.primitive)
            step["outline"] = m_outlines.size() - 1;
        if (stop.pixel) {
            if (!m_histories.contains(QString::number(indexOf(*stop.pixel))))
                recordPixel(*stop.pixel);
            return;
        }
        const Moment moment = m_source.capture({m_number, stop.step}, {}, {}, {}, false);
        step["card"] = recordCard(stepCard(m_lesson, moment), m_text);
        if (stop.action == Action::Start || stop.action == Action::Clear || stop.action == Action::Present) {
            step["colors"] =
                runsOf(m_canvas, [&](Pixel pixel) { return moment.buffers().at(Layer::Render, pixel); });
            step["depths"] = runsOf(m_canvas, [&](Pixel pixel) {
                const DepthKey key = moment.buffers().at(Layer::Depth, pixel);
                return depthNumber(key, key == moment.clearedKey);
            });
        }
    }

    /// Also records the step of each fragment there.
    void recordPixel(Pixel pixel)
    {
        Moment moment{.frame = m_source.timeline().frame(m_number), .facts = m_facts};
        moment.selected =
            std::make_shared<const PixelHistory>(historyOf(m_source.timeline(), m_number, pixel));
        const PixelHistory &history = *moment.selected;
        const Cancel cancel = m_source.timeline().cancel();
        moment.witness = std::make_shared<const Witness>(m_exam->witnessAt(pixel, cancel));
        if (m_findings)
            moment.findingsHere = std::make_shared<const std::vector<Finding>>(m_findings->at(pixel, cancel));

        const HistoryTable table(m_lesson, moment);
        QJsonArray rows;
        for (const HistoryTable::Row &event : table.rows()) {
            QJsonArray row{static_cast<qint64>(event.step)};
            for (int column = 0; column < HistoryTable::ColumnCount; ++column)
                row << m_text(table.text(event, column)) << HistoryTable::swatch(event, column).value_or(-1);
            rows << row;
            if (!event.isFragment() || event.loss)
                continue;
            QJsonObject &step = m_steps[static_cast<std::size_t>(event.step)];
            step["card"] =
                recordCard(fragmentCard(m_lesson, moment, history, *history.latest(event.step)), m_text);
            step["pixel"] = indexOf(pixel);
            step["color"] = event.after.color;
            if (event.wroteDepth)
                step["depth"] = depthNumber(event.after.depth, false);
        }
        m_histories[QString::number(indexOf(pixel))] =
            QJsonObject{{"summary", m_text(pixelSummary(m_lesson, moment))}, {"rows", rows}};
    }

    const Lesson &m_lesson;
    int m_number;
    MomentSource m_source;
    const Frame &m_frame;
    Canvas m_canvas;
    std::shared_ptr<const FrameFacts> m_facts;
    DepthScale m_scale;
    TextTable m_text;
    std::shared_ptr<const Exam> m_exam = std::make_shared<const Exam>(m_source.timeline(), m_number);
    std::optional<Findings> m_findings;
    std::vector<QJsonObject> m_steps;
    QJsonArray m_outlines;
    QJsonArray m_depths;
    std::map<std::pair<DepthKey, bool>, int> m_depthNumbers;
    QJsonObject m_histories;
};

} // namespace

int TextTable::operator()(const QString &text)
{
    if (!m_numbers.contains(text)) {
        m_numbers.insert(text, static_cast<int>(m_texts.size()));
        m_texts << text;
    }
    return m_numbers.value(text);
}

bool isRecordable(const Frame &frame)
{
    constexpr int mostFragments = 5'500;
    constexpr int mostSteps = 8'000;
    constexpr int mostPixels = 1024 * 768;
    return frame.fragmentCount() <= mostFragments && frame.lastStep() <= mostSteps &&
           sceneOf(frame).canvas.width * sceneOf(frame).canvas.height <= mostPixels;
}

QJsonArray recordCard(const Card &card, TextTable &text)
{
    QJsonArray recorded{text(card.title),
                        text(card.state),
                        text(card.headline),
                        text(card.verdict),
                        static_cast<int>(card.tone),
                        text(card.sentence),
                        text(card.details.join(u'\n'))};
    if (card.relation.isEmpty())
        return recorded;
    recorded << text(card.relation);
    for (const Operand &side : {card.left, card.right})
        recorded << QJsonArray{text(side.label), text(side.value), text(side.source),
                               side.swatch.value_or(-1)};
    return recorded;
}

QJsonObject recordFrame(const Still &still, Cancel cancel)
{
    return Recorder(still, cancel).record();
}

QJsonObject recordAnswers(const Page &page, const Question &question, Cancel cancel)
{
    QJsonArray accepted;
    const Answer right = question.rightAnswer();
    if (!page.choices.empty() || !question.options().isEmpty()) {
        for (int index = 0; index < std::ssize(page.choices) + question.options().size(); ++index)
            if (question.accepts(page.choices.empty() ? Answer(question.options()[index]) : Answer(index)))
                accepted << index;
        return {{"options", accepted}};
    }
    if (page.order) {
        std::vector<int> order = drawCommands(*page.scene.scene);
        do {
            cancel.check();
            QStringList numbers;
            for (const int command : order)
                numbers << QString::number(command);
            if (question.accepts(order))
                accepted << numbers.join(u' ');
        } while (std::ranges::next_permutation(order).found);
        return {{"orders", accepted}};
    }
    if (const auto *pixels = std::get_if<std::vector<Pixel>>(&right)) {
        const Canvas &canvas = page.scene.scene->canvas;
        std::vector<bool> chosen(static_cast<std::size_t>(canvas.width) * canvas.height);
        for (const Pixel pixel : *pixels)
            chosen[pixel.y * canvas.width + pixel.x] = true;
        return {
            {"pixels",
             runsOf(canvas, [&](Pixel pixel) { return chosen[pixel.y * canvas.width + pixel.x] ? 1 : 0; })},
            {"needed", page.pickAll ? static_cast<int>(pixels->size()) : 1}};
    }
    for (std::size_t reading = 0; reading < question.readings().size(); ++reading)
        accepted << acceptedNumbers(question, reading);
    return {{"numbers", accepted}};
}

} // namespace zstep
