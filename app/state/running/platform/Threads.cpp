// Workers.h on threads.

#include "Workers.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

#include <deque>
#include <mutex>

namespace zstep {

void runElsewhere(std::function<void()> work)
{
    static QThreadPool *const pool = [] {
        constexpr int plenty = 64;
        auto *made = new QThreadPool;
        made->setMaxThreadCount(plenty);
        // An abandoned job may still be using what the application is about to take down.
        qAddPostRoutine([] { pool->waitForDone(); });
        return made;
    }();

    // The work changes hands under a lock of our own, since ThreadSanitizer cannot see Qt's.
    static std::mutex handing;
    static std::deque<std::function<void()>> waiting;
    const std::scoped_lock lock(handing);
    waiting.push_back(std::move(work));
    pool->start([] {
        std::unique_lock taking(handing);
        const std::function<void()> next = std::move(waiting.front());
        waiting.pop_front();
        taking.unlock();
        next();
    });
}

bool letWorkRun(int milliseconds, const std::function<bool()> &done)
{
    for (const QDeadlineTimer deadline(milliseconds); !done() && !deadline.hasExpired();)
        QThread::usleep(200);
    return done();
}

bool workCanBeSuspended()
{
    return true;
}

} // namespace zstep
