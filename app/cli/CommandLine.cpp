// Picks the subcommand, parses its options, and turns what it throws into a message and an exit status.
#include "Subcommands.h"

#include "CommandLine.h"
#include "Language.h"

#include <QApplication>
#include <QMessageBox>
#include <QTextDocument>

namespace zstep {
namespace {

struct Option {
    const char *name;
    const char *value;
    const char *help;
};

constexpr std::array allOptions{
    Option{"page", "N", QT_TRANSLATE_NOOP("CommandLine", "The page, counted from 1.")},
    Option{"frame", "N", QT_TRANSLATE_NOOP("CommandLine", "The frame of an animation, counted from 0.")},
    Option{"fragment", "N", QT_TRANSLATE_NOOP("CommandLine", "Stop just before this fragment is tested.")},
    Option{"color", "F.png", QT_TRANSLATE_NOOP("CommandLine", "The file for the render buffer.")},
    Option{"depth", "F.pfm", QT_TRANSLATE_NOOP("CommandLine", "The file for the depth buffer.")},
    Option{"truth", "F.png", QT_TRANSLATE_NOOP("CommandLine", "The file for the true picture.")},
    Option{"color-tolerance", "N",
           QT_TRANSLATE_NOOP("CommandLine", "How far a channel may be off, in 255ths; by default 2.")},
    Option{"depth-tolerance", "D",
           QT_TRANSLATE_NOOP("CommandLine",
                             "How far a depth may be off; by default the larger of 1e-5 and one step.")},
    Option{"pixel", "X,Y", QT_TRANSLATE_NOOP("CommandLine", "Only this pixel.")},
    Option{"json", "", QT_TRANSLATE_NOOP("CommandLine", "Print JSON.")},
    Option{"mend", "F.yaml",
           QT_TRANSLATE_NOOP("CommandLine", "The file for the scene with every fault mended.")},
    Option{"out", "FILE", QT_TRANSLATE_NOOP("CommandLine", "The file to write.")},
    Option{"size", "WxH", QT_TRANSLATE_NOOP("CommandLine", "The window's size; by default 1366x768.")},
    Option{"theme", "light|dark", QT_TRANSLATE_NOOP("CommandLine", "The window's colours.")},
    Option{"answered", "",
           QT_TRANSLATE_NOOP("CommandLine", "Show the page after its question and its playing.")},
    Option{"present", "", QT_TRANSLATE_NOOP("CommandLine", "Show the presenter's slide.")},
    Option{"worksheet", "",
           QT_TRANSLATE_NOOP("CommandLine", "Make the PDF a worksheet, with its key beside it.")},
    Option{"seed", "N", QT_TRANSLATE_NOOP("CommandLine", "The number of the first worksheet; by default 1.")},
    Option{"copies", "N", QT_TRANSLATE_NOOP("CommandLine", "How many different worksheets to make.")},
    Option{
        "short", "",
        QT_TRANSLATE_NOOP("CommandLine", "One page for each worksheet, without the lesson's own questions.")},
    Option{"view", "NAME",
           QT_TRANSLATE_NOOP("CommandLine", "The view for a PNG or SVG file; by default render.")},
    Option{"lang", "CODE", QT_TRANSLATE_NOOP("CommandLine", "The language, such as en or ja.")},
};

enum class Platform { Nothing, Widgets, Display };

struct Subcommand {
    const char *name;
    const char *operands;
    const char *options;
    const char *help;
    int (*run)(const Arguments &);
    Platform platform = Platform::Nothing;
};

constexpr std::array subcommands{
    Subcommand{"", "[LESSON]", "page present", QT_TRANSLATE_NOOP("CommandLine", "Open the window."),
               openWindow, Platform::Display},
    Subcommand{"lessons", "", "json", QT_TRANSLATE_NOOP("CommandLine", "List the built-in lessons."),
               listLessons},
    Subcommand{"check", "LESSON...", "",
               QT_TRANSLATE_NOOP("CommandLine", "Validate lessons and verify their claims."), checkLessons},
    Subcommand{"render", "LESSON", "page frame fragment color depth truth",
               QT_TRANSLATE_NOOP("CommandLine", "Write the buffers to image files."), renderBuffers},
    Subcommand{"trace", "LESSON", "page frame pixel json",
               QT_TRANSLATE_NOOP("CommandLine", "Print one line for each fragment."), printTrace},
    Subcommand{"stats", "LESSON", "page frame json",
               QT_TRANSLATE_NOOP("CommandLine", "Count primitives, fragments and wrong pixels."), printStats},
    Subcommand{"why", "LESSON", "page frame pixel json mend",
               QT_TRANSLATE_NOOP("CommandLine", "Say what is wrong with a frame, and what mends it."),
               printFindings},
    Subcommand{"diff", "LESSON", "page frame color depth color-tolerance depth-tolerance json",
               QT_TRANSLATE_NOOP("CommandLine", "Compare your own rasterizer's output with the right one."),
               compareOutput},
    Subcommand{"screenshot", "LESSON", "out page frame size theme answered present",
               QT_TRANSLATE_NOOP("CommandLine", "Save a picture of the window."), takeScreenshot,
               Platform::Widgets},
    Subcommand{
        "export", "LESSON", "out page frame theme answered worksheet seed copies short view",
        QT_TRANSLATE_NOOP("CommandLine", "Write a handout: .html, .pdf, .yaml, .png, .svg, .csv or .txt."),
        exportLesson, Platform::Widgets},
    Subcommand{"extract", "LESSON", "out",
               QT_TRANSLATE_NOOP("CommandLine", "Write or update a Qt Linguist file of a lesson's text."),
               extractLessonText},
    Subcommand{"schema", "", "",
               QT_TRANSLATE_NOOP("CommandLine", "Print the JSON Schema of the lesson format."), printSchema},
};

QString usageOf(const Subcommand &subcommand)
{
    return QStringLiteral("zstep %1 %2").arg(subcommand.name, subcommand.operands).simplified();
}

std::vector<Option> optionsOf(const Subcommand &subcommand)
{
    const QStringList names = QString(subcommand.options).split(u' ') << "lang";
    std::vector<Option> options;
    std::ranges::copy_if(allOptions, std::back_inserter(options),
                         [&](const Option &option) { return names.contains(option.name); });
    return options;
}

void printHelp(const Subcommand &subcommand)
{
    constexpr int column = 28;
    const bool general = !*subcommand.name;
    for (const Subcommand &each : subcommands)
        if (general || &each == &subcommand)
            printLine(usageOf(each).leftJustified(column) + CommandLine::tr(each.help));
    printLine({});
    for (const Option &option : optionsOf(subcommand))
        printLine(QStringLiteral("  --%1 %2").arg(option.name, option.value).leftJustified(column) +
                  CommandLine::tr(option.help));
    printLine(QStringLiteral("  --help").leftJustified(column) +
              CommandLine::tr("Show the options of a command."));
    printLine(QStringLiteral("  --version").leftJustified(column) + CommandLine::tr("Show the version."));
    printLine(u'\n' +
              CommandLine::tr(
                  "LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model."));
}

/// Moves the subcommand's name out of the arguments. It may follow "--lang CODE".
const Subcommand &takeSubcommand(QStringList &arguments)
{
    const qsizetype at = arguments.value(1) == u"--lang"             ? 3
                         : arguments.value(1).startsWith(u"--lang=") ? 2
                                                                     : 1;
    const auto found = std::ranges::find_if(
        subcommands, [&](const Subcommand &each) { return *each.name && arguments.value(at) == each.name; });
    if (found == subcommands.end())
        return subcommands.front();
    arguments.removeAt(at);
    return *found;
}

void checkOperands(const Subcommand &subcommand, qsizetype count)
{
    const QString operands = subcommand.operands;
    const qsizetype least = operands.startsWith(u'L') ? 1 : 0;
    const qsizetype most = operands.isEmpty() ? 0 : operands.endsWith(u"...") ? count : 1;
    if (count < least || count > most)
        throw WrongUsage(CommandLine::tr("The command is written as: %1").arg(usageOf(subcommand)));
}

int run(const Subcommand &subcommand, const QCommandLineParser &parser, bool parsed)
{
    const QString asked = parser.value("lang");
    const QString language = asked.isEmpty() ? preferredLanguage(subcommand.platform == Platform::Display)
                                             : closestLanguage({asked});
    installLanguage(language);
    if (!parsed)
        throw WrongUsage(parser.errorText());
    if (language.isEmpty())
        throw WrongUsage(CommandLine::tr("There is no language “%1”. Use one of: %2.")
                             .arg(asked, availableLanguages().join(u", ")));
    if (parser.isSet("help")) {
        printHelp(subcommand);
        return 0;
    }
    if (parser.isSet("version")) {
        printLine("zstep " ZSTEP_VERSION);
        return 0;
    }
    checkOperands(subcommand, parser.positionalArguments().size());
    return subcommand.run(Arguments(parser, language));
}

bool lacksDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

} // namespace

int runCommandLine(int argc, char **argv, bool hasConsole)
{
    QStringList arguments;
    {
        const QCoreApplication decoder(argc, argv);
        arguments = QCoreApplication::arguments();
    }
    const Subcommand &subcommand = takeSubcommand(arguments);

    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const Option &option : optionsOf(subcommand))
        parser.addOption({option.name, {}, option.value});
    const bool parsed = parser.parse(arguments);

