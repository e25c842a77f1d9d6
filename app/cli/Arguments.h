// A subcommand's arguments, checked and turned into values.
#pragma once

#include "Lesson.h"

#include "ViewSettings.h"
#include <QCommandLineParser>

namespace zstep {

/// The command line itself is wrong, which is exit status 2.
struct WrongUsage : std::exception {
    explicit WrongUsage(const QString &text) : message(text) {}
    const char *what() const noexcept override { return "wrong usage"; }

    QString message;
};

/// The translation context of the command line.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

void printLine(const QString &text);
void printError(const QString &text);

/// Everything here throws WrongUsage, or BadInput for a file.
class Arguments
{
public:
    Arguments(const QCommandLineParser &parser, const QString &language)
        : m_parser(parser), m_language(language)
    {
    }

    const QString &language() const { return m_language; }
    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    QString required(const QString &option) const;
    /// A number that is well formed but not within the lesson is bad input, not wrong usage.
    std::optional<std::int64_t> number(const QString &option, std::int64_t least, std::int64_t most) const;
    /// Two whole numbers with `separator` between them.
    std::optional<Pixel> pair(const QString &option, QChar separator) const;

    std::optional<Look> look() const;

    /// The one lesson named, as written. Its warnings are printed.
    Lesson lesson() const;
    /// The index of the page that --page names.
    std::optional<int> page(const Lesson &lesson) const;
    std::shared_ptr<const Scene> scene(const Lesson &lesson) const;
    int frame(const Scene &scene) const;
    std::optional<Pixel> pixel(const Scene &scene) const;

private:
    const QCommandLineParser &m_parser;
    QString m_language;
};

} // namespace zstep
