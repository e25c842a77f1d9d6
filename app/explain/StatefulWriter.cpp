#include "StatefulWriter.h"

namespace zstep {

StatefulWriter::Wants StatefulWriter::wantsOf(const CodeStep &step, std::size_t draw) const
{
    Wants wants;
    for (std::size_t frame = 0; frame < 2; ++frame) {
        const RenderState &state = step.states[draw][frame];
        for (const auto &[part, call] : step.clear ? callsToClear(*step.clear, state) : callsToDraw(state)) {
            if (const auto known = std::ranges::find(wants, part, &Wants::value_type::first);
                known != wants.end())
                known->second[frame] = call;
            else
                wants.emplace_back(part, Choice{call, call});
        }
    }
    return wants;
}

void StatefulWriter::writeChoice(const Choice &choice)
{
    line(choice[0] == choice[1] ? choice[0] : "if (frame == 0) " + choice[0] + " else " + choice[1]);
}

/// Sets what never changes, and what the first frame finds where later ones find what was left.
void StatefulWriter::setLastingState()
{
    Wants first;
    QStringList changing;
    for (const CodeStep &step : steps()) {
        for (std::size_t draw = 0; draw < step.states.size(); ++draw) {
            for (const auto &[part, choice] : wantsOf(step, draw)) {
                const auto known = std::ranges::find(first, part, &Wants::value_type::first);
                if (known == first.end())
                    first.emplace_back(part, choice);
                else if (known->second != choice)
                    changing << part;
            }
        }
    }
    for (const auto &[part, choice] : first) {
        const bool carried = choice[0] != choice[1];
        if (!carried && changing.contains(part))
            continue;
        m_held[part] = choice;
        if (carried)
            m_carried[part] = choice;
        if (!isNeedless(choice[0]))
            line(choice[0]);
    }
}

void StatefulWriter::setStateFor(const CodeStep &step)
{
    std::vector<Wants> all;
    all.reserve(step.states.size());
    for (std::size_t draw = 0; draw < step.states.size(); ++draw)
        all.push_back(wantsOf(step, draw));
    for (const auto &want : all.front())
        if (std::ranges::all_of(all,
                                [&](const Wants &wants) { return std::ranges::contains(wants, want); }) &&
            std::exchange(m_held[want.first], want.second) != want.second)
            writeChoice(want.second);
}

void StatefulWriter::drawMeshes(const CodeStep &step)
{
    setStateFor(step);
    if (step.operation->sorted.empty())
        return line(QStringLiteral("drawMesh(%1);").arg(nameOf(*step.draws.front())));

    QStringList names;
    QStringList differing;
    for (std::size_t draw = 0; draw < step.draws.size(); ++draw) {
        names << nameOf(*step.draws[draw]);
        for (const auto &[part, choice] : wantsOf(step, draw))
            if (m_held[part] != choice)
                differing << part;
    }
    openSortedLoop(names);
    for (std::size_t draw = 0; draw < step.draws.size() && !differing.isEmpty(); ++draw) {
        open(QStringLiteral("if (triangle.draw == %1)").arg(draw));
        for (const auto &[part, choice] : wantsOf(step, draw))
            if (differing.contains(part))
                writeChoice(choice);
        close();
    }
    line("drawTriangle(triangle);");
    close();
    for (const QString &part : differing)
        m_held.erase(part);
}

void StatefulWriter::leaveStateForNextFrame()
{
    for (const auto &[part, choice] : m_carried)
        if (m_held[part] != Choice{choice[1], choice[1]})
            line(choice[1]);
}

} // namespace zstep
