// Wavefront OBJ, through tinyobjloader, which reads a bad number as 0 and trusts every index.
#include "Model.h"

#include "Files.h"
#include "Limits.h"
#include "Triangulate.h"

#include <QDir>

#include <tiny_obj_loader.h>

#include <sstream>

namespace zstep {
namespace {

/// Only names and comments can be anything but ASCII, so an old encoding does no harm here.
std::string readText(const QString &path)
{
    const QByteArray bytes = readFile(path, largestModelFile);
    if (bytes.size() > 8 * limits::primitives &&
        (bytes.count("\nf ") > limits::primitives || bytes.count("\nv ") > limits::vertices))
        failModelTooLarge(path);
    QTextStream stream(bytes);
    return stream.readAll().replace("\r\n", "\n").replace(u'\r', u'\n').toStdString();
}

/// Calls `visit(keyword, word, mark)` for each word after a line's first, and with an empty word at the
/// line's start.
void forEachWord(std::string_view text, const auto &visit)
{
    const auto blank = [](char c) { return c == ' ' || c == '\t'; };
    int line = 1;
    for (std::size_t at = 0; at < text.size(); ++line) {
        const std::size_t start = at;
        const std::size_t end = std::min(text.find('\n', at), text.size());
        std::string_view keyword;
        while (at < end && text[at] != '#') {
            const std::size_t first = at;
            while (at < end && !blank(text[at]))
                ++at;
            if (at > first) {
                const std::string_view word = text.substr(first, at - first);
                const Mark mark{line, static_cast<int>(first - start + 1)};
                keyword.empty() ? visit(keyword = word, std::string_view(), mark)
                                : visit(keyword, word, mark);
            }
            ++at;
        }
        at = end + 1;
    }
}

/// Refuses the numbers that tinyobjloader would misread.
void checkNumbers(std::string_view text, const QString &path)
{
    forEachWord(text, [&](std::string_view keyword, std::string_view word, Mark mark) {
        if (keyword != "v" && keyword != "vn" && keyword != "Kd" && keyword != "d" && keyword != "Tr")
            return;
        if (std::ranges::all_of(word, [](char c) {
                return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
            }))
            return;
        const QString shown = QString::fromUtf8(word.substr(0, 40));
        if (shown.contains(u','))
            throw BadInput(
                Messages::tr("“%1” has a decimal comma. Export the model again with decimal points.")
                    .arg(shown),
                mark, path);
        if (keyword == "v")
            throw BadInput(Messages::tr("“%1” is not a finite number.").arg(shown), mark, path);
    });
}

/// How many corners each face has. tinyobjloader keeps only the lowest byte of that.
std::vector<std::size_t> faceSizes(std::string_view text)
{
    std::vector<std::size_t> sizes;
    forEachWord(text, [&](std::string_view keyword, std::string_view word, Mark) {
        if (keyword == "f")
            word.empty() ? sizes.push_back(0) : void(++sizes.back());
    });
    std::erase_if(sizes, [](std::size_t size) { return size < 3; });
    return sizes;
}

class MaterialFiles : public tinyobj::MaterialReader
{
public:
    MaterialFiles(const QString &model, std::vector<Problem> &warnings) : m_model(model), m_warnings(warnings)
    {
    }

    bool operator()(const std::string &name, std::vector<tinyobj::material_t> *materials,
                    std::map<std::string, int> *numbers, std::string *warning, std::string *error) override
    {
        const QString path =
            QFileInfo(m_model).dir().filePath(QString::fromStdString(name).replace(u'\\', u'/'));
        if (!QFileInfo(path).isFile()) {
            m_warnings.push_back({Messages::tr("The material file “%1” is missing, so its surfaces are grey.")
                                      .arg(QString::fromStdString(name)),
                                  {},
                                  m_model});
            return false;
        }
        const std::string text = readText(path);
        checkNumbers(text, path);
        std::istringstream stream(text);
        tinyobj::LoadMtl(numbers, materials, &stream, warning, error);
        return true;
    }

private:
    QString m_model;
    std::vector<Problem> &m_warnings;
};

[[noreturn]] void blameIndex(std::string_view text, const QString &path, long long vertices)
{
    long long seen = 0;
    forEachWord(text, [&](std::string_view keyword, std::string_view word, Mark mark) {
        seen += keyword == "v" && word.empty() ? 1 : 0;
        if (word.empty() || (keyword != "f" && keyword != "l" && keyword != "p"))
            return;
        const QString written = QString::fromUtf8(word.substr(0, word.find('/')));
        if (const long long index = written.toLongLong(); index == 0 || index > vertices || index < -seen)
            throw BadInput(Messages::tr("There is no vertex %1. The file has %2, counted from 1.")
                               .arg(written, QString::number(vertices)),
                           mark, path);
    });
    throw BadInput(Messages::tr("This is not a valid OBJ file."), {}, path);
}

/// Makes one vertex for each combination of position, normal and material that the file uses.
class Builder
{
public:
    Builder(const tinyobj::attrib_t &attributes, const std::vector<tinyobj::material_t> &materials)
        : m_attributes(attributes), m_materials(materials), m_firstUse(attributes.vertices.size() / 3, none)
    {
    }

