#include "Practice.h"

#include "History.h"
#include "Question.h"

#include <QRandomGenerator>

namespace zstep {
namespace {

struct Practice {
    Q_DECLARE_TR_FUNCTIONS(Practice)
};

/// Deals from a list. The standard library's shuffle differs between platforms.
template <typename T>
T takeAny(std::vector<T> &items, QRandomGenerator &random)
{
    std::swap(items[random.bounded(static_cast<int>(items.size()))], items.back());
    const T taken = items.back();
    items.pop_back();
    return taken;
}

bool centreOnEdge(const glm::dvec3 &from, const glm::dvec3 &to, const Canvas &canvas)
{
    for (int y = 0; y < canvas.height; ++y)
        for (int x = 0; x < canvas.width; ++x)
            if ((to.x - from.x) * (y + 0.5 - from.y) == (to.y - from.y) * (x + 0.5 - from.x))
                return true;
    return false;
}

/// A large triangle with whole corners: one near the top or bottom, and one near each side.
Geometry randomTriangle(double depth, const Canvas &canvas, QRandomGenerator &random)
{
    for (;;) {
        const bool flipped = random.bounded(2) == 1;
        const auto corner = [&](int fromX, int toX, int fromY, int toY) {
            const int x = random.bounded(fromX, toX + 1);
            const int y = random.bounded(fromY, toY + 1);
            return glm::dvec3(x, flipped ? canvas.height - y : y, depth);
        };
        const std::vector at{corner(2, 10, 0, 1), corner(0, 3, 4, 9), corner(9, 12, 4, 9)};
        if (!centreOnEdge(at[0], at[1], canvas) && !centreOnEdge(at[1], at[2], canvas) &&
            !centreOnEdge(at[2], at[0], canvas))
            return {.positions = at, .triangles = {{0, 1, 2}}};
    }
}

Scene randomScene(QRandomGenerator &random, const RenderState &state, float alpha)
{
    Scene scene{.canvas = {.width = 12, .height = 9}};
    std::vector tenths{1, 2, 3, 4, 5, 6, 7, 8, 9};
    const std::array colors{Color(0.9, 0.6, 0, alpha), Color(0.1, 0.4, 0.8, alpha),
                            Color(0.9, 0.9, 0.9, alpha)};
    for (std::size_t i = 0; i < colors.size(); ++i)
        scene.meshes.push_back({std::string(1, static_cast<char>('A' + i)),
                                std::make_shared<const Geometry>(
                                    randomTriangle(takeAny(tenths, random) / 10.0, scene.canvas, random)),
                                colors[i]});
    scene.canvas.nearer = accepts(state.depthFunc, CompareFunc::Greater) ? Nearer::Greater : Nearer::Smaller;
    scene.commands = {Clear{.color = Color(0, 0, 0, 1), .depth = scene.farDepth()},
                      StateChange::between({.depthFunc = CompareFunc::Never}, state)};
    for (const Mesh &mesh : scene.meshes)
        scene.commands.emplace_back(Draw{.mesh = mesh.name});
    return scene;
}

QString depthsSentence(const Scene &scene)
{
    const auto depth = [&](int mesh) { return QString::number(scene.meshes[mesh].geometry->positions[0].z); };
    return Practice::tr("Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.")
        .arg(depth(0), depth(1), depth(2));
}

/// The pixels where all three triangles meet.
std::vector<Pixel> crowdedPixels(const std::shared_ptr<const Scene> &scene)
{
    Timeline timeline(filmOf(scene), Tallies::On);
    const Framebuffer &buffers = timeline.finished(0)->end->buffers;
    std::vector<Pixel> pixels;
    for (int y = 1; y + 1 < scene->canvas.height; ++y)
        for (int x = 1; x + 1 < scene->canvas.width; ++x)
            if (buffers.at(Layer::Tests, {x, y}) == 3)
                pixels.push_back({x, y});
    return pixels;
}

void askOutcome(Page &page, Pixel pixel)
{
    page.at = {.action = Action::Draw, .mesh = "C", .pixel = pixel};
    page.predict = Quantity::Outcome;
    page.hints = {Practice::tr(
        "Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?")};
}

void askGrid(Page &page, Pixel pixel)
{
    // Slide the grid left until it lies across C's edge.
    Timeline timeline(filmOf(page.scene.scene));
    while (pixel.x > 1 &&
           locate(timeline, {.action = Action::Draw, .mesh = "C", .pixel = Pixel{pixel.x - 1, pixel.y}}))
        --pixel.x;
    page.at = {.action = Action::Draw, .mesh = "C"};
    page.grid = {pixel.x - 1, pixel.y, 3, 2};
    page.ask = Practice::tr("A and B are drawn. What do these pixels' depths hold once C is drawn too?");
    page.hints = {Practice::tr(
        "A pixel changes only if its centre is inside C's outline, and C passes the test there.")};
}

bool asksOrder(int seed)
{
    return seed % 3 == 0;
}

RenderState randomState(int seed, QRandomGenerator &random)
{
    std::vector funcs{CompareFunc::Less, CompareFunc::LessEqual, CompareFunc::Greater,
                      CompareFunc::GreaterEqual};
    const RenderState tested{.depthFunc = takeAny(funcs, random)};
    const bool glass = random.bounded(2) == 1;
    if (!asksOrder(seed))
        return tested;
    return glass ? RenderState{.blend = Blend::Alpha} : RenderState{.depthTest = false};
}

} // namespace

bool practiceSuits(int seed, const std::vector<Skill> &skills)
{
    QRandomGenerator random(static_cast<quint32>(seed));
    const RenderState state = randomState(seed, random);
    const Skill needed = !state.depthTest                                 ? Skill::Order
                         : state.blend != Blend::None                     ? Skill::Glass
                         : accepts(state.depthFunc, CompareFunc::Greater) ? Skill::Greater
                         : state.depthFunc == CompareFunc::Less           ? Skill::Less
                                                                          : Skill::Test;
    return std::ranges::contains(skills, needed);
}

Lesson practiceExercise(int seed)
{
    QRandomGenerator random(static_cast<quint32>(seed));
    const RenderState state = randomState(seed, random);
    const bool glass = state.blend != Blend::None;
    for (;;) {
        const auto scene = std::make_shared<const Scene>(randomScene(random, state, glass ? 0.5F : 1));
        std::vector<Pixel> crowded = crowdedPixels(scene);
        if (crowded.size() < 4)
            continue;
        Page page{.id = QString::number(seed), .say = depthsSentence(*scene), .scene = {.scene = scene}};
        if (asksOrder(seed)) {
            page.order = OrderGoal::TruePicture;
            page.ask =
                glass ? Practice::tr(
                            "All three are glass. Put the draws in the order that gives the true picture.")
                      : Practice::tr(
                            "The depth test is off. Put the draws in the order that gives the true picture.");
            page.hints = {Practice::tr("A smaller depth is nearer. Which one has to be drawn last?")};
            Timeline timeline(filmOf(scene));
            if (Question(page, timeline).accepts(drawCommands(*scene)))
                continue;
        } else {
            page.say +=
                "\n\n" +
                (scene->nearer() == Nearer::Smaller
                     ? Practice::tr("The smaller depth wins.")
                     : Practice::tr("This time the greater depth wins, and the buffer was cleared to 0."));
            (seed % 3 == 1 ? askOutcome : askGrid)(page, takeAny(crowded, random));
        }
        return {.id = "practice",
                .title = Practice::tr("Practice, exercise %1").arg(seed),
                .scene = scene,
                .pages = {page}};
    }
}

} // namespace zstep
