#include "TraceText.h"

#include "LessonKeys.h"
#include "Trace.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

namespace zstep {
namespace {

class TraceLines
{
public:
    TraceLines(const Scene &scene, TraceStyle style)
        : m_format(scene.canvas.format), m_animated(scene.animation.frames > 1), m_style(style),
          m_nobody(style == TraceStyle::Json  ? "null"
                   : style == TraceStyle::Csv ? ""
                                              : "clear")
    {
        for (const Command &command : scene.commands) {
            const auto *draw = std::get_if<Draw>(&command);
            const QString name = draw ? QString::fromStdString(draw->mesh) : QString();
            m_meshes.push_back(
                (style == TraceStyle::Csv
                     ? csvCell(name).toUtf8()
                     : QJsonDocument(QJsonArray{name}).toJson(QJsonDocument::Compact).mid(1).chopped(1))
                    .toStdString());
        }
        for (const QString &name : outcome().form.choices)
            m_outcomes.push_back(style == TraceStyle::Json ? '"' + name.toStdString() + '"'
                                                           : name.toStdString());

        QStringList names{"fragment", "mesh",   "primitive", "x",      "y",
                          "depth",    "stored", "stored-by", "outcome"};
        if (m_animated)
            names.insert(names.size() - 1, "stored-by-frame");
        for (const QString &name : names) {
            const bool first = m_prefixes.empty();
            m_prefixes.push_back((style == TraceStyle::Json  ? (first ? "{\"" : ",\"") + name + "\":"
                                  : style == TraceStyle::Csv ? QString(first ? "" : ",")
                                                             : (first ? "" : " ") + name + u'=')
                                     .toStdString());
        }
        // Without a byte-order mark, Excel would not read it as UTF-8.
        if (style == TraceStyle::Csv)
            text = (QChar(QChar::ByteOrderMark) + names.join(u',') + u'\n').toStdString();
    }

    void add(const Frame &frame, const FragmentRecord &fragment, std::optional<FragmentId> storedBy)
    {
        m_field = 0;
        field(fragment.number);
        field(m_meshes[frame.draws()[fragment.primitive.draw].command]);
        field(fragment.primitive.index);
        field(fragment.pixel.x);
        field(fragment.pixel.y);
        field(m_format.decode(fragment.depth));
        field(m_format.decode(fragment.before.depth));
        storedBy ? field(storedBy->number) : field(m_nobody);
        if (m_animated)
            storedBy ? field(storedBy->frame) : field(m_nobody);
        field(m_outcomes[static_cast<int>(fragment.outcome)]);
        text += m_style == TraceStyle::Json ? "}\n" : "\n";
    }

    std::string text;

private:
    template <typename T>
    void field(const T &value)
    {
        text += m_prefixes[m_field++];
        if constexpr (std::is_arithmetic_v<T>) {
            std::array<char, 32> digits;
            text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr);
        } else {
            text += value;
        }
    }

    DepthFormat m_format;
    bool m_animated;
    TraceStyle m_style;
    std::string m_nobody;
    std::size_t m_field = 0;
    std::vector<std::string> m_prefixes;
    std::vector<std::string> m_meshes; ///< By command.
    std::vector<std::string> m_outcomes;
};

} // namespace

bool writeTrace(QIODevice &out, Timeline &timeline, int frame, Region region, TraceStyle style, Job &job)
{
    timeline.setCancel(job.cancel());
    TraceLines lines(sceneOf(timeline), style);
    bool written = true;
    const auto flush = [&] {
        written = written && out.write(lines.text.data(), std::ssize(lines.text)) == std::ssize(lines.text);
        lines.text.clear();
    };
    // A trace may have many millions of lines, so they go out in blocks.
    trace(timeline, frame, region,
          [&](const Frame &traced, const FragmentRecord &fragment, std::optional<FragmentId> storedBy) {
              if (!written)
                  return;
              lines.add(traced, fragment, storedBy);
              if (lines.text.size() > (1 << 16)) {
                  flush();
                  job.reach(fragment.number, traced.fragmentCount());
              }
          });
    flush();
    return written;
}

void exportTrace(FileSet &files, const QString &path, const std::shared_ptr<const Scene> &scene, int frame,
                 Job &job)
{
    Timeline timeline(filmOf(scene));
    files.add(path, [&](QIODevice &file) {
        return writeTrace(file, timeline, frame, scene->canvas.region(), TraceStyle::Csv, job);
    });
}

} // namespace zstep
