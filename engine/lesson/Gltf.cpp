// glTF 2 and GLB, through tinygltf, which checks no index or offset.
#include "Model.h"

#include "Files.h"
#include "Limits.h"

#include <QDir>
#include <QtEndian>

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <numeric>
#include <ranges>

namespace zstep {
namespace {

[[noreturn]] void failDamaged(const QString &detail)
{
    throw BadInput(Messages::tr("This is not a valid glTF 2 file (%1).").arg(detail));
}

/// A model may name any path, and must not make geometry of a file that is no model's. Images are never
/// needed.
tinygltf::FsCallbacks bufferFilesOnly()
{
    return {[](const std::string &path, void *) {
                const QFileInfo file(QFileInfo(QString::fromStdString(path)).canonicalFilePath());
                return file.isFile() &&
                       QStringList{"bin", "glbin", "glbuf"}.contains(file.suffix(), Qt::CaseInsensitive);
            },
            [](const std::string &path, void *) { return path; },
            [](std::vector<unsigned char> *bytes, std::string *, const std::string &path, void *) {
                const QByteArray read = readFile(QString::fromStdString(path), largestModelFile);
                bytes->assign(read.begin(), read.end());
                return true;
            },
            nullptr, nullptr};
}

/// Extensions that change only how a surface is textured or lit make no difference here.
void checkExtensions(const std::vector<std::string> &required)
{
    for (const std::string &name : required)
        if (name.find("_texture") == std::string::npos && !name.starts_with("KHR_materials_") &&
            name != "KHR_mesh_quantization" && name != "KHR_lights_punctual")
            throw BadInput(Messages::tr("The model needs the glTF extension %1, which is not supported. "
                                        "Export it without that extension.")
                               .arg(QString::fromStdString(name)));
}

tinygltf::Model parse(const QString &path)
{
    const QByteArray bytes = readFile(path, largestModelFile);
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(bufferFilesOnly());
    loader.SetImageLoader([](tinygltf::Image *, int, std::string *, std::string *, int, int,
                             const unsigned char *, int, void *) { return true; },
                          nullptr);

    tinygltf::Model model;
    std::string error;
    std::string warning;
    const std::string folder = QFileInfo(path).absolutePath().toStdString();
    const auto size = static_cast<unsigned>(bytes.size());
    const bool binary = bytes.startsWith("glTF");
    const bool loaded =
        binary
            ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                          reinterpret_cast<const unsigned char *>(bytes.data()), size, folder)
            : loader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, folder);
    checkExtensions(model.extensionsRequired);
    if (model.asset.version.starts_with('1') || (binary && size > 4 && bytes[4] == 1))
        throw BadInput(Messages::tr("The glTF 1 format is not supported. Convert the model to glTF 2."));
    // Images are read after everything that zstep uses, so a bad one leaves the rest whole.
    const bool onlyAnImageFailed = error.find("image[") != std::string::npos && !model.meshes.empty();
    if (!loaded && !onlyAnImageFailed)
        failDamaged(QString::fromStdString(error).simplified().left(200));
    return model;
}

/// Reads accessors and walks the node tree. An index that is out of range throws std::out_of_range.
class Builder
{
public:
    explicit Builder(const tinygltf::Model &model) : m_model(model) {}

