#include "WorkingView.h"

#include <QMouseEvent>

namespace zstep {

WorkingView::WorkingView(Session &session) : PaintedView(session, "working", viewName(View::Working))
{
    setFocusPolicy(Qt::TabFocus);
    follow(session, this, [this, &session] {
        if (!session.stage.current() || session.view.settings().front != View::Working)
            return;
        m_text = workingIn(session.still());
        setAccessibleDescription(m_text ? m_text->inWords() : QString());
    });
}

void WorkingView::paint(QPainter &painter, const Sight &)
{
    m_areas = paintWorking(painter, rect(), m_text, ems(0.78), theme());
}

void WorkingView::light(Line line)
{
    session().view.change([line](ViewSettings &settings) { settings.line = line; });
}

void WorkingView::moveLight(int lines)
{
    if (const std::size_t index = m_text ? m_text->lit + lines : 0; m_text && index < m_text->lines.size())
        light(m_text->lines[index].line);
}

void WorkingView::mousePressEvent(QMouseEvent *event)
{
    for (const auto &[area, line] : m_areas)
        if (area.contains(event->position()))
            return light(line);
}

/// While some lines are out of sight, lighting one would move the rest from under the pointer.
void WorkingView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_text && m_areas.size() == m_text->lines.size())
        mousePressEvent(event);
}

void WorkingView::wheelEvent(QWheelEvent *event)
{
    if (event->angleDelta().y() != 0)
        moveLight(event->angleDelta().y() > 0 ? -1 : 1);
}

void WorkingView::keyPressEvent(QKeyEvent *event)
{
    arrowOf(*event).y() != 0 ? moveLight(arrowOf(*event).y()) : event->ignore();
}

} // namespace zstep
