#include "Controls.h"

#include "SceneKeys.h"

#include <QHash>

#include <glm/geometric.hpp>
#include <set>

namespace zstep {
namespace {

template <typename T>
QStringList keysChanged(const Table<T> &table, const T &from, const T &to, const QString &prefix = {})
{
    QStringList names;
    for (const Node &key : table.write(to, from).keys)
        names << prefix + key.text;
    return names;
}

/// A scene's clears, draws and presents, each under a name that stays with it when they are reordered.
struct Work {
    QStringList names;
    std::vector<Command> commands; ///< A draw has here its whole state as its own.

    /// For each state, every value that a command gives it, whatever their order.
    QHash<QString, std::multiset<QString>> assignments;

    void noteAssignments(const StateChange &change, const QString &owner)
    {
        const Node written = stateChange().write(change);
        for (std::size_t i = 0; i < written.keys.size(); ++i)
            assignments[written.keys[i].text].insert(owner + toYaml(written.items[i]));
    }

    explicit Work(const Scene &scene)
    {
        const auto states = scene.statesIn(0);
        QHash<QString, int> seen;
        for (std::size_t index = 0; index < scene.commands.size(); ++index) {
            Command each = scene.commands[index];
            if (const auto *change = std::get_if<StateChange>(&each)) {
                noteAssignments(*change, {});
                continue;
            }
            QString name = std::holds_alternative<Clear>(each) ? "clear" : controls::present;
            if (auto *draw = std::get_if<Draw>(&each)) {
                name = "draw " + QString::fromStdString(draw->mesh);
                noteAssignments(draw->ownState, name);
                draw->ownState.values = draw->ownState.appliedTo(states[index]);
            }
            names << name + u' ' + QString::number(++seen[name]);
            commands.push_back(each);
        }
    }
};

bool isResized(const glm::dvec3 &from, const glm::dvec3 &to)
{
    return glm::dot(from, to) > 0 && glm::distance(unit(from), unit(to)) < 1e-9;
}

QStringList commandControls(const Work &from, const Work &to)
{
    QStringList used;
    for (const QString &name : from.names + to.names)
        if (!from.names.contains(name) || !to.names.contains(name))
            used << (name.startsWith(controls::present) ? controls::present : controls::commands);

    qsizetype previous = -1;
    for (qsizetype i = 0; i < from.names.size(); ++i) {
        const qsizetype match = to.names.indexOf(from.names[i]);
        if (match < 0)
            continue;
        if (match < std::exchange(previous, match))
            used << controls::order;
        const Command &after = to.commands[match];
        if (const auto *clear = std::get_if<Clear>(&from.commands[i])) {
            used << keysChanged(clearKeys(), *clear, std::get<Clear>(after), controls::clearPrefix);
        } else if (const auto *draw = std::get_if<Draw>(&from.commands[i])) {
            Draw moved = std::get<Draw>(after);
            // A draw that is only moved past a state change meets another state, but nobody has set one.
            for (const QString &key : keysChanged(stateKeys(), draw->ownState.values,
                                                  std::exchange(moved.ownState, draw->ownState).values))
                used << (from.assignments.value(key) == to.assignments.value(key) ? controls::order : key);
            if (moved.scale != draw->scale && isResized(draw->scale, moved.scale)) {
                used << controls::size;
                moved.scale = draw->scale;
            }
            used << keysChanged(drawKeys(), *draw, moved);
        } else if (from.commands[i] != after) {
            used << controls::present;
        }
    }
    return used;
}

} // namespace

const QStringList &allControls()
{
    static const QStringList names = [] {
        QStringList all{controls::order,   controls::sort,     controls::color,
                        controls::alpha,   controls::shading,  controls::corners,
                        controls::present, controls::commands, controls::size};
        all << stateKeys().names() << canvasKeys().names() << cameraKeys().names() << drawKeys().names();
        for (const QString &key : clearKeys().names())
            all << controls::clearPrefix + key;
        all.removeAll("mesh");
        all.removeAll("set");
        return all;
    }();
    return names;
}

QStringList controlsUsed(const Scene &from, const Scene &to)
{
    QStringList used =
        keysChanged(canvasKeys(), from.canvas, to.canvas) + commandControls(Work(from), Work(to));
    used << keysChanged(cameraKeys(), from.camera.value_or(Camera()), to.camera.value_or(Camera()));
    if (from.sort != to.sort)
        used << controls::sort;
    for (const Mesh &before : from.meshes) {
        const Mesh *after = to.findMesh(before.name);
        if (!after)
            continue;
        if (glm::vec3(before.color) != glm::vec3(after->color))
            used << controls::color;
        if (before.color.a != after->color.a)
            used << controls::alpha;
        if (before.shading != after->shading)
            used << controls::shading;
        if (before.geometry != after->geometry && *before.geometry != *after->geometry)
            used << controls::corners;
    }
    used.removeDuplicates();
    return used;
}

bool permits(const QStringList &allowed, const QString &control)
{
    return allowed.contains(control) || (control == controls::size && allowed.contains("scale"));
}

} // namespace zstep
