#include "SceneChanges.h"

#include "CommandChanges.h"
#include "Limits.h"
#include "SceneFile.h"
#include "SceneKeys.h"

namespace zstep {
namespace {

using Triangle = std::array<std::uint32_t, 3>;

Node aboutMesh(const Mesh &mesh)
{
    return Node::map().set("mesh", identifier().write(mesh.name));
}

Node writeWhole(const Mesh &mesh)
{
    return meshes().write({mesh}).items.front();
}

/// Only listed vertices are ever stored, so that applying a change opens no file.
Mesh readWhole(const std::string &name, const Node &node)
{
    std::vector<Mesh> read;
    meshes().read(Node::map().set(QString::fromStdString(name), node), read);
    if (read.empty() || !read.front().geometry)
        node.fail({});
    return read.front();
}

void addGeometryChanges(Changes &changes, const Geometry &from, const Mesh &mesh)
{
    const Geometry &to = *mesh.geometry;
    const auto count = [](std::size_t number) { return writeNumber(static_cast<double>(number)); };
    Changes found;
    Geometry reached = from;
    for (std::size_t corner = 0; corner < std::min(from.positions.size(), to.positions.size()); ++corner) {
        if (std::exchange(reached.positions[corner], to.positions[corner]) != to.positions[corner])
            found.push_back(aboutMesh(mesh)
                                .set("corner", count(corner))
                                .set("of", count(from.positions.size()))
                                .set("from", vector3().write(from.positions[corner]))
                                .set("to", vector3().write(to.positions[corner])));
    }
    reached.triangles.clear();
    for (const Triangle &triangle : from.triangles) {
        if (reached.triangles.size() < to.triangles.size() &&
            to.triangles[reached.triangles.size()] == triangle)
            reached.triangles.push_back(triangle);
        else
            found.push_back(aboutMesh(mesh).set(
                "without", Node::list({count(triangle[0]), count(triangle[1]), count(triangle[2])})));
    }
    if (reached != to)
        found = {aboutMesh(mesh).set("geometry", writeWhole(mesh))};
    changes.insert(changes.end(), found.begin(), found.end());
}

/// A corner is found by where it was or else, in a mesh that has as many as before, by its number.
void moveCorner(const Node &change, Geometry &geometry)
{
    int corner = 0;
    glm::dvec3 from;
    glm::dvec3 to;
    integer(0, limits::vertices).read(partOf(change, "corner"), corner);
    vector3().read(partOf(change, "from"), from);
    vector3().read(partOf(change, "to"), to);
    auto &positions = geometry.positions;
    const bool asMany =
        readNumber(partOf(change, "of"), 0, limits::vertices) == static_cast<double>(positions.size());
    if (std::ranges::count(positions, from) == 1)
        corner = static_cast<int>(std::ranges::find(positions, from) - positions.begin());
    else if (corner >= std::ssize(positions) || (!asMany && positions[corner] != from))
        change.fail({});
    for (int axis = 0; axis < 3; ++axis)
        if (to[axis] != from[axis])
            positions[corner][axis] = to[axis];
}

void removeTriangle(const Node &change, Geometry &geometry)
{
    std::array<int, 3> corners{};
    tupleOf<3>(integer(0, limits::vertices)).read(partOf(change, "without"), corners);
    const auto found = std::ranges::find_if(geometry.triangles, [&](const Triangle &each) {
        return std::ranges::equal(each, corners, std::cmp_equal<std::uint32_t, int>);
    });
    if (found == geometry.triangles.end())
        change.fail({});
    geometry.triangles.erase(found);
}

class Patcher
{
public:
    explicit Patcher(const Scene &scene) : m_scene(scene), m_commands(scene.commands) {}

    /// Throws BadInput if the change does not fit.
    void apply(const Node &change)
    {
        const Node *record = change.find("in");
        if (const Node *mesh = change.find("mesh"))
            applyToMesh(change, mesh->text.toStdString());
        else if (!record)
            m_commands.apply(change);
        else if (record->is("canvas"))
            applyKeyChange(change, canvasKeys(), m_scene.canvas);
        else if (record->is("sort"))
            applyKeyChange(change, sortKeys(), m_scene.sort);
        else if (record->is("camera") && m_scene.camera)
            applyKeyChange(change, cameraKeys(), *m_scene.camera);
        else
            change.fail({});
    }

