// The one way to do long work off the interface thread.
#pragma once

#include "Cancel.h"
#include "Problem.h"

#include <QObject>

#include <memory>

namespace zstep {

/// How a job ended. With neither, it succeeded.
struct Ending {
    std::optional<Problem> problem;
    bool cancelled = false;
};

/// Runs one job at a time for its owner. No job waits for another, and nobody waits for one that is no longer
/// wanted. So a job must own all that it touches.
class Task
{
public:
    Task() = default;
    ~Task() { abandon(); }
    Q_DISABLE_COPY_MOVE(Task)

    /// Abandons any job before it. `ended` runs on the interface thread.
    void start(std::function<void(Job &)> work, std::function<void(const Ending &)> ended);
    bool running() const { return m_run != nullptr; }
    int percent() const;
    /// Asks the job to stop. Its ending is still told.
    void cancel();
    /// The same, and its ending is never told.
    void abandon();
    /// Gives the job this long to end, and tells its ending at once if it does.
    void waitFor(int milliseconds);

    /// Whether every job has stopped within this time.
    static bool allStopWithin(int milliseconds);

private:
    struct Run;

    static void launch(const std::shared_ptr<Run> &run, std::function<void(Job &)> work);
    void tell();

    std::shared_ptr<Run> m_run;
    std::function<void(const Ending &)> m_ended;
};

} // namespace zstep
