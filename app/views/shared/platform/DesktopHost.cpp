// Host.h on a desktop, where files are where they lie and every language is built in.

#include "Host.h"

#include <QFileDialog>

namespace zstep {
namespace {

QFileDialog *makeFileDialog(const host::FileRequest &request, const host::PathsUser &use)
{
    auto *dialog = new QFileDialog(request.parent, request.title, request.folder, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, request.parent,
                     [use](const QString &path) { use({path}); });
    return dialog;
}

} // namespace

void host::askWhatToRead(const FileRequest &request, Wanted wanted, const PathsUser &use)
{
    QFileDialog *dialog = makeFileDialog(request, use);
    dialog->setFileMode(wanted == Wanted::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    dialog->open();
}

void host::askWhereToWrite(const FileRequest &request, const QString &name, bool confirmsReplacing,
                           const PathsUser &use)
{
    QFileDialog *dialog = makeFileDialog(request, use);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, !confirmsReplacing);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

void host::handOver(const QStringList &) {}

void host::fetchLanguage(const QString &, const std::function<void(bool)> &then)
{
    then(true);
}

QUrl host::siteAddress()
{
    return {};
}

bool host::isTouchFirst()
{
    return false;
}

} // namespace zstep
