#include "Files.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>
#include <cerrno>
#include <system_error>

namespace zstep {
namespace {

/// Qt gives no reason for a write that stops part of the way, as on a full disk, or for a folder. The system
/// does.
QString causeOf(int error)
{
    return QString::fromLocal8Bit(std::generic_category().message(error).c_str());
}

[[noreturn]] void failToWrite(const QString &path, const QString &cause)
{
    throw BadInput(Messages::tr("The file cannot be written: %1.").arg(cause), {}, path);
}

[[noreturn]] void failToWrite(const QSaveFile &file)
{
    failToWrite(file.fileName(), file.error() == QFile::NoError ? causeOf(errno) : file.errorString());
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

QString readTextFile(const QString &path, qint64 mostBytes)
{
    const QByteArray bytes = readFile(path, mostBytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = QString(decoder(bytes)).replace("\r\n", "\n").replace(u'\r', u'\n');
    const qsizetype bad =
        text.indexOf(decoder.hasError() ? QChar(QChar::ReplacementCharacter) : QChar(QChar::Null));
    if (bad >= 0) {
        const QStringView before = QStringView(text).left(bad);
        throw BadInput(
            Messages::tr("This is not UTF-8 text. Save the file with the UTF-8 encoding."),
            {static_cast<int>(before.count(u'\n') + 1), static_cast<int>(bad - before.lastIndexOf(u'\n'))},
            path);
    }
    return text;
}

void FileSet::add(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    QSaveFile &file = m_files.emplace_back(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || file.error() != QFile::NoError)
        failToWrite(file);
}

void FileSet::add(const QString &path, const QByteArray &bytes)
{
    add(path, [&](QIODevice &file) { return file.write(bytes) == bytes.size(); });
}

void FileSet::addFolder(const QString &path)
{
    if (QDir().mkdir(path))
        m_folders << path;
    else if (const int cause = errno; !QFileInfo(path).isDir())
        failToWrite(path, causeOf(cause));
}

FileSet::~FileSet()
{
    m_files.clear();
    for (const QString &folder : m_folders)
        QDir().rmdir(folder);
}

void FileSet::commit()
{
    for (QSaveFile &file : m_files)
        if (!file.commit())
            failToWrite(file);
}

void writeFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    FileSet files;
    files.add(path, write);
    files.commit();
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    FileSet files;
    files.add(path, bytes);
    files.commit();
}

QString csvCell(QString text)
{
    if (!text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace zstep
