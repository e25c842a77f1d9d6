// A glTF 2 scene, in its rest pose, as one piece of geometry.
#include "Model.h"

#include "GltfFile.h"
#include "Limits.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace zstep {
namespace {

/// In the order of glTF's numbers for them.
enum class Mode { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

Mode modeOf(const QJsonValue &primitive)
{
    return primitive["mode"].isUndefined()
               ? Mode::Triangles
               : static_cast<Mode>(GltfFile::index(primitive["mode"].toDouble(-1), 7));
}

/// A vector or a matrix, which has as many numbers as `otherwise`.
template <typename T>
T numbersIn(const QJsonValue &value, T otherwise)
{
    const QJsonArray numbers = value.toArray();
    if (!value.isUndefined() && numbers.size() != sizeof(T) / sizeof(double))
        GltfFile::failDamaged(Messages::tr("a list of numbers has the wrong length"));
    for (qsizetype i = 0; i < numbers.size(); ++i)
        glm::value_ptr(otherwise)[i] = numbers[i].toDouble(std::nan(""));
    return otherwise;
}

glm::dmat4 localTransform(const QJsonValue &node)
{
    const glm::dvec4 turn = numbersIn(node["rotation"], glm::dvec4(0, 0, 0, 1));
    return numbersIn(node["matrix"],
                     glm::translate(glm::dmat4(1), numbersIn(node["translation"], glm::dvec3(0))) *
                         glm::mat4_cast(glm::dquat(turn.w, turn.x, turn.y, turn.z)) *
                         glm::scale(glm::dmat4(1), numbersIn(node["scale"], glm::dvec3(1))));
}

class Builder
{
public:
    Builder(const QString &path, Loading &loading) : m_file(path, loading), m_cancel(loading.cancel) {}

    Model build()
    {
        noteExtensions();
        placeNodes();
        const std::vector<QJsonValue> nodes = nodesWithMeshes();
        for (const QJsonValue &node : nodes)
            forEachPrimitive(node, &Builder::countTowardsLimits);
        for (const QJsonValue &node : nodes)
            forEachPrimitive(node, &Builder::add);

        note(Feature::Animations, !m_file.list("animations").isEmpty());
        note(Feature::Cameras, !m_file.list("cameras").isEmpty());
        note(Feature::OtherScenes, m_file.list("scenes").size() > 1);
        note(Feature::SomeNormals, m_lacksNormals && m_hasNormals);
        if (m_lacksNormals)
            m_geometry.normals.clear();
        return std::move(m_model);
    }

private:
    void note(Feature feature, bool has)
    {
        if (has)
            m_model.leftOut.insert(feature);
    }

    /// Those that change only how a surface is textured or lit do not stop the model from being read.
    void noteExtensions()
    {
        const QJsonArray required = m_file.list("extensionsRequired");
        for (const QJsonValue extension : QJsonArray::fromVariantList(
                 required.toVariantList() + m_file.list("extensionsUsed").toVariantList())) {
            const QString name = extension.toString().left(80);
            if (name == u"KHR_lights_punctual")
                note(Feature::Lights, true);
            else if (name.contains(u"_texture"))
                note(Feature::Textures, true);
            else if (name == u"KHR_mesh_quantization")
                continue;
            else if (name.startsWith(u"KHR_materials_") || !required.contains(extension))
                m_model.unknown.insert(name);
            else
                throw BadInput(Messages::tr("The model needs the glTF extension %1, which is not supported. "
                                            "Export it without that extension.")
                                   .arg(name));
        }
    }

    /// Visits these nodes and all below them, parents first, with each one's transform.
    void walk(const QJsonArray &roots,
              const std::function<void(std::uint32_t, const QJsonValue &, const glm::dmat4 &)> &visit) const
    {
        const QJsonArray nodes = m_file.list("nodes");
        std::vector<std::pair<std::uint32_t, glm::dmat4>> pending;
        const auto queue = [&](const QJsonArray &numbers, const glm::dmat4 &parent) {
            for (qsizetype i = numbers.size() - 1; i >= 0; --i)
                pending.emplace_back(GltfFile::index(numbers[i].toDouble(-1), nodes.size()), parent);
        };
        queue(roots, glm::dmat4(1));
        for (std::vector<bool> visited(nodes.size()); !pending.empty();) {
            m_cancel.check();
            const auto [number, parent] = pending.back();
            pending.pop_back();
            if (visited[number])
                GltfFile::failDamaged(Messages::tr("a node has two parents, or is its own ancestor"));
            visited[number] = true;
            const glm::dmat4 transform = parent * localTransform(nodes[number]);
            visit(number, nodes[number], transform);
            queue(nodes[number]["children"].toArray(), transform);
        }
    }

