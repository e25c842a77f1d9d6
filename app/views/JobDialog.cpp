#include "JobDialog.h"

#include "Style.h"

#include <QFutureWatcher>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace zstep {
namespace {

struct Ending {
    std::optional<Problem> problem;
    bool cancelled = false;
};

class JobDialog : public QProgressDialog
{
public:
    JobDialog(QWidget *parent, const QString &title) : QProgressDialog({}, Ui::tr("Cancel"), 0, 100, parent)
    {
        setObjectName("job");
        setWindowTitle("zstep");
        setLabel(makeLabel(title));
        setWindowModality(Qt::WindowModal);

        connect(this, &QProgressDialog::canceled, this, [this] { job.requestCancel(); });

        // The dialog's own setValue() would run the event loop from within.
        auto *bar = new QProgressBar;
        auto *poll = new QTimer(this);
        setBar(bar);
        connect(poll, &QTimer::timeout, this, [=, this] {
            bar->setValue(job.percent());
            setVisible(!wasCanceled() && watcher.isRunning());
        });
        poll->start(150);
    }

    ~JobDialog() override
    {
        job.requestCancel();
        watcher.waitForFinished();
    }

    Job job;
    QFutureWatcher<Ending> watcher;
};

} // namespace

void runJob(QWidget *parent, const QString &title, const std::function<void(Job &)> &work,
            const std::function<void()> &done, const std::function<void(const Problem &)> &failed)
{
    auto *dialog = new JobDialog(parent, title);
    QObject::connect(&dialog->watcher, &QFutureWatcherBase::finished, dialog, [=] {
        const Ending ending = dialog->watcher.result();
        dialog->deleteLater();
        dialog->hide();
        if (ending.problem)
            failed(*ending.problem);
        else if (!ending.cancelled)
            done();
    });
    dialog->watcher.setFuture(QtConcurrent::run([work, &job = dialog->job]() -> Ending {
        try {
            return {problemIn([&] { work(job); })};
        } catch (const Cancelled &) {
            return {std::nullopt, true};
        }
    }));
}

} // namespace zstep
