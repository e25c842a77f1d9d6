// Code for an API whose state is set by calls.
#pragma once

#include "ApiWriter.h"

#include <map>

namespace zstep {

/// Such an API keeps its state from call to call, and from frame to frame. Each line is written only
/// where the state has to change, so a state that one frame leaves to the next is left to it here too.
class StatefulWriter : public ApiWriter
{
public:
    using ApiWriter::ApiWriter;

protected:
    /// The call that sets each part of the state, by that part's name. A part that makes no difference is
    /// left out.
    using Calls = std::vector<std::pair<QString, QString>>;

    virtual Calls callsToDraw(const RenderState &state) const = 0;
    virtual Calls callsToClear(const Clear &, const RenderState &) const { return {}; }
    /// Whether a new context is as this call would make it, and the call teaches nothing.
    virtual bool isNeedless(const QString &call) const = 0;

    void setLastingState();
    void setStateFor(const CodeStep &step);
    void drawMeshes(const CodeStep &step);
    void leaveStateForNextFrame();

private:
    /// The call for the first frame, and that for later ones.
    using Choice = std::array<QString, 2>;
    using Wants = std::vector<std::pair<QString, Choice>>;

    Wants wantsOf(const CodeStep &step, std::size_t draw) const;
    void writeChoice(const Choice &choice);

    std::map<QString, Choice> m_held;
    std::map<QString, Choice> m_carried;
};

} // namespace zstep
