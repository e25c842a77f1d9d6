#include "Files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace zstep {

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

void writeFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.commit())
        throw BadInput(Messages::tr("The file cannot be written: %1.").arg(file.errorString()), {}, path);
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    writeFile(path, [&](QIODevice &file) { return file.write(bytes) == bytes.size(); });
}

} // namespace zstep
