// Wavefront OBJ.
#include "Model.h"

#include "Limits.h"
#include "Materials.h"
#include "ObjText.h"
#include "Triangulate.h"

#include <charconv>
#include <map>

namespace zstep {
namespace {

/// Reads the whole file before it makes any vertex, since a face may come before its vertices or its
/// material.
class ObjReader
{
public:
    ObjReader(const QString &path, Loading &loading)
        : m_text(path), m_materials(path, loading), m_cancel(loading.cancel)
    {
    }

    Model read()
    {
        if (m_text.hasMore("\nf ", limits::primitives) || m_text.hasMore("\nv ", limits::vertices))
            failModelTooLarge();
        while (m_text.next()) {
            m_cancel.check();
            readStatement();
        }
        if (m_highest.number > std::ssize(m_positions))
            failNoVertex(m_highest.word);
        build();
        return std::move(m_model);
    }

private:
    static constexpr std::uint32_t none = ~0U;

    struct Corner {
        std::uint32_t position = 0;
        std::uint32_t normal = none;
    };

    struct Element {
        char kind; ///< 'f', 'l' or 'p'.
        std::uint32_t corners;
        std::uint32_t material;
    };

    void readStatement()
    {
        const std::string_view keyword = m_text.keyword();
        if (keyword == "v")
            readVertex();
        else if (keyword == "vn")
            readNormal();
        else if (keyword == "f" || keyword == "l" || keyword == "p" || keyword == "fo")
            readElement(keyword.front());
        else if (keyword == "usemtl")
            m_material = static_cast<std::uint32_t>(
                m_materialNumbers.emplace(m_text.names(), m_materialNumbers.size()).first->second);
        else if (keyword == "mtllib")
            m_materials.addLibraries(
                {QString::fromUtf8(m_text.names().front()), QString::fromUtf8(m_text.names().back())});
        else if (isOneOf(keyword, {"curv", "curv2", "surf", "cstype", "deg", "parm", "trim", "hole", "scrv",
                                   "sp", "end", "vp", "bmat", "step"}))
            m_model.leftOut.insert(Feature::Curves);
        else if (!isOneOf(keyword, {"vt", "g", "o", "s", "mg"}) && m_model.unknown.size() < 100)
            m_model.unknown.insert(u'“' + QString::fromUtf8(keyword.substr(0, 20)) + u'”');
    }

    /// After x, y and z may come a weight, which only curves use, or a colour.
    void readVertex()
    {
        const std::size_t count = m_text.words().size();
        m_positions.push_back(m_text.triple(0));
        if (m_positions.size() > limits::vertices)
            failModelTooLarge();
        for (std::size_t word = 3; word < count; ++word)
            m_text.number(word);
        if (count < 6)
            return;
        m_colors.resize(m_positions.size(), Color(-1));
        m_colors.back() = Color(m_text.triple(3), 1);
        m_colorScale =
            std::max({m_colors.back().r, m_colors.back().g, m_colors.back().b}) >= 2 ? 255 : m_colorScale;
    }

    /// Exporters write "nan" for the normal of a face with no area.
    void readNormal()
    {
        const auto isUndefined = [](std::string_view word) {
            // "-1.#IND" is how Microsoft's C library spells it.
            return word.find_first_of("nN") != std::string_view::npos ||
                   (word.ends_with("1.") && word.data()[word.size()] == '#');
        };
        const bool undefined = std::ranges::any_of(m_text.words(), isUndefined);
        m_normals.emplace_back(undefined ? glm::dvec3(0) : m_text.triple(0));
    }

    void readElement(char kind)
    {
        const auto count = static_cast<std::uint32_t>(m_text.words().size());
        const std::uint32_t least = kind == 'f' ? 3 : kind == 'l' ? 2 : 1;
        if (count < least) {
            m_model.leftOut.insert(Feature::ShortFaces);
            return;
        }
        m_primitives += count - least + 1;
        if (m_primitives > limits::primitives)
            failModelTooLarge();
        for (const std::string_view word : m_text.words())
            m_corners.push_back(cornerOf(word));
        m_elements.push_back({kind, count, m_material});
    }

    /// "v", "v/vt", "v//vn" or "v/vt/vn", counted from 1, or back from the latest.
    Corner cornerOf(std::string_view word)
    {
        const auto numberIn = [&](std::string_view part) {
            std::int64_t number = 0;
            const char *const end = part.data() + part.size();
            if (const auto [stop, error] =
                    std::from_chars(part.data() + (part.starts_with('+') ? 1 : 0), end, number);
                error != std::errc() || stop != end)
                m_text.fail(word, Messages::tr("“%1” is not a vertex's number.")
                                      .arg(QString::fromUtf8(word.substr(0, 40))));
            return number;
        };
        const std::size_t slash = word.find('/');
        const std::int64_t position = numberIn(word.substr(0, slash));
        if (position == 0 || position < -std::ssize(m_positions))
            failNoVertex(word);
        if (position > m_highest.number)
            m_highest = {position, word};

        Corner corner{
            static_cast<std::uint32_t>(position > 0 ? position - 1 : position + std::ssize(m_positions))};
        if (const std::size_t second = slash == std::string_view::npos ? slash : word.find('/', slash + 1);
            second != std::string_view::npos && second + 1 < word.size())
            if (const std::int64_t normal = numberIn(word.substr(second + 1));
                normal != 0 && normal >= -std::ssize(m_normals) && normal < none)
                corner.normal =
                    static_cast<std::uint32_t>(normal > 0 ? normal - 1 : normal + std::ssize(m_normals));
        return corner;
    }

