#include "Subcommands.h"

#include "FileSet.h"
#include "Images.h"
#include "LessonKeys.h"
#include "Quantity.h"
#include "TruePicture.h"

#include "TraceText.h"
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace zstep {
namespace {

/// Greyscale, little-endian, bottom row first.
QByteArray pfmOf(const Framebuffer &buffers, DepthFormat format)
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
    return bytes;
}

} // namespace

int renderBuffers(const Arguments &arguments)
{
    if (!arguments.has("color") && !arguments.has("depth") && !arguments.has("truth"))
        throw WrongUsage(CommandLine::tr("This command needs --color, --depth or --truth."));
    // One picture needs no checkpoints.
    Timeline timeline(filmOf(arguments.scene(arguments.lesson())), Tallies::Off, 0);
    const int number = arguments.frame(sceneOf(timeline));
    const Frame &frame = *timeline.frame(number);
    const std::int64_t fragment =
        arguments.number("fragment", 0, frame.fragmentCount()).value_or(frame.fragmentCount());
    const std::int64_t step =
        fragment == frame.fragmentCount() ? frame.lastStep() : frame.stepOfFragment(fragment) - 1;
    const SnapshotPtr snapshot = timeline.seek({number, step});
    FileSet files;
    if (arguments.has("color"))
        files.add(arguments.text("color"), pngOf(imageOf(snapshot->buffers, pictureLayer(frame, step))));
    if (arguments.has("depth"))
        files.add(arguments.text("depth"), pfmOf(snapshot->buffers, sceneOf(timeline).canvas.format));
    if (arguments.has("truth"))
        files.add(arguments.text("truth"),
                  pngOf(imageOf(truePicture(timeline, number).buffers(), Layer::Render)));
    files.commit();
    return 0;
}

int printTrace(const Arguments &arguments)
{
    Timeline timeline(filmOf(arguments.scene(arguments.lesson())));
    const Region canvas = sceneOf(timeline).canvas.region();
    const auto pixel = arguments.pixel(sceneOf(timeline));
    Job job;
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) ||
        !writeTrace(out, timeline, arguments.frame(sceneOf(timeline)), pixel ? Region::of(*pixel) : canvas,
                    arguments.has("json") ? TraceStyle::Json : TraceStyle::Words, job) ||
        !out.flush())
        throw BadInput(CommandLine::tr("The trace could not be written."));
    return 0;
}

int printStats(const Arguments &arguments)
{
    Timeline timeline(filmOf(arguments.scene(arguments.lesson())));
    const Cursor end = timeline.endOf(arguments.frame(sceneOf(timeline)));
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
    const QString checksum = checksumOf(timeline.seek(end)->buffers);
    object["checksum"] = checksum;
    printLine(arguments.has("json") ? QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))
                                    : "checksum      " + checksum);
    return 0;
}

} // namespace zstep