    QJsonArray parentless() const
    {
        const QJsonArray nodes = m_file.list("nodes");
        std::vector<bool> isChild(nodes.size());
        for (const QJsonValue node : nodes)
            for (const QJsonValue child : node["children"].toArray())
                isChild[GltfFile::index(child.toDouble(-1), nodes.size())] = true;
        QJsonArray roots;
        for (qsizetype node = 0; node < nodes.size(); ++node)
            if (!isChild[node])
                roots << node;
        return roots;
    }

    /// A skin's joints may lie outside the scene that is shown.
    void placeNodes()
    {
        m_transforms.assign(m_file.list("nodes").size(), glm::dmat4(1));
        if (!m_file.list("skins").isEmpty())
            walk(parentless(), [&](std::uint32_t number, const QJsonValue &, const glm::dmat4 &transform) {
                m_transforms[number] = transform;
            });
    }

    /// Each is given its own number, under the key "number".
    std::vector<QJsonValue> nodesWithMeshes()
    {
        std::vector<QJsonValue> found;
        walk(m_file.list("scenes").isEmpty()
                 ? parentless()
                 : m_file.item("scenes", m_file.root()["scene"].toInt())["nodes"].toArray(),
             [&](std::uint32_t number, const QJsonValue &node, const glm::dmat4 &transform) {
                 m_transforms[number] = transform;
                 if (QJsonObject numbered = node.toObject(); numbered.contains("mesh")) {
                     numbered["number"] = qint64{number};
                     found.emplace_back(numbered);
                 }
             });
        return found;
    }

    void forEachPrimitive(const QJsonValue &node,
                          void (Builder::*visit)(const QJsonValue &, const QJsonValue &))
    {
        for (const QJsonValue primitive : m_file.item("meshes", node["mesh"])["primitives"].toArray()) {
            m_cancel.check();
            (this->*visit)(node, primitive);
        }
    }

    /// From the accessors' counts alone, so that a refusal is quick.
    void countTowardsLimits(const QJsonValue &, const QJsonValue &primitive)
    {
        const std::size_t vertices = m_file.countOf(primitive["attributes"]["POSITION"]);
        const std::size_t corners =
            primitive["indices"].isUndefined() ? vertices : m_file.countOf(primitive["indices"]);
        const Mode mode = modeOf(primitive);
        m_vertices += vertices;
        m_primitives += std::max<std::size_t>(corners / (mode == Mode::Triangles ? 3
                                                         : mode == Mode::Lines   ? 2
                                                                                 : 1),
                                              1);
        if (m_vertices > limits::vertices || m_primitives > limits::primitives)
            failModelTooLarge();
    }

    /// An attribute, with the morph targets mixed in at the weights that they start with.
    Values attribute(const QJsonValue &node, const QJsonValue &primitive, const QString &name)
    {
        Values values = m_file.read(primitive["attributes"][name]);
        const QJsonValue weights =
            node["weights"].isArray() ? node["weights"] : m_file.item("meshes", node["mesh"])["weights"];
        for (qsizetype number = 0; const QJsonValue target : primitive["targets"].toArray()) {
            note(Feature::Morphs, true);
            const double weight = weights[number++].toDouble();
            const Values moves = weight == 0 ? Values{} : m_file.read(target[name]);
            for (std::size_t i = 0;
                 moves.numbers.size() == values.numbers.size() && i < values.numbers.size(); ++i)
                values.numbers[i] += weight * moves.numbers[i];
        }
        return values;
    }

