// A named piece of geometry with its colour, and a record of where it came from.
#pragma once

#include "Shapes.h"

#include <memory>
#include <optional>
#include <string>

namespace zstep {

/// Formulas for a surface. Without `x` and `z` it is the height field y = f(x, z), whose ranges are u and v.
struct Formulas {
    std::string x;
    std::string y;
    std::string z;
    std::array<double, 2> u{0, 1};
    std::array<double, 2> v{0, 1};
    bool operator==(const Formulas &) const = default;
};

/// How geometry was made, so that a saved scene can say the same instead of listing every vertex.
struct Recipe {
    std::string file; ///< An absolute path in UTF-8.
    std::optional<Shape> shape;
    std::optional<Formulas> surface;
    std::optional<Samples> samples;
    Topology topology = Topology::Triangles;
    double tube = 0.3;

    bool listsVertices() const { return file.empty() && !shape && !surface; }
    bool operator==(const Recipe &) const = default;
};

/// Automatic is Gouraud where the geometry has normals, and flat where it has none.
enum class Shading { Automatic, Flat, Gouraud, Unlit };

struct Mesh {
    std::string name;
    std::shared_ptr<const Geometry> geometry;
    Color color{1, 1, 1, 1}; ///< Multiplies the geometry's own colours, if it has any.
    Shading shading = Shading::Automatic;
    Recipe recipe;

    /// A colour that stands for the whole mesh.
    Color typicalColor() const { return geometry->colors.empty() ? color : color * geometry->colors.front(); }

    bool operator==(const Mesh &other) const
    {
        return name == other.name && color == other.color && shading == other.shading &&
               recipe == other.recipe && (geometry == other.geometry || *geometry == *other.geometry);
    }
};

} // namespace zstep
