#include "EditFiles.h"

#include "CommandChanges.h"
#include "Files.h"
#include "SceneFile.h"
#include "SceneKeys.h"

#include <QCryptographicHash>

namespace zstep {
namespace {

QString digestOf(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex());
}

Node parseFile(const QString &path)
{
    constexpr qint64 largest = 64 << 20;
    return parseYaml(readTextFile(path, largest));
}

/// Format 1 held the changed records and meshes whole, and always the whole frame. What the teacher has
/// changed in those since cannot be told from an edit, except for meshes that have come or gone.
Changes fromFormatOne(Node stored, Scene scene)
{
    const Scene base = scene;
    Node listed = Node::map();
    const Node all = stored.find("meshes") ? *stored.find("meshes") : listed;
    for (std::size_t i = 0; i < all.keys.size(); ++i) {
        Mesh *mesh = scene.findMesh(all.keys[i].text.toStdString());
        if (!all.items[i].isMap() ||
            (all.items[i].find("vertices") && (!mesh || mesh->recipe.listsVertices()))) {
            listed.set(all.keys[i].text, all.items[i]);
            continue;
        }
        // Of a shape or a model, only the look can have been edited.
        for (const char *key : {"color", "shading"})
            if (const Node *value = all.items[i].find(key); value && mesh)
                meshKeys().read(Node::map().set(key, *value), *mesh);
    }
    sceneKeys().read(stored.set("meshes", listed), scene);
    std::erase_if(scene.commands, [&](const Command &each) {
        return std::holds_alternative<Draw>(each) && !scene.findMesh(std::get<Draw>(each).mesh);
    });

    // Deleting a mesh's last draw deleted the mesh, so a mesh that is there and undrawn is newer than the
    // edits.
    Changes changes = changesBetween(base, scene);
    std::erase_if(changes, [&](const Node &change) {
        const std::string mesh = subjectOf(change).mesh.toStdString();
        return change.find("command") && change.find("remove") && scene.findMesh(mesh) &&
               std::ranges::none_of(scene.commands, [&](const Command &each) {
                   return std::holds_alternative<Draw>(each) && std::get<Draw>(each).mesh == mesh;
               });
    });
    return changes;
}

} // namespace

QString EditFiles::pathOf(const PageAddress &address) const
{
    constexpr int length = 16;
    return m_folder.filePath(digestOf(address.lesson).left(length) + u'-' +
                             digestOf(address.page).left(length) + ".yaml");
}

QString EditFiles::formerPathOf(const PageAddress &address) const
{
    return m_folder.filePath(digestOf(address.lesson + u'\n' + address.page) + ".yaml");
}

Changes EditFiles::read(const PageAddress &address, const Scene &base) const
{
    if (QFileInfo::exists(pathOf(address))) {
        const Node root = parseFile(pathOf(address));
        expectKeys(root, {"version", "page", "changes"});
        readNumber(partOf(root, "version"), formatVersion, formatVersion);
        return partOf(root, "changes").items;
    }
    if (!QFileInfo::exists(formerPathOf(address)))
        return {};
    Changes changes = fromFormatOne(parseFile(formerPathOf(address)), base);
    // If they cannot be written now, the old file serves until they can.
    problemIn([&] { write(address, changes); });
    return changes;
}

void EditFiles::write(const PageAddress &address, const Changes &changes) const
{
    m_folder.mkpath(".");
    if (changes.empty())
        QFile::remove(pathOf(address));
    else
        storeFile(pathOf(address), toYaml(Node::map()
                                              .set("version", writeNumber(double{formatVersion}))
                                              .set("page", Node::scalar(address.page))
                                              .set("changes", Node::list(changes)))
                                       .toUtf8());
    QFile::remove(formerPathOf(address));
}

bool EditFiles::isNewer(const PageAddress &address) const
{
    bool newer = false;
    problemIn([&] { newer = partOf(parseFile(pathOf(address)), "version").text.toInt() > formatVersion; });
    return newer;
}

QString EditFiles::setAside(const PageAddress &address) const
{
    const QString path = QFileInfo::exists(pathOf(address)) ? pathOf(address) : formerPathOf(address);
    QString aside = path + ".old";
    while (QFileInfo::exists(aside))
        aside += ".old";
    QFile::rename(path, aside);
    return aside;
}

QStringList EditFiles::editedPages(const QString &lesson, const QStringList &seen) const
{
    QStringList pages;
    for (const QFileInfo &file : m_folder.entryInfoList(
             {QFileInfo(pathOf({lesson})).fileName().section(u'-', 0, 0) + "-*.yaml"}, QDir::Files))
        problemIn([&] { pages << partOf(parseFile(file.filePath()), "page").text; });
    for (const QString &page : seen)
        if (QFileInfo::exists(formerPathOf({lesson, page})) && !pages.contains(page))
            pages << page;
    return pages;
}

} // namespace zstep
