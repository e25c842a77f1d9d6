#include "Task.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

namespace zstep {
namespace {

QThreadPool &threads()
{
    static QThreadPool *const pool = [] {
        constexpr int plenty = 64;
        auto *made = new QThreadPool;
        made->setMaxThreadCount(plenty);
        // An abandoned job may still be using what the application is about to take down.
        qAddPostRoutine([] { threads().waitForDone(); });
        return made;
    }();
    return *pool;
}

} // namespace

struct Task::Run {
    Job job;
    Ending ending;
    QSemaphore ended;
    Task *owner = nullptr; ///< Only for the interface thread.
};

void Task::start(std::function<void(Job &)> work, std::function<void(const Ending &)> ended)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_run->owner = this;
    m_ended = std::move(ended);
    threads().start([run = m_run, work = std::move(work), application = QCoreApplication::instance()] {
        try {
            run->ending.problem = problemIn([&] { work(run->job); });
        } catch (const Cancelled &) {
            run->ending.cancelled = true;
        }
        run->ended.release();
        QMetaObject::invokeMethod(application, [run] {
            if (run->owner)
                run->owner->tell();
        });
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
    if (m_run && m_run->ended.tryAcquire(1, milliseconds))
        tell();
}

bool Task::allStopWithin(int milliseconds)
{
    return threads().waitForDone(milliseconds);
}

} // namespace zstep