    Geometry build()
    {
        std::vector<std::pair<int, glm::dmat4>> pending;
        const auto queue = [&](const std::vector<int> &nodes, const glm::dmat4 &parent) {
            for (const int node : nodes | std::views::reverse)
                pending.emplace_back(node, parent);
        };
        queue(roots(), glm::dmat4(1));
        std::vector<std::pair<int, glm::dmat4>> placed;
        std::vector<bool> visited(m_model.nodes.size());
        while (!pending.empty()) {
            const auto [number, parent] = pending.back();
            pending.pop_back();
            const tinygltf::Node &node = m_model.nodes.at(number);
            if (visited[number])
                failDamaged(Messages::tr("a node has two parents, or is its own ancestor"));
            visited[number] = true;
            const glm::dmat4 transform = parent * localTransform(node);
            if (node.mesh >= 0) {
                for (const tinygltf::Primitive &primitive : m_model.meshes.at(node.mesh).primitives)
                    countTowardsLimits(primitive);
                placed.emplace_back(node.mesh, transform);
            }
            queue(node.children, transform);
        }
        for (const auto &[mesh, transform] : placed)
            for (const tinygltf::Primitive &primitive : m_model.meshes[mesh].primitives)
                add(primitive, transform);
        if (m_lacksNormals)
            m_geometry.normals.clear();
        return std::move(m_geometry);
    }

private:
    std::vector<int> roots() const
    {
        if (!m_model.scenes.empty())
            return m_model.scenes.at(std::max(m_model.defaultScene, 0)).nodes;
        std::vector<int> nodes(m_model.nodes.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        for (const tinygltf::Node &node : m_model.nodes)
            for (const int child : node.children)
                nodes.at(child) = -1;
        std::erase(nodes, -1);
        return nodes;
    }

    static glm::dmat4 localTransform(const tinygltf::Node &node)
    {
        if (node.matrix.size() == 16)
            return glm::make_mat4(node.matrix.data());
        glm::dmat4 matrix(1);
        if (node.translation.size() == 3)
            matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
        if (node.rotation.size() == 4)
            matrix *= glm::mat4_cast(
                glm::dquat(node.rotation[3], node.rotation[0], node.rotation[1], node.rotation[2]));
        return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
    }

    template <typename T>
    static double load(const unsigned char *bytes, bool normalized)
    {
        const double value = qFromLittleEndian<T>(bytes);
        return normalized && std::is_integral_v<T> ? std::max(value / std::numeric_limits<T>::max(), -1.0)
                                                   : value;
    }

    /// `count` items of `width` numbers each.
    std::vector<double> readView(int viewNumber, std::size_t offset, std::size_t count, std::size_t width,
                                 int type, bool normalized) const
    {
        static const std::map<int, double (*)(const unsigned char *, bool)> loaders{
            {TINYGLTF_COMPONENT_TYPE_BYTE, load<qint8>},
            {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, load<quint8>},
            {TINYGLTF_COMPONENT_TYPE_SHORT, load<qint16>},
            {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, load<quint16>},
            {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, load<quint32>},
            {TINYGLTF_COMPONENT_TYPE_FLOAT, load<float>}};
        const auto loader = loaders.at(type);
        const tinygltf::BufferView &view = m_model.bufferViews.at(viewNumber);
        const auto &bytes = m_model.buffers.at(view.buffer).data;
        const std::size_t size = tinygltf::GetComponentSizeInBytes(type);
        const std::size_t stride = view.byteStride > 0 ? view.byteStride : size * width;
        if (std::max({view.byteOffset, offset, count}) > bytes.size() ||
            (count > 0 && view.byteOffset + offset + (count - 1) * stride + size * width > bytes.size()))
            throw std::out_of_range("accessor");
        std::vector<double> values(count * width);
        for (std::size_t item = 0; item < count; ++item)
            for (std::size_t part = 0; part < width; ++part)
                values[item * width + part] =
                    loader(&bytes[view.byteOffset + offset + item * stride + part * size], normalized);
        return values;
    }

    struct Values {
        std::vector<double> numbers;
        std::size_t width = 1;

        std::size_t count() const { return numbers.size() / width; }
        glm::dvec3 triple(std::size_t item) const
        {
            return {numbers.at(item * width), numbers.at(item * width + 1), numbers.at(item * width + 2)};
        }
    };

    Values readAccessor(int number) const
    {
        const tinygltf::Accessor &accessor = m_model.accessors.at(number);
        const auto width =
            static_cast<std::size_t>(std::clamp(tinygltf::GetNumComponentsInType(accessor.type), 1, 4));
        if (accessor.count > 3 * limits::primitives)
            failModelTooLarge();
        Values values{accessor.bufferView < 0
                          ? std::vector<double>(accessor.count * width)
                          : readView(accessor.bufferView, accessor.byteOffset, accessor.count, width,
                                     accessor.componentType, accessor.normalized),
                      width};
        if (const auto &sparse = accessor.sparse; sparse.isSparse) {
            const auto items = readView(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count, 1,
                                        sparse.indices.componentType, false);
            const auto changes = readView(sparse.values.bufferView, sparse.values.byteOffset, sparse.count,
                                          width, accessor.componentType, accessor.normalized);
            for (std::size_t i = 0; i < changes.size(); ++i)
                values.numbers[checkedIndex(items[i / width], accessor.count) * width + i % width] =
                    changes[i];
        }
        return values;
    }

    static std::uint32_t checkedIndex(double index, std::size_t count)
    {
        if (!(index >= 0 && index < static_cast<double>(count)))
            throw std::out_of_range("index");
        return static_cast<std::uint32_t>(index);
    }

    /// Counts a primitive's vertices and parts from its accessors alone, so that a refusal is quick.
    void countTowardsLimits(const tinygltf::Primitive &primitive)
    {
        const auto positions = primitive.attributes.find("POSITION");
        const std::size_t vertices =
            positions == primitive.attributes.end() ? 0 : m_model.accessors.at(positions->second).count;
        const std::size_t corners =
            primitive.indices < 0 ? vertices : m_model.accessors.at(primitive.indices).count;
        const std::size_t cornersEach = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3
                                        : primitive.mode == TINYGLTF_MODE_LINE    ? 2
                                                                                  : 1;
        m_vertices += std::min<std::size_t>(vertices, limits::vertices + 1);
        m_primitives += std::clamp<std::size_t>(corners / cornersEach, 1, limits::primitives + 1);
        if (m_vertices > limits::vertices || m_primitives > limits::primitives)
            failModelTooLarge();
    }

    Values attribute(const tinygltf::Primitive &primitive, const std::string &name) const
    {
        const auto found = primitive.attributes.find(name);
        return found == primitive.attributes.end() ? Values{} : readAccessor(found->second);
    }

    void add(const tinygltf::Primitive &primitive, const glm::dmat4 &transform)
    {
        const Values positions = attribute(primitive, "POSITION");
        const Values normals = attribute(primitive, "NORMAL");
        const Values colors = attribute(primitive, "COLOR_0");
        const tinygltf::Material *material =
            primitive.material >= 0 ? &m_model.materials.at(primitive.material) : nullptr;
        Color base = colors.count() > 0 ? Color(1) : modelGrey;
        if (material && material->pbrMetallicRoughness.baseColorFactor.size() == 4)
            base = Color(glm::make_vec4(material->pbrMetallicRoughness.baseColorFactor.data()));

        const auto first = static_cast<std::uint32_t>(m_geometry.positions.size());

        const glm::dmat3 normalTransform = glm::inverseTranspose(glm::dmat3(transform));
        for (std::size_t i = 0; i < positions.count(); ++i) {
            m_geometry.positions.emplace_back(transform * glm::dvec4(positions.triple(i), 1));
            m_geometry.normals.emplace_back(normals.count() > 0 ? unit(normalTransform * normals.triple(i))
                                                                : glm::dvec3(0));
            Color color = colors.count() > 0 ? base * Color(colors.triple(i),
                                                            colors.width == 4 ? colors.numbers[4 * i + 3] : 1)
                                             : base;
            if (material && material->alphaMode == "OPAQUE")
                color.a = 1;
            m_geometry.colors.push_back(color);
        }

        std::vector<std::uint32_t> vertices(positions.count());
        std::iota(vertices.begin(), vertices.end(), first);
        if (primitive.indices >= 0 && !vertices.empty()) {
            const Values indices = readAccessor(primitive.indices);
            vertices.resize(indices.numbers.size());
            std::ranges::transform(indices.numbers, vertices.begin(), [&](double index) {
                return first + checkedIndex(index, positions.count());
            });
        }
        const std::size_t trianglesBefore = m_geometry.triangles.size();
        join(vertices, primitive.mode, glm::determinant(transform) < 0);
        m_lacksNormals |= normals.count() == 0 && m_geometry.triangles.size() > trianglesBefore;
    }

    /// In glTF a mirroring transform does not turn faces inside out, so their winding is put back.
    void join(const std::vector<std::uint32_t> &v, int mode, bool mirrored)
    {
        const auto triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            m_geometry.triangles.push_back(mirrored ? std::array{a, c, b} : std::array{a, b, c});
        };
        for (std::size_t i = 0; i < v.size(); ++i) {
            if (mode == TINYGLTF_MODE_POINTS)
                m_geometry.points.push_back(v[i]);
            else if ((mode == TINYGLTF_MODE_LINE && i % 2 == 1) ||
                     (mode == TINYGLTF_MODE_LINE_STRIP && i >= 1))
                m_geometry.lines.push_back({v[i - 1], v[i]});
            else if (mode == TINYGLTF_MODE_LINE_LOOP)
                m_geometry.lines.push_back({v[i], v[(i + 1) % v.size()]});
            else if (mode == TINYGLTF_MODE_TRIANGLES && i % 3 == 2)
                triangle(v[i - 2], v[i - 1], v[i]);
            else if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i >= 2)
                triangle(v[i - 2], v[i - 1 + i % 2], v[i - i % 2]);
            else if (mode == TINYGLTF_MODE_TRIANGLE_FAN && i >= 2)
                triangle(v[i - 1], v[i], v[0]);
        }
    }

    const tinygltf::Model &m_model;
    Geometry m_geometry;
    bool m_lacksNormals = false;
    std::size_t m_vertices = 0;
    std::size_t m_primitives = 0;
};

} // namespace

Geometry readGltf(const QString &path)
{
    try {
        return Builder(parse(path)).build();
    } catch (const std::out_of_range &) {
        failDamaged(Messages::tr("an index or an offset is out of range"));
    }
}

} // namespace zstep