    /// What places each vertex: its joints if it has any, and then the node's own transform does not count.
    std::function<glm::dmat4(std::size_t)> placing(const QJsonValue &node, const QJsonValue &primitive)
    {
        std::vector<std::pair<Values, Values>> sets;
        for (int set = 0; !node["skin"].isUndefined() &&
                          primitive["attributes"]["JOINTS_" + QString::number(set)].isDouble();
             ++set)
            sets.emplace_back(m_file.read(primitive["attributes"]["JOINTS_" + QString::number(set)]),
                              m_file.read(primitive["attributes"]["WEIGHTS_" + QString::number(set)]));
        if (sets.empty())
            return [own = m_transforms[node["number"].toInt()]](std::size_t) { return own; };

        const QJsonValue skin = m_file.item("skins", node["skin"]);
        const Values binds = m_file.read(skin["inverseBindMatrices"]);
        std::vector<glm::dmat4> joints;
        for (const QJsonValue joint : skin["joints"].toArray()) {
            glm::dmat4 bind(1);
            for (int part = 0; binds.count() > 0 && part < 16; ++part)
                glm::value_ptr(bind)[part] = binds.at(joints.size(), part);
            joints.push_back(m_transforms[GltfFile::index(joint.toDouble(-1), m_transforms.size())] * bind);
        }
        return [sets = std::move(sets), joints = std::move(joints)](std::size_t vertex) {
            glm::dmat4 sum(0);
            for (const auto &[numbers, weights] : sets)
                for (std::size_t part = 0; part < numbers.width; ++part)
                    if (const double weight = weights.at(vertex, part); weight != 0)
                        sum += joints[GltfFile::index(numbers.at(vertex, part), joints.size())] * weight;
            return sum[3][3] == 0 ? glm::dmat4(1) : sum / sum[3][3];
        };
    }

    void noteMaterial(const QJsonValue &material)
    {
        const QJsonValue surface = material["pbrMetallicRoughness"];
        for (const QString &key : material.toObject().keys() + surface.toObject().keys())
            note(Feature::Textures, key.endsWith(u"Texture"));
        note(Feature::Glow, numbersIn(material["emissiveFactor"], glm::dvec3(0)) != glm::dvec3(0));
        note(Feature::Shine,
             surface["roughnessFactor"].toDouble(1) < 1 || surface["metallicFactor"].toDouble() > 0);
    }

    void add(const QJsonValue &node, const QJsonValue &primitive)
    {
        const Values positions = attribute(node, primitive, "POSITION");
        const Values normals = attribute(node, primitive, "NORMAL");
        const Values colors = attribute(node, primitive, "COLOR_0");
        const QJsonValue material = primitive["material"].isUndefined()
                                        ? QJsonValue()
                                        : m_file.item("materials", primitive["material"]);
        const glm::dvec4 factor =
            numbersIn(material["pbrMetallicRoughness"]["baseColorFactor"], glm::dvec4(1));
        const QString alphaMode = material["alphaMode"].toString();
        const bool hasAlpha = alphaMode == u"BLEND" || alphaMode == u"MASK";
        noteMaterial(material);
        if (positions.count() == 0)
            return;

        // glTF's colours are linear, and a screen's are not.
        const auto colorOf = [&](std::size_t i) {
            const glm::dvec4 linear =
                colors.count() == 0
                    ? factor
                    : factor * glm::dvec4(colors.triple(i), colors.width == 4 ? colors.at(i, 3) : 1);
            return Color(glm::convertLinearToSRGB(glm::dvec3(linear), 2.4), hasAlpha ? linear.a : 1);
        };
        const Color common = material.isNull() ? modelGrey : colorOf(0);
        const auto first = static_cast<std::uint32_t>(m_geometry.positions.size());
        const auto transformOf = placing(node, primitive);
        for (std::size_t i = 0; i < positions.count(); ++i) {
            m_cancel.check();
            const glm::dmat4 transform = transformOf(i);
            m_geometry.positions.emplace_back(transform * glm::dvec4(positions.triple(i), 1));
            m_geometry.normals.emplace_back(
                normals.count() > 0 ? unit(glm::inverseTranspose(glm::dmat3(transform)) * normals.triple(i))
                                    : glm::dvec3(0));
            m_geometry.colors.push_back(colors.count() > 0 ? colorOf(i) : common);
        }

        std::vector<std::uint32_t> vertices(positions.count());
        std::iota(vertices.begin(), vertices.end(), first);
        if (!primitive["indices"].isUndefined()) {
            const Values indices = m_file.read(primitive["indices"]);
            vertices.resize(indices.numbers.size());
            std::ranges::transform(indices.numbers, vertices.begin(), [&](double index) {
                return first + GltfFile::index(index, positions.count());
            });
        }
        const Mode mode = modeOf(primitive);
        (normals.count() > 0 ? m_hasNormals : m_lacksNormals) |= mode >= Mode::Triangles;
        m_cutOff = alphaMode == u"MASK" ? static_cast<float>(material["alphaCutoff"].toDouble(0.5))
                                        : -std::numeric_limits<float>::infinity();
        join(vertices, mode, glm::determinant(transformOf(0)) < 0);
        for (std::size_t i = first; alphaMode == u"MASK" && i < m_geometry.colors.size(); ++i)
            m_geometry.colors[i].a = 1;
    }

