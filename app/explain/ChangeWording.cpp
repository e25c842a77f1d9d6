#include "ChangeWording.h"

#include "Keywords.h"
#include "SceneKeys.h"
#include "Wording.h"

namespace zstep {
namespace {

/// A scene's commands but its state changes, each with the state that it runs under.
struct Deed {
    QString identity; ///< Its kind, its mesh, and its turn among those.
    const Command *command;
    RenderState state;
};

std::vector<Deed> deedsOf(const Scene &scene)
{
    // In the second frame, whatever the first has left switched on or off shows too.
    const std::vector<RenderState> states = scene.statesIn(std::min(scene.animation.frames - 1, 1));
    std::vector<Deed> deeds;
    QMap<QString, int> turns;
    for (std::size_t index = 0; index < scene.commands.size(); ++index) {
        const Command &each = scene.commands[index];
        const auto *draw = std::get_if<Draw>(&each);
        const QString kind = QString::number(each.index()) + (draw ? QString::fromStdString(draw->mesh) : "");
        if (!std::holds_alternative<StateChange>(each))
            deeds.push_back({kind + u' ' + QString::number(++turns[kind]), &each,
                             draw ? draw->ownState.appliedTo(states[index]) : states[index]});
    }
    return deeds;
}

class ChangeWriter
{
public:
    explicit ChangeWriter(const Lesson &lesson) : m_lesson(lesson) {}

    QString write(const Scene &from, const Scene &to)
    {
        compare(canvasKeys(), from.canvas, to.canvas);
        if (from.camera && to.camera)
            compare(cameraKeys(), *from.camera, *to.camera);
        if (from.sort != to.sort && !to.sort.active())
            add(Explain::tr("Switch sorting off."));
        else
            compare(sortKeys(), from.sort, to.sort);
        for (const Mesh &mesh : to.meshes) {
            if (const Mesh *old = from.findMesh(mesh.name)) {
                compare(lookKeys(), *old, mesh, m_lesson.nameOf(mesh.name));
                if (old->geometry != mesh.geometry && *old->geometry != *mesh.geometry)
                    add(Explain::tr("Change the shape of %1.").arg(m_lesson.nameOf(mesh.name)));
            }
        }
        compareDeeds(deedsOf(from), deedsOf(to));

        QStringList sentences;
        for (const auto &[pattern, subjects] : m_sentences)
            sentences << QString(pattern).replace(subjectMark, subjects.join(u", "));
        return sentences.join(u' ');
    }

private:
    static constexpr QChar subjectMark{QChar::ObjectReplacementCharacter};

    /// The same change to several draws is one sentence.
    void add(const QString &pattern, const QString &subject = {})
    {
        auto known = std::ranges::find(m_sentences, pattern, &std::pair<QString, QStringList>::first);
        if (known == m_sentences.end())
            known = m_sentences.emplace(known, pattern, QStringList());
        known->second << subject;
    }

    template <typename T>
    void compare(const Table<T> &table, const T &from, const T &to, const QString &subject = {})
    {
        for (const Key<T> &key : table.rows()) {
            const Node value = key.write(to);
            if (value == key.write(from) || key.form.key == u"mesh" || key.form.key == u"set")
                continue;
            const QString label = QCoreApplication::translate("Keys", key.form.help);
            const bool whole = subject.isEmpty();
            if (value.is("true"))
                add(whole ? Explain::tr("Switch “%1” on.").arg(label)
                          : Explain::tr("Switch “%1” on for %2.").arg(label, subjectMark),
                    subject);
            else if (value.is("false") || value.is("none") || value == Node::map())
                add(whole ? Explain::tr("Switch “%1” off.").arg(label)
                          : Explain::tr("Switch “%1” off for %2.").arg(label, subjectMark),
                    subject);
            else
                add(whole ? Explain::tr("Set “%1” to %2.").arg(label, valueText(value))
                          : Explain::tr("Set “%1” to %2 for %3.").arg(label, valueText(value), subjectMark),
                    subject);
        }
    }

    void compareClears(const Deed &before, const Deed &after)
    {
        const Clear from = std::get<Clear>(*before.command);
        const Clear to = std::get<Clear>(*after.command);
        if (to.color != from.color)
            add(to.color ? Explain::tr("Clear the colour to %1.").arg(colorNumbers(*to.color))
                         : Explain::tr("Do not clear the colour."));
        if (to.depth != from.depth)
            add(to.depth ? Explain::tr("Clear the depth to %1.").arg(decimal(*to.depth, 9))
                         : Explain::tr("Do not clear the depth."));
        compare(clearKeys(), {.stencil = from.stencil, .obeyMasks = from.obeyMasks},
                {.stencil = to.stencil, .obeyMasks = to.obeyMasks});
        if (to.obeyMasks)
            compare(stateKeys(),
                    {.depthWrite = before.state.depthWrite, .colorWrite = before.state.colorWrite},
                    {.depthWrite = after.state.depthWrite, .colorWrite = after.state.colorWrite},
                    Explain::tr("the clear"));
    }

    QString nameOf(const Deed &deed, const std::vector<Deed> &all) const
    {
        const auto *draw = std::get_if<Draw>(deed.command);
        if (!draw)
            return commandLine(m_lesson, *deed.command);
        const QString name = m_lesson.nameOf(draw->mesh);
        const bool again =
            std::ranges::contains(all, deed.identity.section(u' ', 0, -2) + " 2", &Deed::identity);
        return again ? Explain::tr("%1 (draw %2)").arg(name, deed.identity.section(u' ', -1)) : name;
    }

    void compareDeeds(const std::vector<Deed> &from, const std::vector<Deed> &to)
    {
        QStringList order;
        std::ptrdiff_t last = -1;
        bool reordered = false;
        for (const Deed &deed : to) {
            order << nameOf(deed, to);
            const auto old = std::ranges::find(from, deed.identity, &Deed::identity);
            const auto *draw = std::get_if<Draw>(deed.command);
            if (old == from.end()) {
                reordered = true;
                if (draw)
                    compare(stateKeys(), {}, deed.state, order.back());
                continue;
            }
            reordered = std::exchange(last, old - from.begin()) > old - from.begin() || reordered;
            if (draw) {
                compare(stateKeys(), old->state, deed.state, order.back());
                compare(drawKeys(), std::get<Draw>(*old->command), *draw, order.back());
            } else if (std::holds_alternative<Clear>(*deed.command)) {
                compareClears(*old, deed);
            } else if (*old->command != *deed.command) {
                add(std::get<Present>(*deed.command) == Present::Copy ? Explain::tr("Present by copying.")
                                                                      : Explain::tr("Present by swapping."));
            }
        }
        for (const Deed &deed : from)
            if (!std::ranges::contains(to, deed.identity, &Deed::identity))
                add(Explain::tr("Leave out “%1”.").arg(nameOf(deed, from)));
        // A first clear that has stayed first goes without saying.
        if (!to.empty() && !from.empty() && std::holds_alternative<Clear>(*to.front().command) &&
            to.front().identity == from.front().identity)
            order.removeFirst();
        if (reordered)
            m_sentences.emplace(m_sentences.begin(),
                                Explain::tr("Use this order: %1.").arg(order.join(u" → ")), QStringList());
    }

    const Lesson &m_lesson;
    std::vector<std::pair<QString, QStringList>> m_sentences;
};

} // namespace

QString changesText(const Lesson &lesson, const Scene &from, const Scene &to)
{
    return ChangeWriter(lesson).write(from, to);
}

} // namespace zstep
