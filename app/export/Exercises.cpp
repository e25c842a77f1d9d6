#include "Exercises.h"

#include "LineArt.h"
#include "Panes.h"
#include "Practice.h"
#include "QuestionWording.h"
#include "Wording.h"

#include <QRandomGenerator>

namespace zstep {
namespace {

const QString blank = QStringLiteral("______");

/// Each mesh's depths, and the commands.
QStringList factsOf(const Lesson &lesson, const Frame &frame)
{
    QStringList depths;
    for (const DrawCall &draw : frame.draws()) {
        QStringList corners;
        QStringList values;
        for (std::uint32_t vertex = 0; vertex < draw.geometry->positions.size(); ++vertex) {
            const glm::dvec3 at = draw.worldPoint(vertex);
            corners
                << QStringLiteral("(%1,\u00a0%2,\u00a0%3)").arg(decimal(at.x), decimal(at.y), decimal(at.z));
            values << decimal(at.z);
        }
        values.removeDuplicates();
        const QString name = lesson.nameOf(draw.name);
        QString fact = values.size() == 1
                           ? Export::tr("%1 lies at depth %2.").arg(name, values.front())
                           : Export::tr("%1 has the corners (x, y, depth) %2.").arg(name, corners.join(u' '));
        if (const float alpha = draw.typicalColor().a; alpha < 1)
            fact += u' ' + Export::tr("Its alpha is %1.").arg(decimal(alpha, 2));
        depths << fact;
    }
    depths.removeDuplicates();
    QStringList commands;
    for (const Command &command : sceneOf(frame).commands)
        commands << commandLine(lesson, command);
    return {depths.join(u' '), commands.join(u" → ")};
}

Exercise practice(int seed, Cancel cancel)
{
    const auto lesson = std::make_shared<const Lesson>(practiceExercise(seed));
    Exercise exercise{lesson, stillOf(*lesson, 0, Phase::Asked, cancel)};
    exercise.facts = factsOf(*lesson, *exercise.still.moment().frame);
    return exercise;
}

QString ruleOf(const Exercise &exercise)
{
    const Moment &moment = exercise.still.moment();
    return Export::tr("Every depth starts as %1. A triangle covers a pixel if the dot is inside it. Its "
                      "fragment passes, and writes its depth, if incoming %2 stored.")
        .arg(decimal(moment.scene().farDepth()), symbolOf(moment.frame->draws().front().state.depthFunc));
}

/// Whether the eye can tell, for each pixel of the region, on which side of every edge its centre lies.
bool isClearOfEdges(const Frame &frame, Region region)
{
    constexpr double clearance = 0.09;
    for (const DrawCall &draw : frame.draws()) {
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const glm::dvec2 from = draw.worldPoint(corner);
            const glm::dvec2 edge = glm::dvec2(draw.worldPoint((corner + 1) % 3)) - from;
            for (int y = region.top; y < region.bottom; ++y) {
                for (int x = region.left; x < region.right; ++x) {
                    const glm::dvec2 centre = glm::dvec2(x + 0.5, y + 0.5) - from;
                    if (glm::distance(centre, edge * std::clamp(glm::dot(centre, edge) / glm::dot(edge, edge),
                                                                0.0, 1.0)) < clearance)
                        return false;
                }
            }
        }
    }
    return true;
}

Exercise gridExercise(Exercise exercise)
{
    const Region around = exercise.still.page->gridRegion();
    const Canvas &canvas = exercise.still.moment().scene().canvas;
    const Pixel corner{std::min(around.left, canvas.width - 6), std::min(around.top, canvas.height - 3)};
    exercise.boxes = {{corner.x, corner.y, corner.x + 6, corner.y + 3}};
    exercise.say = ruleOf(exercise);
    exercise.ask =
        Export::tr("Draw A, B and C in your head. Write the final depth in each pixel of the bold box.");
    const Framebuffer &finished = exercise.still.moment().facts->finished->end->buffers;
    const Region box = exercise.boxes.front();
    QStringList rows;
    for (int y = box.top; y < box.bottom; ++y) {
        QStringList cells;
        for (int x = box.left; x < box.right; ++x)
            cells << QString::number(canvas.format.decode(finished.at(Layer::Depth, {x, y})), 'f', 1);
        rows << cells.join(u"   ");
    }
    exercise.answer = rows.join(u'\n');
    return exercise;
}

Exercise predictions(Exercise exercise, QRandomGenerator &random)
{
    Timeline timeline(filmOf(exercise.still.page->scene.scene));
    const DepthFormat format = sceneOf(timeline).canvas.format;
    std::vector<FragmentRecord> fragments;
    observeRegion(timeline, 0, sceneOf(timeline).canvas.region(),
                  {.fragment = [&](const FragmentRecord &fragment) { fragments.push_back(fragment); }});
    std::erase_if(fragments, [&](const FragmentRecord &fragment) {
        return fragment.primitive.draw == 0 ||
               !isClearOfEdges(*timeline.frame(0), Region::of(fragment.pixel));
    });

    QStringList answers;
    std::vector<std::pair<DepthKey, DepthKey>> asked;
    constexpr int count = 4;
    while (std::ssize(asked) < count && !fragments.empty()) {
        // Of a few at random, one whose two depths have not been asked about yet.
        const auto depthsOf = [](const FragmentRecord &each) {
            return std::pair(each.depth, each.before.depth);
        };
        FragmentRecord fragment;
        for (int tries = 0; tries == 0 || (tries < 30 && std::ranges::contains(asked, depthsOf(fragment)));
             ++tries)
            fragment = fragments[random.bounded(static_cast<int>(fragments.size()))];
        asked.push_back(depthsOf(fragment));
        std::erase_if(fragments, [&](const FragmentRecord &other) { return other.pixel == fragment.pixel; });

        const QString what = Export::tr("%1 at %2")
                                 .arg(meshName(*exercise.lesson, *timeline.frame(0), fragment.primitive.draw),
                                      pixelName(fragment.pixel));
        const QString pattern = Export::tr("%1: stored %2, passes? %3");
        exercise.lines << pattern.arg(what, blank, blank);
        answers << pattern.arg(what, exactDepth(format, fragment.before.depth),
                               fragment.outcome == Outcome::Pass ? Export::tr("yes") : Export::tr("no"));
        exercise.boxes.push_back(Region::of(fragment.pixel));
    }
    exercise.say = ruleOf(exercise);
    exercise.ask = Export::tr("What depth does each of these fragments meet, and does it pass?");
    exercise.answer = answers.join(u'\n');
    return exercise;
}

Exercise orderExercise(Exercise exercise)
{
    const Page &page = *exercise.still.page;
    exercise.facts.removeLast();
    exercise.say = Export::tr("A smaller depth is nearer.");
    exercise.ask = page.ask;
    exercise.lines << QStringList{blank, blank, blank}.join(u" → ");
    exercise.answer = answerText(*exercise.lesson, page, exercise.still.sight->question.get());
    return exercise;
}

} // namespace

