// What every export shares.
//
// An export adds its files to a FileSet, so one that fails or is cancelled leaves nothing behind. Each may
// throw BadInput, TooMuchWork or Cancelled, and may run on any thread.
#pragma once

#include "Cancel.h"
#include "Files.h"

#include <QCoreApplication>
#include <QDir>

namespace zstep {

/// The translation context of the exports.
struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

/// Long work, which another thread may watch and cancel.
class Job
{
public:
    Cancel cancel() const { return Cancel(m_cancelled); }
    /// Throws Cancelled if the job has been.
    void reach(std::int64_t done, std::int64_t total)
    {
        m_percent = static_cast<int>(100 * done / std::max<std::int64_t>(total, 1));
        cancel().check();
    }

    int percent() const { return m_percent; }
    void requestCancel() { m_cancelled = true; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<int> m_percent = 0;
};

/// The size of exported text, which does not follow the window's.
constexpr int exportTextSize = 16;

/// The name of a file that goes with this one: `path` with `ending` in place of its extension.
inline QString pathBeside(const QString &path, const QString &ending)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ending);
}

} // namespace zstep
