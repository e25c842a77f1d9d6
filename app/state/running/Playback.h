// Moves the cursor forward by itself.
#pragma once

#include "Stage.h"

namespace zstep {

class Playback : public QObject
{
    Q_OBJECT

public:
    /// Level 0 is one step every two seconds, each level doubles that, and the top one shows whole frames.
    static constexpr int wholeFrames = 25;

    explicit Playback(Stage &stage);

    bool playing() const { return m_timer.isActive(); }
    int level() const { return m_level; }
    double stepsPerSecond() const;

    void setLevel(int level);
    /// Picks the nearest level.
    void setSpeed(double stepsPerSecond);
    /// The next play stops here, if the cursor is before it.
    void setTarget(std::optional<Cursor> target) { m_target = target; }
    /// At the very end, starts again from the beginning.
    void play();
    void pause();
    void toggle() { playing() ? pause() : play(); }

Q_SIGNALS:
    void changed();

private:
    void tick();
    void startTimer();

    Stage &m_stage;
    int m_level = 3;
    std::optional<Cursor> m_target;
    double m_owed = 0; ///< Steps that are due but not yet asked for.
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace zstep
