// The keys of a mesh, which lists its vertices or says how to make them.
#include "SceneKeys.h"

#include "Limits.h"

#include <numeric>

namespace zstep {
namespace {

const Table<Formulas> &formulaKeys()
{
    static const Table<Formulas> table{
        {"x", &Formulas::x, identifier(), "A formula in u and v"},
        {"y", &Formulas::y, identifier(), "A formula in u and v or, if it stands alone, in x and z"},
        {"z", &Formulas::z, identifier(), "A formula in u and v"},
        {"u", &Formulas::u, tupleOf<2>(coordinate()), "The range of u, or of x in a height field"},
        {"v", &Formulas::v, tupleOf<2>(coordinate()), "The range of v, or of z in a height field"}};
    return table;
}

Codec<std::uint32_t> vertexNumber()
{
    const Codec<int> whole = integer(0, limits::vertices);
    return {whole.form,
            [whole](const Node &node, std::uint32_t &value) {
                int read = 0;
                whole.read(node, read);
                value = static_cast<std::uint32_t>(read);
            },
            [](const std::uint32_t &value) { return Node::scalar(QString::number(value)); }};
}

/// Indices come in brackets, one primitive to each, or all in one flat list.
template <std::size_t corners>
Codec<std::vector<std::array<std::uint32_t, corners>>> indexList()
{
    auto codec = listOf(tupleOf<corners>(vertexNumber()));
    codec.form = {.kind = Form::Kind::Either, .parts = {codec.form, listOf(vertexNumber()).form}};
    codec.read = [read = codec.read](const Node &node, auto &primitives) {
        if (!node.isList() || node.items.empty() || !node.items.front().isScalar())
            return read(node, primitives);
        Node grouped = Node::list();
        for (std::size_t i = 0; i < node.items.size(); ++i) {
            if (i % corners == 0)
                grouped.items.push_back({Node::Kind::List, node.items[i].mark});
            grouped.items.back().items.push_back(node.items[i]);
        }
        read(grouped, primitives);
    };
    return codec;
}

/// A key for part of the listed geometry. Geometry is shared, so changing it makes a copy.
template <typename T>
Codec<Mesh> listed(std::vector<T> Geometry::*member, const Codec<std::vector<T>> &codec)
{
    return {codec.form,
            [member, read = codec.read](const Node &node, Mesh &mesh) {
                auto geometry =
                    mesh.geometry ? std::make_shared<Geometry>(*mesh.geometry) : std::make_shared<Geometry>();
                read(node, (*geometry).*member);
                mesh.geometry = std::move(geometry);
            },
            [member, write = codec.write](const Mesh &mesh) {
                return write(mesh.geometry && mesh.recipe.listsVertices() ? (*mesh.geometry).*member
                                                                          : std::vector<T>());
            }};
}

template <typename T>
auto ofRecipe(T Recipe::*member)
{
    return [member](auto &mesh) -> auto & { return mesh.recipe.*member; };
}

std::vector<std::array<std::uint32_t, 3>> consecutiveTriangles(std::size_t vertices)
{
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t first = 0; first + 2 < vertices; first += 3)
        triangles.push_back({first, first + 1, first + 2});
    return triangles;
}

void checkIndices(const Node &node, std::size_t vertices)
{
    if (node.isScalar() && readNumber(node, 0, limits::vertices) >= static_cast<double>(vertices))
        node.fail(Messages::tr("There is no vertex %1. This mesh has %n, counted from 0.", nullptr,
                               static_cast<int>(vertices))
                      .arg(node.text));
    for (const Node &item : node.items)
        checkIndices(item, vertices);
}

void finishListedMesh(const Node &node, Mesh &mesh)
{
    if (!mesh.geometry)
        node.fail(Messages::tr("This mesh needs one of: vertices, shape, surface, file."));
    const std::size_t vertices = mesh.geometry->positions.size();
    if (const std::size_t colors = mesh.geometry->colors.size(); colors > 0 && colors != vertices)
        node.find("colors")->fail(
            Messages::tr("Give one colour for each vertex: there are %1 colours and %2 vertices.")
                .arg(colors)
                .arg(vertices));

    bool indexed = false;
    for (const char *key : {"triangles", "lines", "points"}) {
        if (const Node *indices = node.find(key)) {
            checkIndices(*indices, vertices);
            indexed = true;
        }
    }
    if (indexed || !node.find("vertices"))
        return;
    if (vertices % 3 != 0)
        node.find("vertices")
            ->fail(Messages::tr("%n vertices do not make whole triangles. Give three for each, or add a list "
                                "of triangles, lines or points.",
                                nullptr, static_cast<int>(vertices)));
    Geometry geometry = *mesh.geometry;
    geometry.triangles = consecutiveTriangles(vertices);
    mesh.geometry = std::make_shared<const Geometry>(std::move(geometry));
}

void readMesh(const Node &node, Mesh &mesh)
{
    expectKeys(node, meshKeys().names());
    // Naming a source starts the geometry afresh.
    const Node *source = nullptr;
    for (const char *key : {"vertices", "shape", "surface", "file"}) {
        if (const Node *given = node.find(key)) {
            if (std::exchange(source, given))
                given->fail(Messages::tr("A mesh takes only one of: vertices, shape, surface, file."));
            mesh.recipe = {};
            mesh.geometry.reset();
        }
    }
    meshKeys().read(node, mesh);

    const bool isListed = mesh.recipe.listsVertices();
    const bool isSampled = mesh.recipe.shape || mesh.recipe.surface;
    for (const QString key : {"triangles", "lines", "points", "colors", "samples", "as", "tube"}) {
        const bool forSampled = key == u"samples" || key == u"as" || key == u"tube";
        if (const Node *given = node.find(key); given && (forSampled ? !isSampled : !isListed))
            given->fail(forSampled
                            ? Messages::tr("“%1” goes only with a shape or a surface. Remove it.").arg(key)
                            : Messages::tr("“%1” goes only with listed vertices. Remove it.").arg(key));
    }
    if (isListed)
        finishListedMesh(node, mesh);
    else
        mesh.geometry.reset();
}

Node writeMesh(const Mesh &mesh)
{
    Node node = meshKeys().write(mesh);
    const Geometry &geometry = *mesh.geometry;
    if (!mesh.recipe.listsVertices())
        return node;
    // Leave out the triangles where the reader would make the same ones, and never let it make others.
    const bool implied = geometry.positions.size() == 3 * geometry.primitiveCount() &&
                         geometry.triangles == consecutiveTriangles(geometry.positions.size());
    if (implied)
        node.remove("triangles");
    if (geometry.primitiveCount() == 0)
        node.set("vertices", listOf(vector3()).write(geometry.positions)).set("triangles", Node::list());
    return node;
}

} // namespace

