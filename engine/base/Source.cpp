#include "Source.h"

#include "Archive.h"

#include <QDir>
#include <QStringDecoder>

namespace zstep {
namespace {

/// A path that goes through an archive.
struct Packed {
    QString archive;
    QString inside;
};

std::optional<Packed> packedAt(const QString &path)
{
    const QString whole = QDir::cleanPath(path) + u'/';
    const QLatin1String ending(".zip/");
    for (qsizetype at = 0; (at = whole.indexOf(ending, at, Qt::CaseInsensitive)) >= 0; ++at)
        if (const QString archive = whole.left(at + ending.size() - 1); QFileInfo(archive).isFile())
            return Packed{archive,
                          whole.mid(archive.size() + 1).chopped(archive.size() + 1 < whole.size() ? 1 : 0)};
    return std::nullopt;
}

void expectSize(const QString &path, qint64 size, qint64 mostBytes)
{
    if (size > mostBytes)
        throw BadInput(Messages::tr("The file is larger than the limit of %1 MB.").arg(mostBytes >> 20), {},
                       path);
}

} // namespace

bool isFile(const QString &path)
{
    if (QFileInfo(path).isFile())
        return true;
    const auto packed = packedAt(path);
    return packed && Archive(packed->archive).files().contains(packed->inside);
}

bool isFolder(const QString &path)
{
    const auto packed = packedAt(path);
    if (!packed)
        return QFileInfo(path).isDir();
    return packed->inside.isEmpty() ? path.endsWith(u'/') : !filesIn(path).isEmpty();
}

QStringList filesIn(const QString &folder)
{
    const auto packed = packedAt(folder);
    if (!packed)
        return QDir(folder).entryList(QDir::Files, QDir::Name);
    QStringList names;
    const Archive archive(packed->archive);
    for (const QString &file : archive.files())
        if (file.section(u'/', 0, -2) == packed->inside)
            names << file.section(u'/', -1);
    names.sort();
    return names;
}

bool namesAreGuessed(const QString &path)
{
    const auto packed = packedAt(path);
    return packed && Archive(packed->archive).namesAreGuessed();
}

QString realPath(const QString &path)
{
    const auto packed = packedAt(path);
    return packed ? QDir::cleanPath(QFileInfo(packed->archive).canonicalFilePath() + u'/' + packed->inside)
                  : QFileInfo(path).canonicalFilePath();
}

QByteArray readFile(const QString &path, qint64 mostBytes)
{
    const QFileInfo info(path);
    if (const auto packed = info.exists() ? std::nullopt : packedAt(path)) {
        if (const Archive archive(packed->archive); archive.files().contains(packed->inside)) {
            expectSize(path, archive.sizeOf(packed->inside), mostBytes);
            return readingFile(path, [&] { return archive.read(packed->inside); });
        }
    }
    if (!info.exists())
        throw BadInput(Messages::tr("There is no such file. Check its name and folder."), {}, path);
    if (!info.isFile())
        throw BadInput(Messages::tr("This is not a regular file. Name a file, not a folder or a device."), {},
                       path);
    expectSize(path, info.size(), mostBytes);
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

bool looksLikeModel(const QString &path)
{
    static const QStringList suffixes{"obj", "gltf",  "glb", "ply", "stl", "fbx",  "dae",
                                      "3ds", "blend", "x",   "off", "usd", "usdz", "3mf"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace zstep