    QCoreApplication::setApplicationName("zstep");
    QCoreApplication::setOrganizationName("zstep");
    QCoreApplication::setApplicationVersion(ZSTEP_VERSION);
    // Qt would abort where there is no display; run() says so instead.
    const bool opensWidgets = (subcommand.platform == Platform::Widgets ||
                               (subcommand.platform == Platform::Display && !lacksDisplay())) &&
                              parsed && !parser.isSet("help") && !parser.isSet("version") &&
                              parser.positionalArguments().size() <= 1;
#ifndef Q_OS_WIN
    // On Windows there is always a display, and only that has the fonts.
    if (subcommand.platform == Platform::Widgets)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    int ownArguments = 1;
    const auto application = opensWidgets ? std::make_unique<QApplication>(ownArguments, argv)
                                          : std::make_unique<QCoreApplication>(ownArguments, argv);

    const QString file = parser.positionalArguments().value(0, "zstep");
    const auto complain = [&](const QString &text) {
        if (opensWidgets && !hasConsole)
            QMessageBox(QMessageBox::Warning, "zstep", Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal))
                .exec();
        printError(text);
    };
    int status = 1;
    try {
        if (auto problem = problemIn([&] { status = run(subcommand, parser, parsed); })) {
            if (problem->file.isEmpty())
                problem->file = file;
            complain(problem->toString());
        }
    } catch (const WrongUsage &error) {
        printError(QStringLiteral("zstep: %1\n").arg(error.message) +
                   CommandLine::tr("Run “zstep --help” for the commands and options."));
        return 2;
    }
    return status;
}

} // namespace zstep
