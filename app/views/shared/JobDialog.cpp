#include "JobDialog.h"

#include "Style.h"

#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace zstep {
namespace {

class JobDialog : public QProgressDialog
{
public:
    JobDialog(QWidget *parent, const QString &title) : QProgressDialog({}, Ui::tr("Cancel"), 0, 100, parent)
    {
        setObjectName("job");
        setWindowTitle("zstep");
        setLabel(makeLabel(title));
        setWindowModality(Qt::WindowModal);

        connect(this, &QProgressDialog::canceled, this, [this] { task.cancel(); });

        // The dialog's own setValue() would run the event loop from within.
        auto *bar = new QProgressBar;
        auto *poll = new QTimer(this);
        setBar(bar);
        connect(poll, &QTimer::timeout, this, [=, this] {
            bar->setValue(task.percent());
            setVisible(!wasCanceled() && task.running());
        });
        poll->start(150);
    }

    Task task;
};

} // namespace

void runJob(QWidget *parent, const QString &title, const std::function<void(Job &)> &work,
            const std::function<void()> &done, const std::function<void(const Problem &)> &failed)
{
    auto *dialog = new JobDialog(parent, title);
    dialog->task.start(work, [=](const Ending &ending) {
        dialog->deleteLater();
        dialog->hide();
        if (ending.problem)
            failed(*ending.problem);
        else if (!ending.cancelled)
            done();
    });
}

} // namespace zstep
