#include "PixelStory.h"

#include "FindingWording.h"

namespace zstep {
namespace {

/// Why an opaque fragment is what shows. %1 is the colour, and %2 its name.
QString whyItShows(const Frame &frame, const Witness &witness, const PixelEvent &winner)
{
    const DrawCall &draw = frame.draws()[winner.primitive.draw];
    const TrueLayer shown = TrueLayer::of(draw, winner);
    bool alone = true;
    bool nearest = true;
    bool tied = false;
    for (const PixelEvent &event : witness.history().events) {
        if (!event.isFragment() || event.step == winner.step)
            continue;
        const DrawCall &other = frame.draws()[event.primitive.draw];
        alone = false;
        // A pre-pass is no rival.
        if (other.name != draw.name || other.state.colorWrite || event.depth != winner.depth) {
            nearest = nearest && isNearer(shown, TrueLayer::of(other, event)) && event.depth != winner.depth;
            tied = tied || (event.depth == winner.depth && other.state.depthTest &&
                            (event.step < winner.step ? witness.history().writerOf(winner) == &event
                                                      : event.outcome == Outcome::DepthFail &&
                                                            witness.history().writerOf(event) == &winner));
        }
    }
    if (alone)
        return Explain::tr("It ends as %1, because %2 is the only surface drawn here.");
    if (!draw.state.depthTest)
        return Explain::tr(
            "It ends as %1, because %2 is the last to write its colour, with the depth test off.");
    if (nearest)
        return Explain::tr("It ends as %1, because %2 is the nearest surface drawn here.");
    return tied
               ? Explain::tr("It ends as %1, because %2 wins a tie in the depth test.")
               : Explain::tr("It ends as %1, because %2 is the last to pass the tests and write its colour.");
}

QString howItEnds(const Lesson &lesson, const Frame &frame, const Witness &witness)
{
    const auto &parts = witness.contributors();
    const auto &events = witness.history().events;
    const QString color = colorNumbers(witness.color());
    if (parts.empty())
        return Explain::tr("It ends as %1, which the buffer already held.").arg(color);
    const PixelEvent &last = events[parts.back()];
    if (!last.isFragment())
        return Explain::tr("It ends as %1, the colour of the clear.").arg(color);
    const DrawCall &draw = frame.draws()[last.primitive.draw];
    const QString name = drawName(lesson, nameOf(frame, draw));
    if (TrueLayer::of(draw, last).hidesWhatIsBehind())
        return whyItShows(frame, witness, last).arg(color, name);
    if (parts.size() == 1 || !events[parts[parts.size() - 2]].isFragment())
        return Explain::tr("It ends as %1: %2 blended over the background.").arg(color, name);
    const auto [over, under] = namesOfPair(lesson, frame, last, events[parts[parts.size() - 2]]);
    return Explain::tr("It ends as %1: %2 blended over %3.").arg(color, over, under);
}

} // namespace

QString pixelSummary(const Lesson &lesson, const Moment &moment)
{
    const Witness &witness = *moment.witness;
    const Rgb right = witness.truth().color;
    const QString ending = howItEnds(lesson, *moment.frame, witness);
    if (const Rgb goal = moment.goal ? moment.goal->at(moment.selected->pixel) : right;
        colorsDiffer(goal, right))
        return colorsDiffer(goal, witness.color())
                   ? Explain::tr("%1 The challenge asks for %2 here.").arg(ending, colorNumbers(goal))
                   : Explain::tr("%1 That is what the challenge asks for.").arg(ending);

    const bool wrong = colorsDiffer(witness.color(), right);
    QStringList sentences{wrong ? Explain::tr("%1 It should be %2.").arg(ending, colorNumbers(right))
                                : Explain::tr("%1 That matches the true picture.").arg(ending)};
    for (const Finding &finding :
         moment.findingsHere ? std::span(*moment.findingsHere) : std::span<const Finding>()) {
        if (wrong != (finding.grade == Grade::Fault) || finding.account.pixel != moment.selected->pixel)
            continue;
        sentences << causeText(lesson, finding, moment.frame->number());
        // A lesson may be about to ask for the mend.
        if (wrong && lesson.pages.empty())
            sentences << mendText(lesson, finding);
        break;
    }
    return sentences.join(u' ');
}

QString eventReason(const Frame &frame, const PixelEvent &event)
{
    if (event.action == Action::Present)
        return Explain::tr("shown");
    if (event.action == Action::Clear) {
        const Clear &clear = std::get<Clear>(
            sceneOf(frame).commands[frame.operations()[frame.stopAt(event.step).operation].command]);
        const bool color = clear.color && !event.wroteColor;
        const bool depth = clear.depth && !event.wroteDepth;
        return color && depth                                ? "✗ " + Explain::tr("blocked")
               : color                                       ? "✗ " + Explain::tr("colour blocked")
               : depth                                       ? "✗ " + Explain::tr("depth blocked")
               : clear.color || clear.depth || clear.stencil ? Explain::tr("cleared")
                                                             : Explain::tr("no change");
    }
    const RenderState &state = frame.draws()[event.primitive.draw].state;
    if (event.outcome != Outcome::Pass && event.outcome != Outcome::DepthFail)
        return "✗ " + outcomeName(event.outcome);
    const QString mark = event.outcome == Outcome::Pass ? "✓ " : "✗ ";
    if (!state.depthTest)
        return mark + Explain::tr("test off");
    if (state.depthFunc == CompareFunc::Always || state.depthFunc == CompareFunc::Never)
        return mark + symbolOf(state.depthFunc);
    const bool nearer = (event.depth < event.before.depth) == (sceneOf(frame).nearer() == Nearer::Smaller);
    return mark + (event.isTie(state) ? Explain::tr("a tie")
                   : nearer           ? Explain::tr("nearer")
                                      : Explain::tr("farther"));
}

QString pixelReadout(const Lesson &lesson, const Moment &moment, Pixel pixel)
{
    const Framebuffer &buffers = moment.buffers();
    QStringList parts{pixelName(pixel),
                      Explain::tr("colour %1").arg(colorNumbers(buffers.at(Layer::Render, pixel))),
                      Explain::tr("stored depth %1")
                          .arg(exactDepth(moment.scene().canvas.format, buffers.at(Layer::Depth, pixel)))};
    if (buffers.has(Layer::Stencil))
        parts << Explain::tr("stencil %1").arg(buffers.at(Layer::Stencil, pixel));
    if (buffers.has(Layer::Tests))
        parts << Explain::tr("tests %1, writes %2")
                     .arg(buffers.at(Layer::Tests, pixel))
                     .arg(buffers.at(Layer::Writes, pixel));
    if (const int owner = buffers.at(Layer::Owner, pixel); owner > 0)
        parts << primitiveName(lesson, *moment.frame, moment.frame->primitiveWithId(owner - 1));
    return parts.join(u" · ");
}

} // namespace zstep
