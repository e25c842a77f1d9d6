#include "LessonKeys.h"

#include "Controls.h"
#include "Limits.h"
#include "SceneKeys.h"

namespace zstep {
namespace {

/// Kept as written until the scene that it changes is known.
Codec<SceneVariant> variant()
{
    return {sceneKeys().form(), [](const Node &node, SceneVariant &value) { value.changes = node; },
            [](const SceneVariant &value) { return value.changes; }};
}

/// `clear: 2` is the second clear.
Codec<Place> nthOf(Action action)
{
    const Codec<int> nth = integer(1, limits::commands);
    return {nth.form,
            [=](const Node &node, Place &value) {
                value.action = action;
                nth.read(node, value.nth);
            },
            [=](const Place &value) { return value.action == action ? nth.write(value.nth) : Node(); }};
}

const Table<Place> &placeKeys()
{
    const Codec<Action> edge = {
        choice<int>({"start", "end"}).form,
        [](const Node &node, Action &action) {
            action = readChoice(node, {"start", "end"}) == 0 ? Action::Start : Action::End;
        },
        [](const Action &action) { return Node::scalar(action == Action::Start ? "start" : "end"); }};
    Codec<Place> nth = through<Place>(&Place::nth, integer(1, limits::commands));
    nth.write = [write = nth.write](const Place &value) {
        return write(value.action == Action::Draw ? value : Place{});
    };
    static const Table<Place> table{
        {"frame", &Place::frame, integer(0, limits::frames), "The frame of an animation, from 0"},
        {"edge", &Place::action, edge, "The frame's start or end"},
        {"draw", &Place::mesh, identifier(), "The last step of this mesh's draw that matches the other keys"},
        {"nth", nth, "Which draw of that mesh, from 1"},
        {"triangle", &Place::triangle, maybe(integer(0, limits::primitives)),
         "A primitive of the mesh, from 0"},
        {"row", &Place::row, maybe(integer(0, limits::canvasSide - 1)), "The last fragment in this row"},
        {"pixel", &Place::pixel, maybe(pixel()), "The fragment at this pixel"},
        {"clear", nthOf(Action::Clear), "Which clear, from 1"},
        {"set", nthOf(Action::SetState), "Which state change, from 1"},
        {"sort", nthOf(Action::Sort), "Which sort, from 1"},
        {"present", nthOf(Action::Present), "Which present, from 1"}};
    return table;
}

Codec<CornerName> cornerName()
{
    return choice<CornerName>({"p", "q", "r"});
}

Codec<View> view()
{
    return choice<View>({"side", "history", "findings", "edit", "scene", "commands", "code", "precision",
                         "working", "truth"});
}

/// Those that tell of no later step.
Codec<View> givenView()
{
    const QStringList names{"scene", "commands", "working"};
    return {{.kind = Form::Kind::Choice, .choices = names},
            [names](const Node &node, View &value) {
                view().read(Node::scalar(names[readChoice(node, names)]), value);
            },
            view().write};
}

Codec<Claim> claim()
{
    static const Table<Claim> table{
        {"scene", &Claim::scene, maybe(variant()), "Changes to the page's scene, for this claim only"},
        {"at", &Claim::at, maybe(place()), "Where the cursor is; by default the page's own place"},
        {"pixel", &Claim::pixel, maybe(pixel()),
         "The pixel; by default the cursor's, or else the selected one"},
        {"corner", &Claim::corner, maybe(cornerName()), "The corner; by default the page's"}};
    const QStringList quantities = quantity().form.choices;
    Form form = table.form();
    for (const QString &name : quantities)
        form.parts.push_back(
            {.key = name, .help = "The value that the engine must find, or {at-least: …, at-most: …}"});
    return {
        form,
        [quantities](const Node &node, Claim &value) {
            expectKeys(node, quantities + table.names());
            Node where = Node::map();
            for (std::size_t i = 0; i < node.keys.size(); ++i) {
                if (quantities.contains(node.keys[i].text, Qt::CaseInsensitive))
                    value.expected.emplace_back(static_cast<Quantity>(readChoice(node.keys[i], quantities)),
                                                node.items[i]);
                else
                    where.set(node.keys[i].text, node.items[i]);
            }
            if (value.expected.empty())
                node.fail(Messages::tr("This claim states nothing. Add a quantity, as in outcome: pass."));
            table.read(where, value);
            value.mark = node.mark;
        },
        [quantities](const Claim &value) {
            Node node = table.write(value);
            for (const auto &[measured, expected] : value.expected)
                node.set(quantities[static_cast<int>(measured)], expected);
            return node;
        }};
}

Codec<Playing> playing()
{
    static const Table<Playing> table{{"to", &Playing::to, place(), "Where playing stops"},
                                      {"speed", &Playing::speed, maybe(number(0.5, 1e9)), "Steps a second"},
                                      {"whole-frames", &Playing::wholeFrames, flag(),
                                       "Shows only finished frames, at the animation's own pace"}};
    Codec<Playing> codec = table.codec();
    codec.form = {.kind = Form::Kind::Either, .parts = {place().form, codec.form}};
    codec.read = [](const Node &node, Playing &value) {
        const bool isPlace =
            std::ranges::none_of(table.names(), [&](const QString &key) { return node.find(key); });
        table.read(isPlace ? Node::map().set("to", node) : node, value);
    };
    return codec;
}

Codec<Comparison> comparison()
{
    const Codec<int> truePicture = choice<int>({"true-picture"});
    return {{.kind = Form::Kind::Either, .parts = {truePicture.form, variant().form}},
            [truePicture](const Node &node, Comparison &value) {
                if (node.isMap())
                    value.variant = SceneVariant{node};
                else
                    readChoice(node, truePicture.form.choices);
            },
            [truePicture](const Comparison &value) {
                return value.variant ? value.variant->changes : truePicture.write(0);
            }};
}

Codec<QString> control()
{
    return {{.kind = Form::Kind::Choice, .choices = allControls()},
            [](const Node &node, QString &name) { name = allControls()[readChoice(node, allControls())]; },
            word().write};
}

Codec<Challenge> challenge()
{
    static const Table<Challenge> table{
        {"allow", &Challenge::allow, oneOrMore(control()), "The controls that the learner may use"},
        {"goal", &Challenge::goal, choice<Goal>({"true-picture", "solution-picture", "claims"}),
         "The picture to reach"},
        {"slack", &Challenge::slack, integer(0, limits::canvasSide * limits::canvasSide),
         "How many pixels may still differ"},
        {"claim", &Challenge::claims, oneOrMore(claim()), "What must also hold of the changed scene"},
        {"solution", &Challenge::solution, variant(), "Changes to the page's scene that meet the goal"},
        {"pictures", &Challenge::pictures, listOf(word(), 8),
         "In a student's copy, the solution's pictures"}};
    Codec<Challenge> codec = requiring(table.codec(), {"allow"});
    codec.read = [read = codec.read](const Node &node, Challenge &value) {
        read(node, value);
        for (const Claim &each : value.claims)
            if (each.scene)
                throw BadInput(Messages::tr("A challenge's claim is about the learner's scene, so it takes "
                                            "no “scene”. Move it to the page's own claims."),
                               each.mark);
    };
    return codec;
}

Codec<Choice> oneChoice()
{
    static const Table<Choice> table{
        {"text", &Choice::text, prose(), "The answer"},
        {"right", &Choice::right, flag(), "Whether it is a right one"},
        {"because", &Choice::because, prose(), "What to tell a learner who picks it"}};
    return requiring(table.codec(), {"text"});
}

Codec<Page> page()
{
    Codec<Page> codec = requiring(pageKeys().codec(), {"id"});
    codec.read = [read = codec.read](const Node &node, Page &value) {
        read(node, value);
        value.mark = node.mark;
        const Node *asked = nullptr;
        for (const char *key : {"predict", "pick-one", "pick-all", "grid", "order", "choices", "challenge"})
            if (const Node *given = node.find(key); given && std::exchange(asked, given))
                given->fail(
                    Messages::tr("A page has at most one question. Move this one to a page of its own."));

        for (const char *key : {"ask", "hints", "because", "given"})
            if (const Node *given = node.find(key); given && value.question() == QuestionKind::None)
                given->fail(
                    Messages::tr("“%1” goes only with a question. Add one of: %2. Or move the text to “say”.")
                        .arg(key, "predict, pick-one, pick-all, grid, order, choices, challenge"));
    };
    return codec;
}

Codec<QMap<QString, QString>> names()
{
    return {{.kind = Form::Kind::Dictionary, .parts = {word().form}},
            [](const Node &node, QMap<QString, QString> &value) {
                if (!node.isMap())
                    expectKeys(node, {"red"});
                for (std::size_t i = 0; i < node.keys.size(); ++i)
                    word().read(node.items[i], value[node.keys[i].text]);
            },
            [](const QMap<QString, QString> &value) {
                Node node = Node::map();
                for (auto entry = value.cbegin(); entry != value.cend(); ++entry)
                    if (entry.key() != entry.value())
                        node.set(entry.key(), Node::scalar(entry.value()));
                return node;
            }};
}

Codec<Term> term()
{
    static const Table<Term> table{{"id", &Term::id, word(), "For links, as in [fragment](term:fragment)"},
                                   {"term", &Term::term, prose(), "The word"},
                                   {"meaning", &Term::meaning, prose(), "Its definition"}};
    return requiring(table.codec(), table.names());
}

} // namespace

Codec<Outcome> outcome()
{
    return choice<Outcome>({"pass", "depth-fail", "stencil-fail", "alpha-fail", "horizon-fail"});
}

Codec<Quantity> quantity()
{
    return choice<Quantity>({"outcome",
                             "incoming",
                             "stored",
                             "incoming-steps",
                             "stored-steps",
                             "stored-by",
                             "distance",
                             "depth-step",
                             "view-x",
                             "view-y",
                             "view-z",
                             "clip-x",
                             "clip-y",
                             "clip-z",
                             "w",
                             "divided-x",
                             "divided-y",
                             "corner-depth",
                             "screen-x",
                             "screen-y",
                             "weight",
                             "share",
                             "fate",
                             "triangle-fragments",
                             "color",
                             "red",
                             "green",
                             "blue",
                             "depth",
                             "stencil",
                             "owner",
                             "tests",
                             "writes",
                             "index",
                             "tested",
                             "passed",
                             "rejected",
                             "covered-pixels",
                             "fragments",
                             "primitives",
                             "culled",
                             "clipped",
                             "wrong-pixels",
                             "comparisons",
                             "bubble-comparisons",
                             "pixels",
                             "depth-bytes"});
}

Codec<Place> place()
{
    Codec<Place> codec = withShortForm(placeKeys().codec(), "edge");
    codec.read = [read = codec.read](const Node &node, Place &value) {
        read(node, value = {});
        if (value.mesh.empty() && !value.pixel && !value.row && !value.triangle)
            return;
        if (value.action != Action::End)
            node.fail(Messages::tr("This names two places at once. Keep one of them."));
        value.action = Action::Draw;
    };
    codec.write = [write = codec.write](const Place &value) {
        return value == Place{} ? Node::scalar("end") : write(value);
    };
    return codec;
}

const Table<Page> &pageKeys()
{
    const auto pixelSet = maybe(choice<PixelSet>({"covered", "passed", "rejected", "tied", "wrong"}));
    static const Table<Page> table{
        {"id", &Page::id, word(), "A name that stays the same; progress is stored under it"},
        {"title", &Page::title, prose(), "A heading for the page"},
        {"say", &Page::say, prose(), "The page's text, in Markdown"},
        {"try", &Page::handsOn, prose(), "Hands-on instructions, which slides, paper and HTML leave out"},
        {"notes", &Page::notes, prose(), "For the teacher only"},
        {"scene", &Page::scene, variant(), "Changes to the lesson's scene, for this page only"},
        {"at", &Page::at, place(), "Where the cursor goes; by default the end"},
        {"play", &Page::play, maybe(playing()), "Plays on from there"},
        {"select", &Page::select, maybe(pixel()), "The selected pixel"},
        {"zoom", &Page::zoom, maybe(tupleOf<4>(integer(0, limits::canvasSide))),
         "Magnifies the pixels in [x, y, width, height]"},
        {"show", &Page::show, oneOrMore(view()), "Views beside the main ones"},
        {"given", &Page::given, maybe(givenView()), "A view that is on show while the question is open"},
        {"line", &Page::line,
         maybe(choice<Line>({"model", "world", "view", "clip", "divide", "screen", "weight", "depth", "bias",
                             "rounding", "colors", "share", "mix"})),
         "The line of the working that is lit, and is the last"},
        {"corner", &Page::corner, maybe(cornerName()), "The corner that is followed, or asked about"},
        {"overlay", &Page::overlay,
         choice<Overlay>(
             {"none", "outcomes", "complexity", "overdraw", "owners", "wrong", "stencil", "wireframe"}),
         "What is marked on the render buffer"},
        {"depth-as", &Page::depthAs, choice<DepthReading>({"stored", "distance"}),
         "How the depth buffer is read"},
        {"depth-range", &Page::depthRange, maybe(tupleOf<2>(coordinate())),
         "The ends of the depth scale; by default fitted"},
        {"compare", &Page::compare, maybe(comparison()),
         "Shows the scene beside its true picture, or beside a changed scene"},
        {"captions", &Page::captions, sequence<std::vector<QString>>(prose(), 2, 2),
         "What sets A and B apart"},
        {"claim", &Page::claims, oneOrMore(claim()), "Statements that zstep check verifies"},
        {"ask", &Page::ask, prose(), "The question's text"},
        {"predict", &Page::predict, maybe(quantity()), "Asks for a quantity at the page's place"},
        {"pick-one", &Page::pickOne, pixelSet, "Asks for a click on one such pixel"},
        {"pick-all", &Page::pickAll, pixelSet, "Asks for a click on every such pixel"},
        {"grid", &Page::grid, maybe(tupleOf<4>(integer(0, limits::canvasSide))),
         "Asks for the depths in [x, y, width, height]"},
        {"order", &Page::order, maybe(choice<OrderGoal>({"true-picture", "fewest-writes"})),
         "Asks for an order of the draws"},
        {"choices", &Page::choices, listOf(oneChoice(), 8), "Asks for one of these answers"},
        {"challenge", &Page::challenge, maybe(challenge()), "Asks for a change to the scene"},
        {"hints", &Page::hints, oneOrMore(prose()), "Given one at a time"},
        {"because", &Page::because, prose(), "Shown once the question is answered"}};
    return table;
}

const Table<Lesson> &lessonKeys()
{
    static const Table<Lesson> table{
        {"id", &Lesson::id, word(), "A name that stays the same; by default the file's"},
        {"language", &Lesson::language, word(), "The language of the text"},
        {"title", &Lesson::title, prose(), "The lesson's title"},
        {"summary", &Lesson::summary, prose(), "One line for the lesson chooser"},
        {"chapter", &Lesson::chapter, prose(), "The heading that it stands under in the chooser"},
        {"position", &Lesson::position, integer(0, 100'000), "Its place in a course"},
        {"minutes", &Lesson::minutes, integer(0, 1'000), "About how long it takes"},
        {"short-route", &Lesson::shortRoute, flag(), "Whether it is part of the one-lecture route"},
        {"practice", &Lesson::practice,
         oneOrMore(choice<Skill>({"order", "test", "less", "greater", "glass"})),
         "What generated exercises may call on after this lesson"},
        {"names", &Lesson::meshNames, names(), "What learners see in place of a mesh's name"},
        {"pages", &Lesson::pages, listOf(page(), 500), "The pages, in order"},
        {"terms", &Lesson::terms, listOf(term(), 500), "Entries for the glossary"}};
    return table;
}

} // namespace zstep
