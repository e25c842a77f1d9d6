// A small change to a scene, as data that can be worded and as a function that makes it.
#pragma once

#include "Frame.h"
#include "SceneFilm.h"

#include <functional>

namespace zstep {

/// A scene whose commands keep their ids as others are moved, added and removed, so that mends found one
/// after another can each be applied alone. A command's id starts out as its place.
class Variant
{
public:
    explicit Variant(Scene original);

    Scene scene;

    const std::vector<int> &ids() const { return m_ids; }
    int idAt(int place) const { return m_ids[place]; }
    /// -1 if it is not there.
    int placeOf(int id) const;
    /// Null if it is not there.
    template <typename Kind>
    Kind *find(int id)
    {
        return placeOf(id) < 0 ? nullptr : std::get_if<Kind>(&scene.commands[placeOf(id)]);
    }

    /// An id for a command that is yet to be inserted.
    int unusedId() const { return static_cast<int>(scene.commands.size()) + m_removed; }
    void insert(int place, int id, const Command &command);
    void remove(int id);
    /// Puts a command just before or after another. A draw keeps the state that it has in this frame.
    void move(int id, int anchor, bool after, int frame);
    /// Gives a draw these states, naming no more of them than it must.
    void restate(int id, const StateChange &change);

private:
    std::vector<int> m_ids;
    int m_removed = 0;
};

/// Tells a draw from the others of its frame.
struct DrawName {
    std::string mesh;
    int nth = 0; ///< Among the draws of its mesh, from 1. It is 0 for the only one.
    bool operator==(const DrawName &) const = default;
};
/// `ids` are those of a variant's commands, by which draws are counted as they were before any was moved.
DrawName nameOf(const Frame &frame, const DrawCall &draw, std::span<const int> ids = {});

enum class Remedy {
    Restate,      ///< `meshes` get `state`.
    MatchFunc,    ///< The depth function in `state`, and a clear to `value`.
    MatchPrepass, ///< The pre-pass of `meshes` gets the transform and the bias of its colour pass.
    ClearTo,
    AddDepthClear, ///< To `value`.
    AddColorClear,
    DropDepthClear,
    UnmaskClear, ///< `state` is set just before it.
    IgnoreMasks,
    DrawAfter,  ///< `anchor`.
    DrawBefore, ///< `anchor`.
    DrawBeforeClear,
    DrawOnTop, ///< Last, and with the depth test off.
    ClearFirst,
    PresentLast,
    PresentCopy,
    Sort,
    SortByHand, ///< No sorting, and `meshes` after `anchor`.
    Near,
    Far,
    Format,
    Reversed, ///< With floats.
    Shift,    ///< `meshes` move by `value` in z.
};

struct Mend {
    Remedy remedy = Remedy::Restate;
    std::function<void(Variant &)> apply;
    int command = -1; ///< The id of the one whose settings it is about; -1 is the scene itself.
    std::vector<DrawName> meshes;
    DrawName anchor;
    StateChange state;
    double value = 0;
    Sorting sort;
    DepthFormat format;
    bool lastResort = false; ///< It is sweeping enough to cover up other faults.

    /// Whether the true picture of the mended scene is another one.
    bool redefines() const
    {
        return state.appliedTo({.colorWrite = false}).colorWrite && remedy == Remedy::Restate;
    }
};

} // namespace zstep
