// A glTF 2 or GLB file as its JSON and the numbers that its accessors give, with every index and offset
// checked.
#pragma once

#include "Loading.h"

#include <QJsonArray>
#include <QJsonObject>

#include <glm/vec3.hpp>

#include <map>

namespace zstep {

/// An accessor's items, each of `width` numbers.
struct Values {
    std::vector<double> numbers;
    std::size_t width = 1;

    std::size_t count() const { return numbers.size() / width; }
    double at(std::size_t item, std::size_t part) const;
    glm::dvec3 triple(std::size_t item) const { return {at(item, 0), at(item, 1), at(item, 2)}; }
};

/// Everything here throws BadInput.
class GltfFile
{
public:
    GltfFile(const QString &path, Loading &loading);

    /// One of the lists at the top of the file, such as "nodes".
    QJsonArray list(const char *name) const { return m_root.value(QLatin1String(name)).toArray(); }
    const QJsonObject &root() const { return m_root; }
    QJsonValue item(const char *listName, const QJsonValue &number) const;
    /// An index that the file leaves out gives no items.
    std::size_t countOf(const QJsonValue &accessor) const;
    Values read(const QJsonValue &number);

    /// Checks that a number is an index into so many things.
    static std::uint32_t index(double number, std::size_t count);
    [[noreturn]] static void failDamaged(const QString &detail);

private:
    const QByteArray &buffer(const QJsonValue &number);
    std::vector<double> readView(const QJsonValue &where, std::size_t count, std::size_t width,
                                 const QJsonValue &form);

    QString m_path;
    Loading &m_loading;
    QJsonObject m_root;
    std::map<int, QByteArray> m_buffers;
};

} // namespace zstep