    [[noreturn]] void failNoVertex(std::string_view word) const
    {
        m_text.fail(word, Messages::tr("There is no vertex %1. The file has %2, counted from 1.")
                              .arg(QString::fromUtf8(word.substr(0, word.find('/'))),
                                   QString::number(m_positions.size())));
    }

    /// One vertex for each combination of position, normal and material that the file uses.
    std::uint32_t vertexFor(Corner corner, std::uint32_t material)
    {
        Geometry &geometry = m_model.geometry;
        // Past a few, a vertex is made again rather than looked for.
        constexpr int longestSearch = 32;
        std::uint32_t &latest = m_latestUse[corner.position];
        for (std::uint32_t made = latest, tried = 0; made != none && tried < longestSearch;
             made = m_uses[made].earlier, ++tried)
            if (m_uses[made].normal == corner.normal && m_uses[made].material == material)
                return made;
        if (m_uses.size() == limits::vertices)
            failModelTooLarge();

        Color color = material == none ? modelGrey : m_materialColors[material];
        if (corner.position < m_colors.size() && m_colors[corner.position].a >= 0)
            color = Color(glm::vec3(m_colors[corner.position]) / m_colorScale, color.a);
        geometry.positions.push_back(m_positions[corner.position]);
        geometry.colors.push_back(color);
        if (!m_normals.empty())
            geometry.normals.push_back(corner.normal < m_normals.size() ? m_normals[corner.normal]
                                                                        : glm::vec3(0));
        m_model.places.push_back(corner.position);
        m_uses.push_back({corner.normal, material, latest});
        return latest = static_cast<std::uint32_t>(m_uses.size() - 1);
    }

    void build()
    {
        m_materialColors.resize(m_materialNumbers.size());
        for (const auto &[names, number] : m_materialNumbers) {
            const Material &material = m_materials.named(names);
            m_materialColors[number] = material.color;
            m_model.leftOut.insert(material.leftOut.begin(), material.leftOut.end());
        }

        Geometry &geometry = m_model.geometry;
        m_latestUse.assign(m_positions.size(), none);
        std::vector<std::uint32_t> vertices;
        bool lacksNormals = false;
        for (auto corner = m_corners.begin(); const Element &element : m_elements) {
            m_cancel.check();
            vertices.clear();
            for (; vertices.size() < element.corners; ++corner) {
                lacksNormals |= element.kind == 'f' && corner->normal >= m_normals.size();
                vertices.push_back(vertexFor(*corner, element.material));
            }
            if (element.kind == 'f')
                triangulate(vertices, geometry, m_cancel);
            else if (element.kind == 'p')
                geometry.points.insert(geometry.points.end(), vertices.begin(), vertices.end());
            for (std::size_t i = 1; element.kind == 'l' && i < vertices.size(); ++i)
                geometry.lines.push_back({vertices[i - 1], vertices[i]});
        }
        // Vertices alone are a point cloud, unless they are a curve's control points.
        if (m_elements.empty() && !m_model.leftOut.contains(Feature::Curves)) {
            if (m_positions.size() > limits::primitives)
                failModelTooLarge();
            for (std::uint32_t point = 0; point < m_positions.size(); ++point)
                geometry.points.push_back(vertexFor({point, point}, none));
        }
        if (lacksNormals &&
            std::ranges::any_of(m_uses, [&](const Use &use) { return use.normal < m_normals.size(); }))
            m_model.leftOut.insert(Feature::SomeNormals);
        if (lacksNormals)
            geometry.normals.clear();
    }

    struct Use {
        std::uint32_t normal;
        std::uint32_t material;
        std::uint32_t earlier; ///< The vertex made before it at the same position.
    };

    ObjText m_text;
    Materials m_materials;
    Cancel m_cancel;
    Model m_model;

    std::vector<glm::dvec3> m_positions;
    std::vector<Color> m_colors; ///< A negative alpha means none.
    float m_colorScale = 1;      ///< Scanners write colours from 0 to 255.
    std::vector<glm::vec3> m_normals;
    std::vector<Corner> m_corners;
    std::vector<Element> m_elements;
    std::int64_t m_primitives = 0;
    struct {
        std::int64_t number = 0;
        std::string_view word;
    } m_highest; ///< Of the vertices that elements name.

    std::map<QByteArrayList, std::size_t> m_materialNumbers;
    std::uint32_t m_material = none;
    std::vector<Color> m_materialColors;
    std::vector<std::uint32_t> m_latestUse;
    std::vector<Use> m_uses;
};

} // namespace

Model readObj(const QString &path, Loading &loading)
{
    return ObjReader(path, loading).read();
}

} // namespace zstep
