#include "GltfFile.h"

#include "Files.h"
#include "Limits.h"
#include "Model.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

namespace zstep {
namespace {

[[noreturn]] void failOutOfRange()
{
    GltfFile::failDamaged(Messages::tr("an index or an offset is out of range"));
}

[[noreturn]] void failVersion()
{
    throw BadInput(Messages::tr("The glTF 1 format is not supported. Convert the model to glTF 2."));
}

/// A count or an offset, which is 0 if it is left out.
std::size_t sizeIn(const QJsonValue &value)
{
    return value.isUndefined()
               ? 0
               : GltfFile::index(value.toDouble(-1), std::numeric_limits<std::uint32_t>::max());
}

struct Component {
    std::size_t size;
    double (*load)(const char *bytes, bool normalized);
};

template <typename T>
constexpr Component componentOf{sizeof(T), [](const char *bytes, bool normalized) {
                                    const double value = qFromLittleEndian<T>(bytes);
                                    return normalized && std::is_integral_v<T>
                                               ? std::max(value / std::numeric_limits<T>::max(), -1.0)
                                               : value;
                                }};

/// The contents of a GLB's chunks: the JSON, and perhaps a buffer.
QByteArrayList chunksOf(const QByteArray &bytes)
{
    constexpr qsizetype fileHeader = 12;
    constexpr qsizetype chunkHeader = 8;
    if (bytes.size() > 4 && bytes[4] == 1)
        failVersion();
    QByteArrayList chunks;
    for (qsizetype at = fileHeader;
         chunks.isEmpty() || (chunks.size() < 2 && at + chunkHeader <= bytes.size());
         at += chunkHeader + chunks.back().size()) {
        if (at + chunkHeader > bytes.size() ||
            qint64{qFromLittleEndian<quint32>(bytes.data() + at)} > bytes.size() - at - chunkHeader)
            GltfFile::failDamaged(Messages::tr("it ends too soon"));
        chunks << bytes.sliced(at + chunkHeader, qFromLittleEndian<quint32>(bytes.data() + at));
    }
    return chunks;
}

} // namespace

double Values::at(std::size_t item, std::size_t part) const
{
    if (part >= width || item * width + part >= numbers.size())
        failOutOfRange();
    return numbers[item * width + part];
}

void GltfFile::failDamaged(const QString &detail)
{
    throw BadInput(Messages::tr("This is not a valid glTF 2 file (%1).").arg(detail));
}

std::uint32_t GltfFile::index(double number, std::size_t count)
{
    if (!(number >= 0 && number < static_cast<double>(count)) || number != std::floor(number))
        failOutOfRange();
    return static_cast<std::uint32_t>(number);
}

GltfFile::GltfFile(const QString &path, Loading &loading) : m_path(path), m_loading(loading)
{
    QByteArray json = readFile(path, largestModelFile);
    if (json.startsWith("glTF")) {
        const QByteArrayList chunks = chunksOf(json);
        // Some exporters pad with zeros where spaces are due.
        json = chunks.front().constData();
        m_buffers[-1] = chunks.value(1);
    } else if (QStringConverter::encodingForData(json)) {
        json = decodeText(json).toUtf8();
    }
    QJsonParseError error;
    m_root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        failDamaged(error.errorString());
    const QString version = m_root.value("asset")["version"].toVariant().toString();
    if (version.startsWith(u'1'))
        failVersion();
    if (!version.startsWith(u'2'))
        failDamaged("asset.version");
}

QJsonValue GltfFile::item(const char *listName, const QJsonValue &number) const
{
    const QJsonArray items = list(listName);
    return items[index(number.toDouble(-1), items.size())];
}

const QByteArray &GltfFile::buffer(const QJsonValue &number)
{
    if (const auto known = m_buffers.find(static_cast<int>(sizeIn(number))); known != m_buffers.end())
        return known->second;
    const QString uri = item("buffers", number)["uri"].toString();
    if (uri.isEmpty())
        return m_buffers[-1];
    if (uri.startsWith(u"data:"))
        return m_buffers[number.toInt()] =
                   QByteArray::fromBase64(QStringView(uri).sliced(uri.indexOf(u',') + 1).toLatin1());

    // A model may name any path, and must not make geometry of a file that is no model's.
    const QString name = QUrl::fromPercentEncoding(uri.toUtf8());
    const QFileInfo file(QFileInfo(m_path).dir(), name);
    m_loading.files << file.filePath();
    if (!isFile(file.filePath()))
        throw BadInput(Messages::tr("The model keeps its vertices in the file “%1”, which is missing.")
                           .arg(name.left(200)));
    if (!QStringList{"bin", "glbin", "glbuf"}.contains(QFileInfo(realPath(file.filePath())).suffix(),
                                                       Qt::CaseInsensitive))
        throw BadInput(Messages::tr("The model takes its vertices from “%1”, which is not a .bin file.")
                           .arg(name.left(200)));
    return m_buffers[number.toInt()] = readFile(file.filePath(), largestModelFile);
}

/// `where` has the view and the offset into it, and `form` the type of the numbers.
std::vector<double> GltfFile::readView(const QJsonValue &where, std::size_t count, std::size_t width,
                                       const QJsonValue &form)
{
    static const std::map<int, Component> components{
        {5120, componentOf<qint8>},   {5121, componentOf<quint8>},  {5122, componentOf<qint16>},
        {5123, componentOf<quint16>}, {5125, componentOf<quint32>}, {5126, componentOf<float>}};
    const auto component = components.find(form["componentType"].toInt());
    if (component == components.end())
        failDamaged("componentType");
    const auto [size, load] = component->second;
    const QJsonValue view = item("bufferViews", where["bufferView"]);
    const QByteArray &bytes = buffer(view["buffer"]);
    const std::uint64_t stride = sizeIn(view["byteStride"]) > 0 ? sizeIn(view["byteStride"]) : size * width;
    const std::uint64_t start = std::uint64_t{sizeIn(view["byteOffset"])} + sizeIn(where["byteOffset"]);
    if (count > static_cast<std::size_t>(bytes.size()) ||
        (count > 0 && start + (count - 1) * stride + size * width > static_cast<std::uint64_t>(bytes.size())))
        failOutOfRange();

    const bool normalized = form["normalized"].toBool();
    std::vector<double> values(count * width);
    for (std::size_t each = 0; each < count; ++each) {
        m_loading.cancel.check();
        for (std::size_t part = 0; part < width; ++part)
            values[each * width + part] =
                load(bytes.data() + start + each * stride + part * size, normalized);
    }
    return values;
}

std::size_t GltfFile::countOf(const QJsonValue &accessor) const
{
    return accessor.isUndefined() ? 0 : sizeIn(item("accessors", accessor)["count"]);
}

Values GltfFile::read(const QJsonValue &number)
{
    if (number.isUndefined())
        return {};
    static const QMap<QString, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const QJsonValue accessor = item("accessors", number);
    const std::size_t width = widths.value(accessor["type"].toString());
    const std::size_t count = countOf(number);
    if (width == 0)
        failDamaged("type");
    if (count > 3 * limits::primitives || count * width > 4 * limits::vertices)
        failModelTooLarge();

    Values values{accessor["bufferView"].isUndefined() ? std::vector<double>(count * width)
                                                       : readView(accessor, count, width, accessor),
                  width};
    if (const QJsonValue sparse = accessor["sparse"]; sparse.isObject()) {
        const std::size_t changed = index(sparse["count"].toDouble(-1), count + 1);
        const auto items = readView(sparse["indices"], changed, 1, sparse["indices"]);
        const auto changes = readView(sparse["values"], changed, width, accessor);
        for (std::size_t i = 0; i < changes.size(); ++i)
            values.numbers[index(items[i / width], count) * width + i % width] = changes[i];
    }
    return values;
}

} // namespace zstep
