#include "Pseudocode.h"

#include "Wording.h"

namespace zstep {

Pseudocode pseudocodeFor(const Moment &moment)
{
    const Frame &frame = *moment.frame;
    const Stop &stop = moment.stop;
    // Between draws, show the algorithm of the one that comes next, or last.
    const auto next = std::ranges::find_if(frame.operations(), [&](const Operation &operation) {
        return operation.action == Action::Draw && operation.endStep > stop.step;
    });
    const RenderState &state = stop.primitive || frame.draws().empty() ? moment.state()
                               : next != frame.operations().end()      ? next->state
                                                                       : frame.draws().back().state;
    const PixelEvent *event = moment.current ? moment.current->latest(stop.step) : nullptr;
    const auto ended = [&](Outcome outcome) { return event && event->outcome == outcome; };
    const Fate fate = stop.primitive
                          ? assemble(frame.draws()[stop.primitive->draw], stop.primitive->index).fate
                          : Fate::Kept;

    Pseudocode code;
    const auto line = [&](bool shown, int indent, const QString &text, bool current) {
        if (shown && current)
            code.current = code.lines.size();
        if (shown)
            code.lines << QString(qsizetype{2} * indent, u' ') + text;
    };
    const QString test = symbolOf(state.depthFunc);
    line(true, 0, Explain::tr("clear the buffers"), stop.action == Action::Clear);
    line(true, 0, Explain::tr("set the state"), stop.action == Action::SetState);
    line(moment.scene().sort.active(), 0, Explain::tr("sort the draws"), stop.action == Action::Sort);
    line(true, 0, Explain::tr("for each triangle:"), false);
    line(moment.scene().camera || fate == Fate::ClippedAway, 1, Explain::tr("clip it; if none is left: skip"),
         fate == Fate::ClippedAway);
    line(state.cull != Cull::None, 1, Explain::tr("if it faces the culled way: skip"),
         fate == Fate::CulledBack || fate == Fate::CulledFront);
    line(true, 1, Explain::tr("for each covered (x, y):"), stop.primitive && !event && fate == Fate::Kept);
    line(state.alphaTest > 0, 2, Explain::tr("if alpha < %1: skip").arg(decimal(state.alphaTest)),
         ended(Outcome::AlphaFail));
    line(state.horizon, 2, Explain::tr("if top[x] ≤ y ≤ bottom[x]: skip"), ended(Outcome::HorizonFail));
    line(state.stencil.has_value(), 2, Explain::tr("if the stencil test fails: update stencil[x, y]; skip"),
         ended(Outcome::StencilFail));
    line(state.depthTest, 2, Explain::tr("z = its depth at (x, y)"), false);
    line(state.depthTest, 2,
         (state.stencil ? Explain::tr("unless %1: update stencil[x, y]; skip")
                        : Explain::tr("unless %1: skip"))
             .arg(test.size() > 1 ? test : "z " + test + " depth[x, y]"),
         ended(Outcome::DepthFail) || ended(Outcome::Pass));
    line(state.stencil.has_value(), 2, Explain::tr("update stencil[x, y]"), ended(Outcome::Pass));
    line(state.writesDepth(), 2, "depth[x, y] = z", ended(Outcome::Pass));
    line(state.colorWrite, 2,
         state.blend == Blend::None ? Explain::tr("colour[x, y] = its colour")
                                    : Explain::tr("blend into colour[x, y]"),
         ended(Outcome::Pass));
    line(state.horizon, 1, Explain::tr("after a slice: move the horizons"), false);
    line(moment.scene().doubleBuffered(), 0, Explain::tr("present the back buffer"),
         stop.action == Action::Present);
    return code;
}

} // namespace zstep
