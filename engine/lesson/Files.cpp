#include "Files.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>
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

QByteArray readFile(const QString &path, qint64 mostBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw BadInput(Messages::tr("There is no such file. Check its name and folder."), {}, path);
    if (!info.isFile())
        throw BadInput(Messages::tr("This is not a regular file. Name a file, not a folder or a device."), {},
                       path);
    if (info.size() > mostBytes)
        throw BadInput(Messages::tr("The file is larger than the limit of %1 MB.").arg(mostBytes >> 20), {},
                       path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(Messages::tr("The file cannot be read: %1.").arg(file.errorString()), {}, path);
    return file.read(info.size());
}

QString decodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = QString(decoder(bytes)).replace("\r\n", "\n").replace(u'\r', u'\n');
    const qsizetype bad =
        text.indexOf(decoder.hasError() ? QChar(QChar::ReplacementCharacter) : QChar(QChar::Null));
    if (bad >= 0) {
        const QStringView before = QStringView(text).left(bad);
        throw BadInput(
            Messages::tr("This is not UTF-8 text. Save the file with the UTF-8 encoding."),
            {static_cast<int>(before.count(u'\n') + 1), static_cast<int>(bad - before.lastIndexOf(u'\n'))});
    }
    return text;
}

QString readTextFile(const QString &path, qint64 mostBytes)
{
    return readingFile(path, [&] { return decodeText(readFile(path, mostBytes)); });
}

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
