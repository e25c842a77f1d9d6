#include "PixelStory.h"

namespace zstep {
namespace {

QString howItEnds(const Lesson &lesson, const Frame &frame, const PixelHistory &history,
                  const Diagnosis &diagnosis)
{
    const auto &parts = diagnosis.contributors;
    const QString color = colorNumbers(diagnosis.actual);
    if (parts.empty())
        return Explain::tr("It ends as %1, because nothing in this frame writes its colour.").arg(color);
    const PixelEvent &last = history.events[parts.back()];
    if (!last.isFragment())
        return Explain::tr("It ends as %1, the colour of the clear.").arg(color);
    const QString name = meshName(lesson, frame, last.primitive.draw);
    if (TrueLayer{.color = last.color, .blend = frame.draws()[last.primitive.draw].state.blend}
            .hidesWhatIsBehind())
        return Explain::tr("It ends as %1, because %2 is the last to write its colour.").arg(color, name);
    if (const PixelEvent *under = parts.size() > 1 ? &history.events[parts[parts.size() - 2]] : nullptr;
        under && under->isFragment())
        return Explain::tr("It ends as %1: %2 blended over %3.")
            .arg(color, name, meshName(lesson, frame, under->primitive.draw));
    return Explain::tr("It ends as %1: %2 blended over the background.").arg(color, name);
}

QString whyRejected(const Lesson &lesson, const Frame &frame, const PixelHistory &history,
                    const PixelEvent &event)
{
    const QString name = meshName(lesson, frame, event.primitive.draw);
    if (event.outcome == Outcome::StencilFail)
        return Explain::tr("%1 should show, but fails the stencil test.").arg(name);
    if (event.outcome == Outcome::HorizonFail)
        return Explain::tr("%1 should show, but lies between the horizons.").arg(name);
    const auto stored = history.drawThatStored(event);
    if (!stored)
        return Explain::tr("%1 should show, but its depth loses to the cleared value.").arg(name);
    const QString other = meshName(lesson, frame, *stored);
    const PixelEvent *writer = history.writerOf(event);
    if (!writer)
        return Explain::tr("%1 should show, but loses to a depth that %2 left in an earlier frame.")
            .arg(name, other);
    if (event.depth == event.before.depth && event.linear == writer->linear)
        return Explain::tr("%1 has the same depth as %2 and comes later, but the tie goes against it.")
            .arg(name, other);
    if (event.depth == event.before.depth)
        return Explain::tr("%1 should show, but its depth rounds to the same value as that of %2, and the "
                           "tie goes against it.")
            .arg(name, other);
    if (writer->color.a < 1 && frame.draws()[*stored].state.blend != Blend::None)
        return Explain::
            tr("%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.")
                .arg(name, other);
    return Explain::tr("%1 should show, but fails the depth test against %2.").arg(name, other);
}

QString whyPaintedOver(const Lesson &lesson, const Frame &frame, const PixelHistory &history,
                       const Diagnosis &diagnosis)
{
    const PixelEvent &event = history.events[*diagnosis.event];
    const QString name = meshName(lesson, frame, event.primitive.draw);
    if (!diagnosis.victim)
        return Explain::tr("%1 should not show here.").arg(name);
    const QString victim = meshName(lesson, frame, diagnosis.victim->draw);
    if (!frame.draws()[event.primitive.draw].state.depthTest)
        return diagnosis.victim->draw == event.primitive.draw
                   ? Explain::tr("A farther part of %1 comes later, and with the depth test off it covers "
                                 "the nearer part.")
                         .arg(name)
                   : Explain::tr("%1 is behind %2 but comes later, and with the depth test off it covers it.")
                         .arg(name, victim);
    if (event.depth == event.before.depth)
        return Explain::tr(
                   "%1 is behind %2, but their depths round to the same value and the tie goes to %1.")
            .arg(name, victim);
    if (!frame.draws()[diagnosis.victim->draw].state.writesDepth())
        return Explain::tr("%2 should be in front but wrote no depth, so %1 passes the test and covers it.")
            .arg(name, victim);
    return Explain::tr("%1 should be hidden by %2, but passes the depth test.").arg(name, victim);
}

QString whyWrong(const Lesson &lesson, const Frame &frame, const PixelHistory &history,
                 const Diagnosis &diagnosis)
{
    switch (diagnosis.fault) {
    case Fault::Rejected:
        return whyRejected(lesson, frame, history, history.events[*diagnosis.event]);
    case Fault::PaintedOver:
        return whyPaintedOver(lesson, frame, history, diagnosis);
    case Fault::Culled:
        return Explain::tr("%1 should show, but is culled.")
            .arg(primitiveName(lesson, frame, *diagnosis.victim));
    case Fault::WrongOrder:
        return Explain::tr(
                   "%1 is nearer than %2 but is drawn before it, so they are blended the wrong way round.")
            .arg(meshName(lesson, frame, diagnosis.victim->draw),
                 meshName(lesson, frame, history.events[*diagnosis.event].primitive.draw));
    default:
        return Explain::tr("The right surfaces show, but with other colours: look at the interpolation and "
                           "the colour clear.");
    }
}

} // namespace

QString pixelSummary(const Lesson &lesson, const Moment &moment)
{
    const Diagnosis &diagnosis = *moment.diagnosis;
    const QString ending = howItEnds(lesson, *moment.frame, *moment.selected, diagnosis);
    if (const Rgb goal = moment.goal ? moment.goal->at(moment.selected->pixel) : diagnosis.right;
        colorsDiffer(goal, diagnosis.right))
        return colorsDiffer(goal, diagnosis.actual)
                   ? Explain::tr("%1 The challenge asks for %2 here.").arg(ending, colorNumbers(goal))
                   : Explain::tr("%1 That is what the challenge asks for.").arg(ending);
    if (diagnosis.fault == Fault::None)
        return Explain::tr("%1 That matches the true picture.").arg(ending);
    return Explain::tr("%1 It should be %2: %3")
        .arg(ending, colorNumbers(diagnosis.right),
             whyWrong(lesson, *moment.frame, *moment.selected, diagnosis));
}

QString eventReason(const Frame &frame, const PixelEvent &event)
{
    if (!event.isFragment())
        return event.action == Action::Present ? Explain::tr("shown")
               : event.wroteColor || event.wroteDepth || event.before != event.after
                   ? Explain::tr("cleared")
                   : Explain::tr("no change");
    const RenderState &state = frame.draws()[event.primitive.draw].state;
    if (event.outcome != Outcome::Pass && event.outcome != Outcome::DepthFail)
        return "✗ " + outcomeName(event.outcome);
    const QString mark = event.outcome == Outcome::Pass ? "✓ " : "✗ ";
    if (!state.depthTest)
        return mark + Explain::tr("test off");
    if (state.depthFunc == CompareFunc::Always || state.depthFunc == CompareFunc::Never)
        return mark + symbolOf(state.depthFunc);
    const bool nearer = (event.depth < event.before.depth) == (frame.scene().nearer() == Nearer::Smaller);
    return mark + (event.depth == event.before.depth ? Explain::tr("a tie")
                   : nearer                          ? Explain::tr("nearer")
                                                     : Explain::tr("farther"));
}

QString pixelReadout(const Lesson &lesson, const Moment &moment, Pixel pixel)
{
    const Framebuffer &buffers = moment.buffers();
    QStringList parts{pixelName(pixel),
                      Explain::tr("colour %1").arg(colorNumbers(buffers.at(Layer::Render, pixel))),
                      Explain::tr("depth %1")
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