    Geometry geometry;

    /// Throws std::out_of_range for a position that does not exist.
    std::uint32_t vertex(const tinyobj::index_t &index, int material)
    {
        const int normal =
            index.normal_index >= 0 && index.normal_index * std::size_t{3} < m_attributes.normals.size()
                ? index.normal_index
                : -1;
        std::uint32_t &first = m_firstUse.at(index.vertex_index);
        for (std::uint32_t made = first; made != none; made = m_uses[made].next)
            if (m_uses[made].normal == normal && m_uses[made].material == material)
                return made;

        const auto triple = [](const std::vector<double> &values, std::size_t at) {
            return glm::dvec3(values[3 * at], values[3 * at + 1], values[3 * at + 2]);
        };
        Color color = modelGrey;
        if (material >= 0)
            color = Color(m_materials[material].diffuse[0], m_materials[material].diffuse[1],
                          m_materials[material].diffuse[2], m_materials[material].dissolve);
        if (m_attributes.colors.size() == m_attributes.vertices.size())
            color = Color(triple(m_attributes.colors, index.vertex_index), color.a);
        geometry.positions.push_back(triple(m_attributes.vertices, index.vertex_index));
        geometry.colors.push_back(color);
        if (!m_attributes.normals.empty())
            geometry.normals.emplace_back(normal >= 0 ? triple(m_attributes.normals, normal) : glm::dvec3(0));
        m_uses.push_back({normal, material, first});
        return first = static_cast<std::uint32_t>(m_uses.size() - 1);
    }

    /// Takes this shape's faces from the front of `sizes`.
    void add(const tinyobj::shape_t &shape, std::span<const std::size_t> &sizes)
    {
        std::vector<std::uint32_t> corners;
        auto index = shape.mesh.indices.begin();
        for (std::size_t face = 0; face < shape.mesh.num_face_vertices.size(); ++face) {
            if (sizes.empty() || std::cmp_greater(sizes.front(), shape.mesh.indices.end() - index))
                throw std::out_of_range("face");
            corners.clear();
            for (std::size_t corner = 0; corner < sizes.front(); ++corner) {
                m_lacksNormals |= index->normal_index < 0;
                corners.push_back(vertex(*index++, shape.mesh.material_ids[face]));
            }
            triangulate(corners, geometry);
            sizes = sizes.subspan(1);
        }

        index = shape.lines.indices.begin();
        for (const int count : shape.lines.num_line_vertices) {
            for (int i = 0; i + 1 < count; ++i)
                geometry.lines.push_back({vertex(index[i], -1), vertex(index[i + 1], -1)});
            index += count;
        }
        for (const tinyobj::index_t &point : shape.points.indices)
            geometry.points.push_back(vertex(point, -1));
    }

    Geometry finish()
    {
        // Vertices alone are a point cloud.
        if (geometry.primitiveCount() == 0)
            for (int point = 0; point < std::ssize(m_firstUse); ++point)
                geometry.points.push_back(vertex({point, point, -1}, -1));
        if (m_lacksNormals)
            geometry.normals.clear();
        return std::move(geometry);
    }

private:
    static constexpr std::uint32_t none = ~0U;
    struct Use {
        int normal;
        int material;
        std::uint32_t next;
    };

    const tinyobj::attrib_t &m_attributes;
    const std::vector<tinyobj::material_t> &m_materials;
    std::vector<std::uint32_t> m_firstUse;
    std::vector<Use> m_uses;
    bool m_lacksNormals = false;
};

} // namespace

Geometry readObj(const QString &path, std::vector<Problem> &warnings)
{
    std::string contents = readText(path);
    // A backslash at the end of a line joins it to the next.
    for (std::size_t at = contents.find("\\\n"); at != std::string::npos; at = contents.find("\\\n", at))
        contents.replace(at, 2, "  ");
    checkNumbers(contents, path);

    tinyobj::attrib_t attributes;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    MaterialFiles materialFiles(path, warnings);
    std::istringstream stream(std::move(contents));
    std::string warning;
    std::string error;
    if (!tinyobj::LoadObj(&attributes, &shapes, &materials, &warning, &error, &stream, &materialFiles, false,
                          false))
        blameIndex(stream.view(), path, std::numeric_limits<int>::max());

    Builder builder(attributes, materials);
    const std::vector<std::size_t> sizes = faceSizes(stream.view());
    std::span<const std::size_t> remaining = sizes;
    try {
        for (const tinyobj::shape_t &shape : shapes)
            builder.add(shape, remaining);
    } catch (const std::out_of_range &) {
        blameIndex(stream.view(), path, std::ssize(attributes.vertices) / 3);
    }
    return builder.finish();
}

} // namespace zstep