    bool shows(std::uint32_t vertex) const { return !(m_geometry.colors[vertex].a < m_cutOff); }

    /// A new vertex, where the alpha between these two crosses the cut-off.
    std::uint32_t crossing(std::uint32_t from, std::uint32_t to)
    {
        if (++m_vertices > limits::vertices || ++m_primitives > limits::primitives)
            failModelTooLarge();
        const float share =
            (m_cutOff - m_geometry.colors[from].a) / (m_geometry.colors[to].a - m_geometry.colors[from].a);
        const auto addMix = [&](auto &values) {
            values.push_back(glm::mix(values[from], values[to], share));
        };
        addMix(m_geometry.positions);
        addMix(m_geometry.normals);
        addMix(m_geometry.colors);
        return static_cast<std::uint32_t>(m_geometry.positions.size() - 1);
    }

    /// A mask is all or nothing, so it cuts a triangle as a clip plane would. One that it takes whole keeps
    /// its number, with no area.
    void addTriangle(const std::array<std::uint32_t, 3> &corners)
    {
        std::array<std::uint32_t, 4> kept{corners[0], corners[0], corners[0]};
        std::size_t count = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t from = corners[i];
            const std::uint32_t to = corners[(i + 1) % 3];
            if (shows(from))
                kept[count++] = from;
            if (shows(from) != shows(to))
                kept[count++] = shows(from) ? crossing(from, to) : crossing(to, from);
        }
        m_geometry.triangles.push_back({kept[0], kept[1], kept[2]});
        if (count == 4)
            m_geometry.triangles.push_back({kept[0], kept[2], kept[3]});
    }

    void addLine(std::uint32_t from, std::uint32_t to)
    {
        if (shows(from) || shows(to))
            m_geometry.lines.push_back(
                {shows(from) ? from : crossing(to, from), shows(to) ? to : crossing(from, to)});
    }

    /// In glTF a mirroring transform does not turn faces inside out, so their winding is put back.
    void join(const std::vector<std::uint32_t> &v, Mode mode, bool mirrored)
    {
        const auto triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            addTriangle(mirrored ? std::array{a, c, b} : std::array{a, b, c});
        };
        for (std::size_t i = 0; i < v.size(); ++i) {
            if (mode == Mode::Points && shows(v[i]))
                m_geometry.points.push_back(v[i]);
            else if ((mode == Mode::Lines && i % 2 == 1) || (mode == Mode::LineStrip && i >= 1))
                addLine(v[i - 1], v[i]);
            else if (mode == Mode::LineLoop)
                addLine(v[i], v[(i + 1) % v.size()]);
            else if (mode == Mode::Triangles && i % 3 == 2)
                triangle(v[i - 2], v[i - 1], v[i]);
            else if (mode == Mode::TriangleStrip && i >= 2)
                triangle(v[i - 2], v[i - 1 + i % 2], v[i - i % 2]);
            else if (mode == Mode::TriangleFan && i >= 2)
                triangle(v[i - 1], v[i], v[0]);
        }
    }

    GltfFile m_file;
    Cancel m_cancel;
    Model m_model;
    Geometry &m_geometry = m_model.geometry;
    std::vector<glm::dmat4> m_transforms; ///< Of each node.
    float m_cutOff = 0;                   ///< The least alpha that shows, in the primitive being added.
    bool m_hasNormals = false;
    bool m_lacksNormals = false;
    std::uint64_t m_vertices = 0;
    std::uint64_t m_primitives = 0;
};

} // namespace

Model readGltf(const QString &path, Loading &loading)
{
    return Builder(path, loading).build();
}

} // namespace zstep
