// The frame's commands, with the current one marked. Rows are dragged to reorder, and draws are ticked to
// show.
#pragma once

#include "PaintedView.h"
#include "ReorderList.h"

namespace zstep {

class CommandList : public ReorderList
{
public:
    CommandList(Session &session, const char *name);

private:
    void refresh();

    Session &m_session;
};

} // namespace zstep
