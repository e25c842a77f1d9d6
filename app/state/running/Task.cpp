#include "Task.h"

#include "Workers.h"

#include <QCoreApplication>

#include <mutex>

namespace zstep {
namespace {

std::atomic<int> unfinishedJobs = 0;
/// An ending changes hands under a lock of our own, since ThreadSanitizer cannot see Qt's.
std::mutex posting;

} // namespace

struct Task::Run {
    Job job;
    Ending ending;
    std::atomic<bool> ended = false;
    Task *owner = nullptr; ///< Only for the interface thread.
};

void Task::start(std::function<void(Job &)> work, std::function<void(const Ending &)> ended)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_run->owner = this;
    m_ended = std::move(ended);
    m_run->job.startsOver = !workCanBeSuspended();
    ++unfinishedJobs;
    launch(m_run, std::move(work));
}

void Task::launch(const std::shared_ptr<Run> &run, std::function<void(Job &)> work)
{
    runElsewhere([run, work = std::move(work), application = QCoreApplication::instance()]() mutable {
        try {
            run->job.cancel().check();
            run->ending.problem = problemIn([&] { work(run->job); });
        } catch (const Cancelled &) {
            run->ending.cancelled = true;
        } catch (const StartOver &) {
            return launch(run, work);
        }
        // What it owned is gone before its ending is told.
        work = nullptr;
        run->ended = true;
        const std::scoped_lock lock(posting);
        QMetaObject::invokeMethod(
            application,
            [run] {
                std::unique_lock{posting}.unlock();
                if (run->ended && run->owner)
                    run->owner->tell();
            },
            Qt::QueuedConnection);
        --unfinishedJobs;
    });
}

void Task::tell()
{
    const auto run = std::exchange(m_run, nullptr);
    run->owner = nullptr;
    std::exchange(m_ended, nullptr)(run->ending);
}

int Task::percent() const
{
    return m_run ? m_run->job.percent() : 0;
}

void Task::cancel()
{
    if (m_run)
        m_run->job.requestCancel();
}

void Task::abandon()
{
    cancel();
    if (m_run)
        std::exchange(m_run, nullptr)->owner = nullptr;
    m_ended = nullptr;
}

void Task::waitFor(int milliseconds)
{
    if (m_run && letWorkRun(milliseconds, [this] { return m_run->ended.load(); }))
        tell();
}

bool Task::allStopWithin(int milliseconds)
{
    return letWorkRun(milliseconds, [] { return unfinishedJobs == 0; });
}

} // namespace zstep
