#include "Subcommands.h"

#include "Files.h"
#include "Images.h"
#include "LessonKeys.h"
#include "Quantity.h"
#include "Trace.h"
#include "TruePicture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <charconv>

namespace zstep {
namespace {

/// Greyscale, little-endian, bottom row first.
void writePfm(const QString &path, const Framebuffer &buffers, DepthFormat format)
{
    const Region region = buffers.region();
    QByteArray bytes =
        QStringLiteral("Pf\n%1 %2\n-1.0\n").arg(region.width()).arg(region.height()).toLatin1();
    qsizetype at = bytes.size();
    bytes.resize(at + qsizetype{4} * region.width() * region.height());
    char *const data = bytes.data();
    for (int y = region.bottom - 1; y >= 0; --y)
        for (int x = 0; x < region.right; ++x, at += 4)
            qToLittleEndian(static_cast<float>(format.decode(buffers.row(Layer::Depth, y)[x])), data + at);
    writeFile(path, bytes);
}

/// Collects output in blocks, since a trace may have many millions of lines.
class TraceWriter
{
public:
    TraceWriter(const Scene &scene, bool json)
        : m_format(scene.canvas.format), m_animated(scene.animation.frames > 1), m_json(json)
    {
        for (const Mesh &mesh : scene.meshes) {
            const QByteArray list =
                QJsonDocument(QJsonArray{QString::fromStdString(mesh.name)}).toJson(QJsonDocument::Compact);
            m_quotedNames.push_back(list.mid(1, list.size() - 2).toStdString());
        }
        for (const QString &name : outcome().form.choices)
            m_outcomes.push_back(json ? '"' + name.toStdString() + '"' : name.toStdString());
    }

    void write(const Frame &frame, const FragmentRecord &fragment, std::optional<FragmentId> storedBy)
    {
        m_first = true;
        field("fragment", fragment.number);
        field("mesh",
              m_quotedNames[frame.draws()[fragment.primitive.draw].mesh - frame.scene().meshes.data()]);
        field("primitive", fragment.primitive.index);
        field("x", fragment.pixel.x);
        field("y", fragment.pixel.y);
        field("depth", m_format.decode(fragment.depth));
        field("stored", m_format.decode(fragment.before.depth));
        const std::string_view nobody = m_json ? "null" : "clear";
        storedBy ? field("stored-by", storedBy->number) : field("stored-by", nobody);
        if (m_animated)
            storedBy ? field("stored-by-frame", storedBy->frame) : field("stored-by-frame", nobody);
        field("outcome", m_outcomes[static_cast<int>(fragment.outcome)]);
        m_text += m_json ? "}\n" : "\n";
        if (m_text.size() > (1 << 16))
            flush();
    }

    void flush()
    {
        if (std::fwrite(m_text.data(), 1, m_text.size(), stdout) != m_text.size())
            throw BadInput(CommandLine::tr("The trace could not be written."));
        m_text.clear();
    }

private:
    template <typename T>
    void field(std::string_view name, const T &value)
    {
        const bool first = std::exchange(m_first, false);
        m_text.append(m_json ? (first ? "{\"" : ",\"") : (first ? "" : " "))
            .append(name)
            .append(m_json ? "\":" : "=");
        if constexpr (std::is_arithmetic_v<T>) {
            std::array<char, 32> digits;
            m_text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr);
        } else {
            m_text += value;
        }
    }

    DepthFormat m_format;
    bool m_animated;
    bool m_json;
    bool m_first = true;
    std::vector<std::string> m_quotedNames;
    std::vector<std::string> m_outcomes;
    std::string m_text;
};

} // namespace

int renderBuffers(const Arguments &arguments)
{
    if (!arguments.has("color") && !arguments.has("depth") && !arguments.has("truth"))
        throw WrongUsage(CommandLine::tr("This command needs --color, --depth or --truth."));
    // One picture needs no checkpoints.
    Timeline timeline(arguments.scene(arguments.lesson()), Tallies::Off, 0);
    const int number = arguments.frame(timeline.scene());
    const Frame &frame = *timeline.frame(number);
    const std::int64_t fragment =
        arguments.number("fragment", 0, frame.fragmentCount()).value_or(frame.fragmentCount());
    const std::int64_t step =
        fragment == frame.fragmentCount() ? frame.lastStep() : frame.stepOfFragment(fragment) - 1;
    const SnapshotPtr snapshot = timeline.seek({number, step});
    if (arguments.has("color"))
        writeFile(arguments.text("color"), pngOf(imageOf(snapshot->buffers, pictureLayer(frame, step))));
    if (arguments.has("depth"))
        writePfm(arguments.text("depth"), snapshot->buffers, timeline.scene().canvas.format);
    if (arguments.has("truth"))
        writeFile(arguments.text("truth"),
                  pngOf(imageOf(Truth(timeline, number).picture().buffers(), Layer::Render)));
    return 0;
}

int printTrace(const Arguments &arguments)
{
    const auto pixel = arguments.pair("pixel", u',');
    Timeline timeline(arguments.scene(arguments.lesson()));
    const Region canvas = timeline.scene().canvas.region();
    if (pixel && !canvas.contains(*pixel))
        throw BadInput(CommandLine::tr("The pixel is outside the canvas, which is %1 by %2.")
                           .arg(canvas.width())
                           .arg(canvas.height()));
    TraceWriter writer(timeline.scene(), arguments.has("json"));
    trace(timeline, arguments.frame(timeline.scene()), pixel ? Region::of(*pixel) : canvas,
          std::bind_front(&TraceWriter::write, &writer));
    writer.flush();
    return 0;
}

int printStats(const Arguments &arguments)
{
    Timeline timeline(arguments.scene(arguments.lesson()));
    const Cursor end = timeline.endOf(arguments.frame(timeline.scene()));
    QJsonObject object;
    for (const Quantity each :
         {Quantity::Primitives, Quantity::Culled, Quantity::Clipped, Quantity::Fragments, Quantity::Passed,
          Quantity::Rejected, Quantity::WrongPixels, Quantity::Comparisons, Quantity::DepthBytes}) {
        const QString name = quantity().write(each).text;
        const Reading reading = measureQuantity(timeline, end, std::nullopt, each);
        object[name] = static_cast<qint64>(std::get<double>(reading.value));
        if (!arguments.has("json"))
            printLine(name.leftJustified(14) + reading.toString());
    }
    if (arguments.has("json"))
        printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
    return 0;
}

} // namespace zstep