    /// A removed mesh stays if the lesson has since come to draw it again.
    Scene finish()
    {
        m_scene.commands = m_commands.commands();
        for (const Command &command : m_scene.commands)
            if (const auto *draw = std::get_if<Draw>(&command))
                std::erase(m_removed, draw->mesh);
        std::erase_if(m_scene.meshes,
                      [&](const Mesh &mesh) { return std::ranges::contains(m_removed, mesh.name); });
        return std::move(m_scene);
    }

private:
    void applyToMesh(const Node &change, const std::string &name)
    {
        if (change.find("remove"))
            return m_removed.push_back(name);
        if (const Node *added = change.find("add"))
            return add(readWhole(name, *added));
        Mesh *mesh = m_scene.findMesh(name);
        if (!mesh || (!change.find("key") && !mesh->recipe.listsVertices()))
            change.fail({});
        if (change.find("key"))
            return applyKeyChange(change, lookKeys(), *mesh);
        if (const Node *whole = change.find("geometry")) {
            mesh->geometry = readWhole(name, *whole).geometry;
            return;
        }
        Geometry geometry = *mesh->geometry;
        (change.find("corner") ? moveCorner : removeTriangle)(change, geometry);
        mesh->geometry = std::make_shared<const Geometry>(std::move(geometry));
    }

    void add(Mesh mesh)
    {
        const std::string wanted = mesh.name;
        for (int number = 2; m_scene.findMesh(mesh.name); ++number)
            mesh.name = wanted + '-' + std::to_string(number);
        m_commands.rename(wanted, mesh.name);
        m_scene.meshes.push_back(std::move(mesh));
    }

    Scene m_scene;
    CommandPatcher m_commands;
    std::vector<std::string> m_removed;
};

/// Applies the chosen changes, and takes those that do not fit off the choice.
Scene patched(const Scene &scene, const Changes &changes, std::vector<bool> &chosen)
{
    Patcher patcher(scene);
    for (std::size_t i = 0; i < changes.size(); ++i)
        chosen[i] = chosen[i] && !problemIn([&] { patcher.apply(changes[i]); });
    return patcher.finish();
}

} // namespace

Changes changesBetween(const Scene &from, const Scene &to)
{
    Changes changes;
    const auto in = [](const char *record) { return Node::map().set("in", Node::scalar(record)); };
    addKeyChanges(changes, in("canvas"), canvasKeys(), from.canvas, to.canvas);
    addKeyChanges(changes, in("sort"), sortKeys(), from.sort, to.sort);
    if (from.camera && to.camera)
        addKeyChanges(changes, in("camera"), cameraKeys(), *from.camera, *to.camera);

    for (const Mesh &mesh : from.meshes)
        if (!to.findMesh(mesh.name))
            changes.push_back(aboutMesh(mesh).set("remove", Node::scalar("true")));
    for (const Mesh &mesh : to.meshes) {
        const Mesh *before = from.findMesh(mesh.name);
        if (!before) {
            changes.push_back(aboutMesh(mesh).set("add", writeWhole(mesh)));
            continue;
        }
        addKeyChanges(changes, aboutMesh(mesh), lookKeys(), *before, mesh);
        if (before->geometry != mesh.geometry && before->recipe.listsVertices() &&
            mesh.recipe.listsVertices())
            addGeometryChanges(changes, *before->geometry, mesh);
    }
    addCommandChanges(changes, from.commands, to.commands);
    return changes;
}

Changed withChanges(const Scene &scene, const Changes &changes)
{
    std::vector<bool> chosen(changes.size(), true);
    Changed changed{patched(scene, changes, chosen)};
    if (findFault(changed.scene)) {
        // Take as many as leave the scene fit to draw. One may need another that comes after it.
        changed.scene = scene;
        chosen.assign(changes.size(), false);
        for (std::vector<bool> before; std::exchange(before, chosen) != chosen;) {
            for (std::size_t i = 0; i < changes.size(); ++i) {
                std::vector<bool> more = chosen;
                more[i] = true;
                if (Scene trial = patched(scene, changes, more); more[i] && !findFault(trial)) {
                    changed.scene = std::move(trial);
                    chosen[i] = true;
                }
            }
        }
    }
    for (std::size_t i = 0; i < changes.size(); ++i)
        if (!chosen[i])
            changed.misfits.push_back(changes[i]);
    return changed;
}

ChangeSubject subjectOf(const Node &change)
{
    ChangeSubject subject;
    if (const Node *mesh = change.find("mesh"))
        subject.mesh = mesh->text;
    else if (const Node *record = change.find("in"))
        subject.keywords << record->text;
    else
        problemIn([&] {
            Command about;
            command().read(commandIn(change), about);
            if (const auto *draw = std::get_if<Draw>(&about))
                subject.mesh = QString::fromStdString(draw->mesh);
            else
                subject.keywords << commandIn(change).keys.front().text;
        });
    for (const char *key : {"key", "state"})
        if (const Node *named = change.find(key))
            subject.keywords << named->text;
    return subject;
}

} // namespace zstep
