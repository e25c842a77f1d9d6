// Everything that decides a picture. A scene is a plain value, and cheap to copy because geometry is shared.
#pragma once

#include "Camera.h"
#include "Command.h"
#include "DepthFormat.h"
#include "Mesh.h"
#include "Pixel.h"

#include <string_view>

namespace zstep {

enum class Nearer { Smaller, Greater };

struct Canvas {
    int width = 16;
    int height = 12;
    DepthFormat format;
    Nearer nearer = Nearer::Smaller; ///< What z means in pixel space; a camera has its own convention.
    bool followView = false;         ///< The window resizes the canvas to fill its view.

    Region region() const { return {0, 0, width, height}; }
    bool operator==(const Canvas &) const = default;
};

/// Positional if it has a position, and otherwise directional.
struct Light {
    std::optional<glm::dvec3> position;
    glm::dvec3 direction{0, 0, -1}; ///< The way the light travels.
    Color color{1, 1, 1, 1};
    bool followCamera = false; ///< Position and direction are in view space.
    bool operator==(const Light &) const = default;
};

enum class SortUnit { None, Object, Triangle };
enum class SortOrder { FarToNear, NearToFar };

/// Reorders each run of draws between clears and presents, by the distance of their centres.
struct Sorting {
    SortUnit by = SortUnit::None;
    SortOrder order = SortOrder::FarToNear;
    bool opaqueFirst = false;

    bool active() const { return by != SortUnit::None || opaqueFirst; }
    bool operator==(const Sorting &) const = default;
};

/// The commands run once for each frame. Buffers and state carry over.
struct Animation {
    int frames = 1;
    int intervalMs = 20;
    bool operator==(const Animation &) const = default;
};

struct Scene {
    Canvas canvas;
    std::optional<Camera> camera; ///< None means pixel space.
    std::vector<Light> lights;
    double ambient = 0.2;
    std::vector<Mesh> meshes;
    std::vector<Command> commands;
    Sorting sort;
    Animation animation;

    const Mesh *findMesh(std::string_view name) const;
    Mesh *findMesh(std::string_view name);

    /// Whether depths are held to 0..1, as under every convention but distance and view z.
    bool clampsDepth() const;
    Nearer nearer() const;
    /// The depth of the far plane, which is the right value to clear to.
    double farDepth() const;
    Attachments attachments() const;

    bool doubleBuffered() const;
    bool usesStencil() const;
    /// Whether any draw has the depth test on, in any frame.
    bool usesDepth() const;
    /// The state in force as each command of this frame begins, and last the state at the frame's end.
    std::vector<RenderState> statesIn(int frame) const;

    bool operator==(const Scene &) const = default;
};

/// Clears to the far plane, then draws every mesh with a compare function that suits the depth convention.
std::vector<Command> defaultCommands(const Scene &scene);

/// The box around a mesh's vertices.
struct Bounds {
    glm::dvec3 low{0};
    glm::dvec3 high{0};

    static Bounds of(std::span<const glm::dvec3> positions);
    glm::dvec3 centre() const { return (low + high) / 2.0; }
    double radius() const;
};

} // namespace zstep
