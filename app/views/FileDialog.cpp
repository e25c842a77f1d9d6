#include "FileDialog.h"

namespace zstep {

QFileDialog *makeFileDialog(Session &session, QWidget *parent, const QString &title, const QString &filter,
                            const std::function<void(const QString &)> &use)
{
    const Lesson &lesson = session.lesson();
    auto *dialog = new QFileDialog(
        parent, title,
        lesson.isBuiltIn() || lesson.path.isEmpty() ? QString() : QFileInfo(lesson.path).absolutePath(),
        filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &session, [use, &session](const QString &path) {
        try {
            use(path);
        } catch (const BadInput &error) {
            session.setTrouble(QDir::toNativeSeparators(path) + ": " + error.problem.message);
        }
    });
    return dialog;
}

void askWhereToWrite(QFileDialog *dialog, const QString &name)
{
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

} // namespace zstep
