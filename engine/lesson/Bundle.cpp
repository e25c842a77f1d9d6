#include "Bundle.h"

#include "Archive.h"

#include <QDir>

namespace zstep {

QString mainPathAmong(const QStringList &paths)
{
    const auto isArchive = [](const QString &path) {
        return path.endsWith(u".zip", Qt::CaseInsensitive) && isFile(path);
    };
    if (paths.size() == 1 && !isArchive(paths.front()))
        return paths.front();

    QStringList lessons;
    QStringList models;
    const auto consider = [&](const QString &path) {
        // macOS packs a hidden twin of each file.
        if (const QString name = QFileInfo(path).fileName(); name.startsWith(u'.'))
            return;
        if (QDir::match({"*.yaml", "*.yml"}, QFileInfo(path).fileName()))
            lessons << path;
        else if (looksLikeModel(path))
            models << path;
    };
    std::ranges::for_each(paths, consider);
    // An archive that comes with a lesson holds that lesson's models.
    const bool unpacks = lessons.isEmpty();
    for (const QString &path : paths) {
        if (!unpacks || !isArchive(path))
            continue;
        const Archive archive(path);
        if (archive.files().isEmpty())
            throw BadInput(Messages::tr("This archive is empty or damaged."), {}, path);
        for (const QString &file : archive.files())
            consider(path + u'/' + file);
    }

    // A download often has one model in several formats, of which zstep reads some.
    const auto unreadable = [](const QString &path) {
        return !QDir::match({"*.obj", "*.gltf", "*.glb"}, QFileInfo(path).fileName());
    };
    if (!std::ranges::all_of(models, unreadable))
        models.removeIf(unreadable);
    const QStringList &found = lessons.isEmpty() ? models : lessons;
    if (found.size() == 1)
        return found.front();
    const QString first = paths.value(0);
    if (found.isEmpty())
        throw BadInput(Messages::tr("There is no lesson or model among these files."), {}, first);

    const QString folder = QFileInfo(found.front()).path();
    if (std::ranges::all_of(lessons, [&](const QString &path) { return QFileInfo(path).path() == folder; }) &&
        !lessons.isEmpty())
        return folder + u'/';
    QStringList names;
    for (const QString &path : found.first(std::min<qsizetype>(found.size(), 4)))
        names << QFileInfo(path).fileName();
    throw BadInput(
        Messages::tr("There are several to choose from, such as %1. Open one, with the files that it needs.")
            .arg(names.join(u", ")),
        {}, first);
}

} // namespace zstep
