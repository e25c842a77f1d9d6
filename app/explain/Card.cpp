// Chooses the card, and words the steps that are not fragments.
#include "Card.h"

#include "SceneKeys.h"

namespace zstep {
namespace {

void describeClear(const Frame &frame, const Operation &operation, Card &card)
{
    const Clear &written = std::get<Clear>(sceneOf(frame).commands[operation.command]);
    const Clear clear = operation.clear;
    card.headline = Explain::tr("Clear");
    card.term = "clear";
    card.sentence = Explain::tr("A clear gives every pixel the same value, with no test.");
    if (clear.color)
        card.details << Explain::tr("Every colour is now %1.").arg(colorNumbers(*clear.color));
    else
        card.details << (written.color
                             ? Explain::tr(
                                   "Colour writes are off, which blocks the colour clear, as in OpenGL.")
                             : Explain::tr("The colours are left as they were."));
    if (clear.depth)
        card.details << Explain::tr("Every depth is now %1.")
                            .arg(exactDepth(sceneOf(frame).canvas.format,
                                            clearKey(frame.screen(), *clear.depth)));
    else if (sceneOf(frame).usesDepth())
        card.details << (written.depth
                             ? Explain::tr(
                                   "Depth writes are off, which blocks the depth clear, as in OpenGL.")
                             : Explain::tr("The depths are left as they were."));
    if (clear.stencil)
        card.details << Explain::tr("Every stencil value is now %1.").arg(*clear.stencil);
}

void describeSort(const Sorting &sorting, const SortCost &cost, Card &card)
{
    const bool farFirst = sorting.order == SortOrder::FarToNear;
    card.headline = Explain::tr("Sort");
    if (sorting.by == SortUnit::Triangle)
        card.sentence = farFirst
                            ? Explain::tr("The triangles are sorted from far to near, by their centres.")
                            : Explain::tr("The triangles are sorted from near to far, by their centres.");
    else if (sorting.by == SortUnit::Object)
        card.sentence = farFirst ? Explain::tr("The objects are sorted from far to near, by their centres.")
                                 : Explain::tr("The objects are sorted from near to far, by their centres.");
    if (sorting.opaqueFirst)
        card.details << Explain::tr("Opaque draws go before see-through ones.");
    if (sorting.by != SortUnit::None)
        card.details << Explain::tr(
                            "Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.")
                            .arg(wholeNumber(cost.items), wholeNumber(cost.comparisons),
                                 wholeNumber(cost.bubbleComparisons()));
}

void describeEmptyPrimitive(const Lesson &lesson, const Frame &frame, const Stop &stop, Card &card)
{
    card.title = primitiveName(lesson, frame, *stop.primitive);
    card.tone = Tone::Rejected;
    card.verdict = Explain::tr("No fragments");
    switch (assemble(frame.draws()[stop.primitive->draw], stop.primitive->index).fate) {
    case Fate::CulledBack:
        card.headline = Explain::tr("Culled");
        card.sentence = Explain::tr("Its corners run clockwise in the picture, so it faces away. It is "
                                    "dropped before any pixel is tested.");
        break;
    case Fate::CulledFront:
        card.headline = Explain::tr("Culled");
        card.sentence = Explain::tr("Its corners run counter-clockwise in the picture, so it faces the eye, "
                                    "and front faces are being culled.");
        break;
    case Fate::ClippedAway:
        card.headline = Explain::tr("Clipped away");
        card.sentence = Explain::tr("All of it lies outside the view: nearer than the near plane, beyond the "
                                    "far plane, or far to one side.");
        break;
    case Fate::Kept:
        card.headline = Explain::tr("Covers no pixel");
        card.sentence =
            Explain::tr("It covers no pixel's centre on the canvas, so there is nothing to test.");
        break;
    }
}

Card openQuestionCard(const Lesson &lesson, const Sight &sight, std::optional<Quantity> asked)
{
    const Frame &frame = *sight.moment.frame;
    const Stop &stop = *sight.asked;
    Card card{.title = Explain::tr("Next step"), .state = stateSummary(frame.stateAt(stop))};
    if (!sight.askedHistory) {
        card.headline = stop.action == Action::Draw
                            ? operationName(lesson, frame, frame.operations()[stop.operation])
                            : Explain::tr("Your turn");
    } else {
        // Whatever decided the outcome, show the depth comparison: which test is shown would give it away.
        PixelEvent event = *sight.askedHistory->latest(stop.step);
        const RenderState &state = frame.stateAt(stop);
        event.outcome = state.horizon ? Outcome::HorizonFail : Outcome::DepthFail;
        const Card full = fragmentCard(lesson, sight.moment, *sight.askedHistory, event);
        card = {full.title, full.state, full.left, full.relation, full.right, full.headline};
        card.term = full.term;
        const auto hide = [](Operand &operand) { operand.value = "?", operand.raw.clear(); };
        if (asked == Quantity::Incoming || asked == Quantity::IncomingSteps ||
            (asked == Quantity::Distance && !sceneOf(frame).clampsDepth()))
            hide(card.left);
        if (asked == Quantity::Stored || asked == Quantity::StoredSteps)
            hide(card.right);
        if (asked == Quantity::StoredBy)
            card.right = {.label = card.right.label, .value = card.right.value, .term = card.right.term};
        if (event.color.a < 1 && (state.alphaTest > 0 || state.blend != Blend::None))
            card.details << Explain::tr("This fragment's alpha is %1.").arg(decimal(event.color.a, 2));
        if (state.stencil && state.depthTest && symbolOf(state.stencil->func).size() == 1)
            card.details << Explain::tr("The stencil test asks whether %1 %2 %3.")
                                .arg(QString::number(state.stencil->ref), symbolOf(state.stencil->func),
                                     QString::number(event.before.stencil));
    }
    card.sentence = sight.concealed
                        ? Explain::tr("This has not happened yet. Answer the question to see what does.")
                        : Explain::tr("Does it pass?");
    return card;
}

} // namespace

QString Card::briefly() const
{
    if (!relation.isEmpty())
        return QStringList{left.value, relation, right.value, "? ", verdict}.join(u' ');
    return headline + (verdict.isEmpty() ? QString() : " · " + verdict);
}

QString Card::inWords() const
{
    const QString question =
        relation.isEmpty()
            ? headline
            : QStringList{left.label, left.value, relation, right.label, right.value + u'?'}.join(u' ');
    QStringList lines = QStringList{title, question, verdict, sentence} + details;
    lines.removeAll({});
    return lines.join(u'\n');
}

Card stepCard(const Lesson &lesson, const Moment &moment)
{
    const Frame &frame = *moment.frame;
    const Operation &operation = frame.operations()[moment.stop.operation];
    const bool animated = moment.scene().animation.frames > 1;
    Card card{.title = Explain::tr("This step"), .state = stateSummary(moment.state())};
    switch (operation.action) {
    case Action::Start:
        card.headline =
            animated ? Explain::tr("Frame %1 begins").arg(frame.number()) : Explain::tr("The frame begins");
        card.sentence = frame.number() == 0
                            ? Explain::tr("Nothing has been drawn yet. The steps that follow draw the frame.")
                            : Explain::tr("The buffers and the state are still as the last frame left them.");
        break;
    case Action::End:
        card.headline = animated ? Explain::tr("Frame %1 is finished").arg(frame.number())
                                 : Explain::tr("The frame is finished");
        card.sentence =
            Explain::tr("Every pixel has its final colour. A pixel's history tells how it came by it.");
        break;
    case Action::Clear:
        describeClear(frame, operation, card);
        break;
    case Action::Sort:
        describeSort(moment.scene().sort, operation.sortCost, card);
        break;
    case Action::SetState:
        card.headline = Explain::tr("State change");
        card.term = "state";
        card.sentence = Explain::tr("No pixel changes now. The new state holds for every draw from here on.");
        card.details << commandLine(lesson, moment.scene().commands[operation.command]);
        break;
    case Action::Present:
        card.headline = Explain::tr("Present");
        card.sentence = std::get<Present>(moment.scene().commands[operation.command]) == Present::Copy
                            ? Explain::tr("The back buffer is copied to the front buffer, so the screen "
                                          "shows the whole frame at once.")
                            : Explain::tr("The two buffers change places. The screen shows the whole frame, "
                                          "and the back buffer now holds the picture before it.");
        break;
    case Action::Draw:
        if (moment.stop.primitive)
            describeEmptyPrimitive(lesson, frame, moment.stop, card);
        else
            card.headline = Explain::tr("This mesh is empty");
        break;
    }
    return card;
}

Card cardFor(const Lesson &lesson, const Sight &sight, std::optional<Quantity> asked)
{
    const Moment &moment = sight.moment;
    const bool onSelection =
        moment.selected && (sight.focusSelection || (moment.stop.action == Action::End && !sight.concealed));
    if (sight.asked && (!onSelection || moment.selected->pixel == sight.asked->pixel))
        return openQuestionCard(lesson, sight, sight.concealed ? asked : std::nullopt);
    const PixelHistory *history = onSelection ? moment.selected.get() : moment.current.get();
    if (!history) {
        Card card = stepCard(lesson, moment);
        if (sight.concealed && (moment.stop.action == Action::Start || moment.stop.action == Action::End))
            card.sentence = Explain::tr("The rest is shown once you have answered.");
        return card;
    }
    if (const PixelEvent *event = history->latestFragment(moment.cursor.step)) {
        Card card = fragmentCard(lesson, moment, *history, *event);
        if (event->step != moment.cursor.step && card.term != u"pixel")
            card.title = Explain::tr("Latest test at %1").arg(pixelName(history->pixel));
        return card;
    }
    const Sample sample = moment.buffers().sample(history->pixel);
    return {
        .title = Explain::tr("Pixel %1").arg(pixelName(history->pixel)),
        .state = stateSummary(moment.state()),
        .headline = Explain::tr("No test here so far"),
        .sentence =
            Explain::tr(
                "No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.")
                .arg(colorNumbers(sample.color), exactDepth(moment.scene().canvas.format, sample.depth))};
}

} // namespace zstep
