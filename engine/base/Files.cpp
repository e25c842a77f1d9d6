#include "Files.h"

#include <QDir>
#include <QFileInfo>
#include <cerrno>
#include <system_error>

namespace zstep {
namespace {

[[noreturn]] void failBecause(const QString &path, const QString &cause)
{
    throw BadInput(Messages::tr("The file cannot be written: %1.").arg(cause), {}, path);
}

/// Qt gives no reason for a write that stops part of the way, as on a full disk. The system does.
[[noreturn]] void failToFill(const QSaveFile &file)
{
    if (file.error() == QFile::NoError)
        failToWrite(file.fileName(), errno);
    failBecause(file.fileName(), file.errorString());
}

} // namespace

void failToWrite(const QString &path, int systemError)
{
    failBecause(path, QString::fromLocal8Bit(std::generic_category().message(systemError).c_str()));
}

FileWriter writerOf(const QByteArray &bytes)
{
    return [bytes](QIODevice &file) { return file.write(bytes) == bytes.size(); };
}

void fillFile(QSaveFile &file, const FileWriter &write)
{
    if (const QFileInfo folder(QFileInfo(file.fileName()).path()); !folder.exists())
        throw BadInput(Messages::tr("There is no folder “%1”. Make it first, or choose another.")
                           .arg(QDir::toNativeSeparators(folder.filePath())),
                       {}, file.fileName());
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || file.error() != QFile::NoError)
        failToFill(file);
}

void commitFile(QSaveFile &file)
{
    if (!file.commit())
        failToFill(file);
}

void storeFile(const QString &path, const FileWriter &write)
{
    QSaveFile file(path);
    fillFile(file, write);
    commitFile(file);
}

void storeFile(const QString &path, const QByteArray &bytes)
{
    storeFile(path, writerOf(bytes));
}

QString csvCell(QString text)
{
    if (!text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace zstep