std::vector<Exercise> seededExercises(int seed, const std::vector<Skill> &skills, Cancel cancel)
{
    QRandomGenerator random(static_cast<quint32>(seed));
    const auto knows = [&](Skill skill) { return std::ranges::contains(skills, skill); };
    std::vector<Skill> known = skills;
    if (!knows(Skill::Glass))
        known.push_back(Skill::Order);
    // Practice takes turns: an order, an outcome, a grid.
    const auto next = [&](int turn) {
        for (;;)
            if (const int number = 3 * random.bounded(100'000'000) + turn; practiceSuits(number, known))
                return practice(number, cancel);
    };
    if (!knows(Skill::Test) && !knows(Skill::Less) && !knows(Skill::Greater))
        return {orderExercise(next(0)), orderExercise(next(0)), orderExercise(next(0))};
    Exercise grid = gridExercise(next(2));
    while (!isClearOfEdges(*grid.still.moment().frame, grid.boxes.front()))
        grid = gridExercise(next(2));
    return {grid, predictions(next(1), random), orderExercise(next(0))};
}

std::vector<Exercise> lessonExercises(const Lesson &lesson, Cancel cancel)
{
    const auto shared = std::make_shared<const Lesson>(lesson);
    std::vector<Exercise> exercises;
    for (int index = 0; index < std::ssize(lesson.pages); ++index) {
        const Page &page = shared->pages[index];
        // One question's working would answer the one before.
        if (page.question() == QuestionKind::None || page.challenge || page.given == View::Working ||
            page.corner)
            continue;
        Exercise exercise{shared, stillOf(*shared, index, Phase::Asked, cancel), page.say};
        const Sight &sight = *exercise.still.sight;
        const bool drawn = suitsLineArt(*sight.moment.frame);
        if (!drawn && (page.pickOne || page.pickAll || page.grid || page.order))
            continue;
        if (drawn)
            exercise.facts = factsOf(*shared, *sight.moment.frame);
        if (const Card card = cardIn(exercise.still); !card.relation.isEmpty() && sight.asked) {
            exercise.facts << QStringLiteral("%1: %2 %3, %4 %5")
                                  .arg(card.title, card.left.label, card.left.value, card.right.label,
                                       card.right.value);
            exercise.facts << card.details;
        }
        exercise.ask = questionText(*shared, page);
        for (const QString &option : optionTexts(*shared, page, *sight.question))
            exercise.lines << "☐ " + option;
        if (page.pickOne || page.pickAll)
            exercise.lines << Export::tr("On paper, mark your pixels with a cross.");
        else if (page.grid)
            exercise.lines << Export::tr("Write the depths in the bold box.");
        else if (exercise.lines.isEmpty())
            exercise.lines << blank + blank;
        exercise.answer = answerText(*shared, page, sight.question.get());
        exercise.because = page.because;
        if (page.grid || sight.focus())
            exercise.boxes = {page.grid ? page.gridRegion() : Region::of(*sight.focus())};
        exercise.showsDepths = !page.grid;
        exercises.push_back(std::move(exercise));
    }
    return exercises;
}

} // namespace zstep
