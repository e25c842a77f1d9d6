#include "Playback.h"

namespace zstep {

Playback::Playback(Stage &stage) : m_stage(stage)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
    connect(&stage, &Stage::stuck, this, &Playback::pause);
    connect(&stage, &Stage::failed, this, &Playback::pause);
    connect(&stage, &Stage::changed, this, [this] {
        const Moment &moment = m_stage.sight()->moment;
        if (m_stage.request().moves.empty() && (moment.atEnd() || moment.cursor == m_target))
            pause();
    });
}

double Playback::stepsPerSecond() const
{
    return std::ldexp(0.5, m_level);
}

void Playback::setLevel(int level)
{
    m_level = std::clamp(level, 0, wholeFrames);
    if (playing())
        startTimer();
    Q_EMIT changed();
}

void Playback::setSpeed(double stepsPerSecond)
{
    setLevel(std::min(static_cast<int>(std::lround(std::log2(stepsPerSecond * 2))), wholeFrames - 1));
}

void Playback::startTimer()
{
    constexpr double refreshMs = 16;
    const int frameMs = m_stage.request().scene->animation.intervalMs;
    m_timer.start(m_level == wholeFrames ? frameMs
                                         : static_cast<int>(std::max(refreshMs, 1000 / stepsPerSecond())));
    m_clock.start();
    m_owed = 0;
}

void Playback::play()
{
    if (!m_stage.current())
        return;
    const Moment &moment = m_stage.sight()->moment;
    if (moment.atEnd())
        m_stage.seek({});
    else if (m_target <= moment.cursor)
        m_target.reset();
    startTimer();
    Q_EMIT changed();
}

void Playback::pause()
{
    if (!playing())
        return;
    m_timer.stop();
    Q_EMIT changed();
}

void Playback::tick()
{
    m_owed += stepsPerSecond() * static_cast<double>(m_clock.restart()) / 1000;
    const auto steps = static_cast<std::int64_t>(std::round(std::min(m_owed, stepsPerSecond())));
    if (!m_stage.request().moves.empty() || steps < 1)
        return;
    m_owed = std::min(m_owed - static_cast<double>(steps), 1.0);
    m_stage.move({[steps, target = m_target, byFrames = m_level == wholeFrames](Timeline &timeline,
                                                                                Cursor cursor) {
        // Never more than a frame at once: each frame passed has to be indexed.
        const Cursor next =
            byFrames ? stepped(timeline, cursor, Unit::Frame, Direction::Forward)
                     : advanced(timeline, cursor, std::min(steps, timeline.frame(cursor.frame)->lastStep()));
        return target && cursor < *target && *target < next
                   ? advanced(timeline, {target->frame, 0}, target->step)
                   : next;
    }});
}

} // namespace zstep