const Table<Mesh> &meshKeys()
{
    static const Table<Mesh> table{
        {"vertices", listed(&Geometry::positions, listOf(vector3())), "Positions, each [x, y, z]"},
        {"triangles", listed(&Geometry::triangles, indexList<3>()),
         "Three vertex numbers for each triangle, from 0"},
        {"lines", listed(&Geometry::lines, indexList<2>()), "Two vertex numbers for each line"},
        {"points", listed(&Geometry::points, listOf(vertexNumber())), "A vertex number for each point"},
        {"colors", listed(&Geometry::colors, listOf(color())), "A colour for each vertex"},
        {"file", ofRecipe(&Recipe::file), identifier(), "An OBJ, glTF or GLB file, relative to the lesson"},
        {"shape", ofRecipe(&Recipe::shape), maybe(choice<Shape>({"cube", "sphere", "plane", "torus"})),
         "A built-in shape"},
        {"surface", ofRecipe(&Recipe::surface), maybe(requiring(formulaKeys().codec(), {"y"})),
         "A surface made from formulas"},
        {"samples", ofRecipe(&Recipe::samples), maybe(tupleOf<2>(integer(2, 100'000))),
         "How many samples along u and along v"},
        {"as", ofRecipe(&Recipe::topology), choice<Topology>({"triangles", "lines", "points"}),
         "How the samples are joined"},
        {"tube", ofRecipe(&Recipe::tube), number(0, 10),
         "The radius of a torus's tube; its ring has radius 1"},
        {"color", &Mesh::color, color(), QT_TRANSLATE_NOOP("Keys", "Colour")},
        {"shading", &Mesh::shading, choice<Shading>({"auto", "flat", "gouraud", "unlit"}),
         QT_TRANSLATE_NOOP("Keys", "Shading")}};
    return table;
}

const Table<Mesh> &lookKeys()
{
    const Codec<Mesh> opaque{color().form,
                             [](const Node &node, Mesh &mesh) {
                                 const float alpha = mesh.color.a;
                                 color().read(node, mesh.color);
                                 mesh.color.a = alpha;
                             },
                             [](const Mesh &mesh) { return color().write({glm::vec3(mesh.color), 1}); }};
    static const Table<Mesh> table{{"color", opaque, QT_TRANSLATE_NOOP("Keys", "Colour")},
                                   {"alpha", [](auto &mesh) -> auto & { return mesh.color.a; }, fraction(),
                                    QT_TRANSLATE_NOOP("Keys", "Alpha")},
                                   meshKeys().rows()[meshKeys().names().indexOf("shading")]};
    return table;
}

Codec<std::vector<Mesh>> meshes()
{
    Form mesh = meshKeys().form();
    mesh.optional = true;
    return {{.kind = Form::Kind::Dictionary, .parts = {mesh}},
            [](const Node &node, std::vector<Mesh> &all) {
                if (!node.isMap())
                    node.fail(Messages::tr("Give each mesh a name, as in “red: {vertices: …}”."));
                if (node.keys.size() > limits::commands)
                    node.fail(
                        Messages::tr("There are more than the limit of %1 meshes.").arg(limits::commands));
                for (std::size_t i = 0; i < node.keys.size(); ++i) {
                    const std::string name = node.keys[i].text.trimmed().toStdString();
                    auto found = std::ranges::find(all, name, &Mesh::name);
                    if (found == all.end())
                        found = all.insert(found, Mesh{.name = name});
                    if (node.items[i].is("none"))
                        all.erase(found);
                    else
                        readMesh(node.items[i], *found);
                }
            },
            [](const std::vector<Mesh> &all) {
                Node node = Node::map();
                for (const Mesh &each : all)
                    node.set(QString::fromStdString(each.name), writeMesh(each));
                return node;
            }};
}

} // namespace zstep
