#include "FileSet.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <QTextStream>
#include <cerrno>

namespace zstep {
namespace {

/// Links followed, so that two names of one file come out alike.
QFileInfo fileBehind(const QString &path)
{
    const QFileInfo file(path);
    return QFileInfo(file.exists() ? file.canonicalFilePath()
                                   : QDir(file.dir().canonicalPath()).filePath(file.fileName()));
}

/// A lesson may have any name, so its text counts too.
bool isSource(const QString &path)
{
    static const QStringList endings{"yaml", "yml", "ts", "mtl", "bin", "glbin", "glbuf"};
    for (const QFileInfo &name : {QFileInfo(path), fileBehind(path)})
        if (looksLikeModel(name.fileName()) || endings.contains(name.suffix(), Qt::CaseInsensitive))
            return true;
    static const QRegularExpression version(R"((^|[{,])\s*["']?zstep["']?\s*:\s*["']?\d+["']?\s*($|[,}#]))",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 enough = 4 << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && QTextStream(file.read(enough)).readAll().contains(version);
}

void expectReplaceable(const QString &path, const Replacing &replacing)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0)
        return;
    if (constexpr qint64 largest = qint64{1} << 30;
        replacing.isOwn && file.size() <= largest && replacing.isOwn(readFile(path, largest)))
        return;
    if (!replacing.named)
        throw BadInput(Messages::tr("The export would also replace this file, which zstep did not write, or "
                                    "which has been changed since. Move it, or choose another name."),
                       {}, path);
    if (isSource(path))
        throw BadInput(Messages::tr("This would replace a lesson, a model or a translation, so the file was "
                                    "left as it is. Choose another name."),
                       {}, path);
}

} // namespace

void FileSet::add(const QString &path, const FileWriter &write, const Replacing &replacing)
{
    for (const QSaveFile &other : m_files)
        if (fileBehind(other.fileName()).filePath() == fileBehind(path).filePath())
            throw BadInput(Messages::tr("Two files would be written under this name. Give each its own."), {},
                           path);
    expectReplaceable(path, replacing);
    fillFile(m_files.emplace_back(path), write);
}

void FileSet::add(const QString &path, const QByteArray &bytes, const Replacing &replacing)
{
    add(path, writerOf(bytes), replacing);
}

void FileSet::addFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return;
    if (folder.path() != path)
        addFolder(folder.path());
    if (!QDir().mkdir(path))
        failToWrite(path, errno);
    m_folders.prepend(path);
}

FileSet::~FileSet()
{
    m_files.clear();
    for (const QString &folder : m_folders)
        QDir().rmdir(folder);
}

bool FileSet::has(const QString &path) const
{
    return std::ranges::contains(m_files, path, &QSaveFile::fileName);
}

QStringList FileSet::commit()
{
    QStringList paths;
    for (QSaveFile &file : m_files) {
        commitFile(file);
        paths << file.fileName();
    }
    return paths;
}

void writeFile(const QString &path, const QByteArray &bytes, const Replacing &replacing)
{
    FileSet files;
    files.add(path, bytes, replacing);
    files.commit();
}

QByteArray Seal::line(const QByteArray &sha1) const
{
    return opening + ' ' + sha1.toHex().left(8) + closing + '\n';
}

QByteArray Seal::on(const QByteArray &text) const
{
    return text + line(QCryptographicHash::hash(text, QCryptographicHash::Sha1));
}

bool Seal::holds(const QByteArray &text) const
{
    const QByteArrayView rest = QByteArrayView(text).first(text.lastIndexOf('\n', -2) + 1);
    return QByteArrayView(text).sliced(rest.size()) ==
           line(QCryptographicHash::hash(rest, QCryptographicHash::Sha1));
}

} // namespace zstep
