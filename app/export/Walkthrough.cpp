#include "Walkthrough.h"

#include "ColorScale.h"
#include "DepthPainter.h"
#include "Glossary.h"
#include "HistoryTable.h"
#include "Html.h"
#include "LessonFile.h"
#include "QuestionHtml.h"
#include "Recording.h"
#include "Translation.h"
#include "ViewImage.h"

#include "ApiCode.h"
#include "Layout.h"
#include "WorkingText.h"

namespace zstep {
namespace {

std::vector<Lesson> translatedCourse(const QString &folder, const QString &language, Cancel cancel)
{
    std::vector<Problem> problems;
    std::vector<Lesson> course = openCourse(folder, problems, cancel);
    if (!problems.empty())
        throw BadInput(problems.front().message, problems.front().mark, problems.front().file);
    for (Lesson &outline : course)
        outline = translated(std::move(outline), language);
    return course;
}

QString figure(const QString &title, const QString &content, const QString &attributes = {})
{
    return element("figure", " class=\"panel\"" + attributes,
                   element("figcaption", {}, title.toHtmlEscaped()) + content);
}

class Walkthrough
{
public:
    Walkthrough(QIODevice &file, const Lesson &lesson, const QString &language, std::vector<Term> glossary,
                Cancel cancel)
        : m_file(file, language, lesson.title, readTextFile(":/export/walkthrough.js", 1 << 20)),
          m_lesson(lesson), m_glossary(std::move(glossary)), m_cancel(cancel)
    {
    }

    /// Each page goes to the file as soon as it is made, so that memory does not grow with their number.
    bool write(const QString &indexLink, const std::function<void(int)> &reached)
    {
        const TextSize type(exportTextSize);

        const QString header =
            (indexLink.isEmpty() ? QString()
                                 : element("a", attribute("href", indexLink),
                                           "‹ " + Export::tr("All lessons").toHtmlEscaped())) +
            element("h1", {}, m_lesson.title.toHtmlEscaped());
        const QString turn = button("back", Export::tr("Back")) + element("span", " id=\"where\"", {}) +
                             button("next", Export::tr("Next"), " class=\"primary\"");
        m_file.add(element("header", {}, header + element("nav", {}, turn)) + "<main>");
        for (int index = m_lesson.pages.empty() ? -1 : 0; index < std::ssize(m_lesson.pages); ++index) {
            reached(index);
            m_file.add(section(index) + u'\n');
        }
        m_file.add("</main>");

        const QJsonObject words{
            {"is", Paint::tr("Is %1 ?")},
            {"play", Export::tr("Play")},
            {"pause", Export::tr("Pause")},
            {"unselected",
             Paint::tr(
                 "Click a pixel to see everything that happens there, and why it ends with its colour.")},
            {"untouched", Export::tr("No fragment lands on this pixel.")},
            {"headings", QJsonArray::fromStringList(HistoryTable::headings())}};
        m_file.addData("data", {{"pages", m_pages}, {"texts", m_text.texts()}, {"words", words}});
        return m_file.end();
    }

private:
    QString section(int index)
    {
        const Still told = stillOf(m_lesson, index, Phase::Told, m_cancel);
        const Page *page = told.page;
        const bool asks = page && page->question() != QuestionKind::None;
        const Still asked = asks ? stillOf(m_lesson, index, Phase::Asked, m_cancel) : told;
        const Question *question = asked.sight->question.get();
        const Canvas &canvas = told.moment().scene().canvas;
        const auto prose = [this](const QString &markdown) {
            return markdownToHtml(m_lesson, markdown, m_glossary);
        };

        QJsonObject data{{"width", canvas.width}, {"height", canvas.height}};
        if (question)
            data["accepted"] = recordAnswers(*page, *question, m_cancel);
        if (asks)
            data["asked"] = phaseData(asked);
        data["told"] = phaseData(told);
        m_pages << data;

        QString text =
            page ? (page->title.isEmpty() ? QString() : element("h2", {}, page->title.toHtmlEscaped())) +
                       prose(page->say) + (asks ? questionHtml(m_lesson, *page, question, prose) : QString())
                 : QString();
        QString views = element("div", " class=\"views told\"", viewsOf(told));
        if (asks)
            views += element("div", " class=\"views asked\"", viewsOf(asked));
        return element("section", " tabindex=\"-1\"",
                       (text.isEmpty() ? text : element("div", " class=\"panel text\"", text)) + views);
    }

    static bool steps(const Still &still)
    {
        return isRecordable(*still.moment().frame) && !(still.page && still.page->challenge);
    }

    /// Pages that show the same frame in the same way share a recording.
    int recordingOf(const Still &still)
    {
        const DepthScale scale(*still.sight, still.settings);
        const Recorded key{still.moment().scene(), still.moment().cursor.frame,
                           still.settings.depthAs, scale.nearEnd(),
                           scale.farEnd(),         still.page && still.page->challenge};
        const auto known = std::ranges::find(m_recorded, key);
        if (known != m_recorded.end())
            return static_cast<int>(known - m_recorded.begin());
        m_file.addData("recording-" + QString::number(m_recorded.size()), recordFrame(still, m_cancel));
        m_recorded.push_back(key);
        return static_cast<int>(m_recorded.size() - 1);
    }

    QJsonObject phaseData(const Still &still)
    {
        const Sight &sight = *still.sight;
        const Moment &moment = sight.moment;
        const int width = moment.scene().canvas.width;
        QJsonObject data{{"card", recordCard(cardIn(still), m_text)}};
        if (moment.selected)
            data["selected"] = moment.selected->pixel.y * width + moment.selected->pixel.x;
        if (!steps(still))
            return data;

        data["recording"] = recordingOf(still);
        data["step"] = static_cast<qint64>(moment.cursor.step);
        data["limit"] =
            static_cast<qint64>(sight.concealed ? sight.question->lastSafe().step : moment.frame->lastStep());
        if (sight.asked) {
            const bool wholeDraw =
                !still.page->at.pixel && !still.page->at.triangle && sight.asked->primitive;
            data["askedSteps"] = QJsonArray{
                static_cast<qint64>(wholeDraw ? moment.frame->operations()[sight.asked->operation].firstStep
                                              : sight.asked->step),
                static_cast<qint64>(sight.asked->step)};
            if (const auto pixel = sight.asked->pixel)
                data["askedPixel"] = pixel->y * width + pixel->x;
        }
        if (still.page && still.page->grid)
            data["box"] = QJsonArray{(*still.page->grid)[0], (*still.page->grid)[1], (*still.page->grid)[2],
                                     (*still.page->grid)[3]};
        if (still.page && still.page->play && !sight.concealed &&
            still.page->at.frame == moment.cursor.frame) {
            Timeline timeline(moment.frame->film());
            data["playFrom"] = static_cast<qint64>(locateNearest(timeline, still.page->at).step);
        }
        return data;
    }

    /// It shows one step, so the script puts it away while another is on show.
    static QString stillFigure(const QString &title, const QImage &image, const QString &imageAttributes = {},
                               const QString &attributes = {}, const QString &words = {})
    {
        return element("figure", " class=\"panel still\"" + attributes,
                       element("figcaption", {},
                               title.toHtmlEscaped() + u' ' +
                                   element("small", {}, Export::tr("still picture").toHtmlEscaped())) +
                           element("div", " class=\"picture\"",
                                   imageElement(image, words.isEmpty() ? title : words, imageAttributes)) +
                           element("p", " class=\"elsewhere note\"",
                                   Export::tr("This still is of another step.").toHtmlEscaped() + u' ' +
                                       button("still", Export::tr("Go back to it"), " class=\"link\"")));
    }

    /// How the finished frame should look, which is the same at every step.
    static QString truthFigure(const Still &still)
    {
        Still alone = still;
        alone.viewport = {};
        return figure(viewName(View::Truth),
                      element("div", " class=\"picture\"",
                              imageElement(paneImage(Pane::Truth, alone, Theme::of(Look::Light), 1.5),
                                           viewName(View::Truth))),
                      " data-truth");
    }

    static QString picture(Pane pane, Still still)
    {
        // The script finds a pixel by the whole canvas.
        still.viewport = {};
        const QString title = paneTitle(pane, still);
        const QRectF view({}, naturalSize(pane, still));
        QString cells;
        if (pane == Pane::Render || pane == Pane::Depth) {
            const QRectF frame = gridOf(pane, view, still).frame();
            cells = attribute("data-cells", QStringLiteral("%1 %2 %3 %4")
                                                .arg(frame.x() / view.width())
                                                .arg(frame.y() / view.height())
                                                .arg(frame.width() / view.width())
                                                .arg(frame.height() / view.height()));
        }
        const auto working = pane == Pane::Working ? workingIn(still) : std::nullopt;
        const bool marked = pane == Pane::Render && still.settings.overlay != Overlay::None;
        return stillFigure(marked ? title + " · " + overlayName(still.settings.overlay) : title,
                           paneImage(pane, still, Theme::of(Look::Light), 1.5), cells,
                           pane == Pane::History && still.sight->pinned ? " data-wide" : "",
                           working ? working->inWords() : QString());
    }

    static QString listing(Pane pane, const Still &still)
    {
        QStringList lines;
        for (const Command &command : still.moment().scene().commands)
            lines << commandLine(*still.lesson, command);
        const QString text =
            pane == Pane::Code ? apiCode(Api::OpenGl, *still.moment().frame) : lines.join(u'\n');
        return figure(paneTitle(pane, still), element("pre", {}, text.toHtmlEscaped()));
    }

    static QString legendOf(const Still &still)
    {
        const DepthScale scale(*still.sight, still.settings);
        const int figures = figuresFor(scale.nearEnd(), scale.farEnd());
        QStringList colors;
        for (int stop = 0; stop <= 5; ++stop)
            colors << toQColor(heatColor(stop / 5.0)).name();
        return element("p", " class=\"legend note\"",
                       (Paint::tr("near") + u' ' + decimal(scale.nearEnd(), figures)).toHtmlEscaped() +
                           element("span",
                                   attribute("style", "background: linear-gradient(to right, " +
                                                          colors.join(u", ") + u')'),
                                   {}) +
                           (decimal(scale.farEnd(), figures) + u' ' + Paint::tr("far")).toHtmlEscaped());
    }

    static QString stepper(const Still &still)
    {
        const auto buffer = [&](Pane pane, const QString &under) {
            const QString title = paneTitle(pane, still);
            return figure(
                title,
                element("canvas", " tabindex=\"0\" role=\"img\"" + attribute("aria-label", title), {}) +
                    under);
        };
        const QString transport =
            button("triangle-back", "« " + Export::tr("Triangle")) +
            button("pixel-back", "‹ " + Export::tr("Pixel")) +
            button("play", Export::tr("Play"), " class=\"primary\"") +
            button("pixel", Export::tr("Pixel") + " ›") + button("triangle", Export::tr("Triangle") + " »") +
            "<input type=\"range\"" + attribute("aria-label", Export::tr("Timeline")) + u'>';
        return buffer(Pane::Render, element("p", " class=\"readout note\"", {})) +
               buffer(Pane::Depth, legendOf(still)) +
               element("div", " class=\"panel transport\" data-wide", transport);
    }

    /// What the script can step is left to it. The rest is painted.
    static QString viewsOf(const Still &still)
    {
        const bool live = steps(still);
        QString html;
        for (const Pane pane : buffersIn(still))
            if (pane != Pane::Truth && (!live || pane == Pane::Scene ||
                                        (still.comparing() && pane != Pane::Depth && pane != Pane::Front)))
                html += picture(pane, still);
        const QString truth = still.settings.shown.contains(View::Truth) && still.moment().truth
                                  ? truthFigure(still)
                                  : QString();
        const QString card = element("div", " class=\"panel card\" aria-live=\"polite\"", {});
        if (live) {
            html += stepper(still) + truth;
            // The script draws no overlay.
            if (still.settings.overlay != Overlay::None && !still.comparing())
                html += picture(Pane::Render, still);
            html += card;
            html += still.sight->concealed
                        ? QString()
                        : figure(viewName(View::History), element("div", " class=\"history\"", {}));
            html += still.moment().scene().doubleBuffered() ? picture(Pane::Front, still) : QString();
        }
        if (!live)
            html += truth;
        if (!live && (still.sight->focus() || still.moment().stop.action != Action::End))
            html += card;
        if (const auto tab = still.page ? tabIn(still) : std::nullopt;
            tab && (!live || tab != Pane::History || still.sight->pinned))
            html += tab == Pane::Code || still.settings.front == View::Edit ? listing(*tab, still)
                                                                            : picture(*tab, still);
        return html;
    }

    using Recorded = std::tuple<Scene, int, DepthReading, double, double, bool>;

    HtmlFile m_file;
    const Lesson &m_lesson;
    std::vector<Term> m_glossary;
    Cancel m_cancel;
    TextTable m_text;
    QJsonArray m_pages;

    std::vector<Recorded> m_recorded;
};

} // namespace

void exportWalkthrough(FileSet &files, const QString &path, const Lesson &lesson, const QString &language,
                       Job &job)
{
    files.add(path, [&](QIODevice &file) {
        return Walkthrough(file, lesson, language,
                           glossaryOf(lesson, translatedCourse(builtInFolder(), language, job.cancel())),
                           job.cancel())
            .write({}, [&](int page) { job.reach(page, std::ssize(lesson.pages)); });
    });
}

void exportCourse(FileSet &files, const QString &path, const QString &folder, const QString &language,
                  Job &job)
{
    const std::vector<Lesson> course = translatedCourse(folder, language, job.cancel());
    if (course.empty())
        throw BadInput(Export::tr("There are no lesson files in this folder."), {}, folder);
    const std::vector<Lesson> builtIn = translatedCourse(builtInFolder(), language, job.cancel());
    const auto linkTo = [](const QString &name) {
        return QString::fromLatin1(QUrl::toPercentEncoding(name));
    };
    const QFileInfo lessons(pathBeside(path, {}));
    if (lessons.exists() && !lessons.isDir())
        throw BadInput(Export::tr("The lessons would go in a folder called “%1”, and a file has that name. "
                                  "Choose another name.")
                           .arg(lessons.fileName()),
                       {}, path);
    if (const auto problem = problemIn([&] { files.addFolder(lessons.filePath()); }))
        throw BadInput(problem->message, {}, path);

    QString index = element("h1", {}, Export::tr("Lessons").toHtmlEscaped());
    std::optional<QString> chapter;
    for (int number = 0; const Lesson &lesson : course) {
        ++number;
        const QString name = QStringLiteral("%1-").arg(number, 2, 10, QChar(u'0')) +
                             QFileInfo(lesson.path).completeBaseName() + ".html";
        if (const QString own = QDir(lessons.filePath()).filePath(name); !files.has(own)) {
            job.reach(number - 1, std::ssize(course));
            const Lesson whole = translated(openLesson(lesson.path, job.cancel()), language);
            const auto write = [&](QIODevice &file) {
                return readingFile(lesson.path, [&] {
                    return Walkthrough(file, whole, language, glossaryOf(whole, builtIn), job.cancel())
                        .write("../" + linkTo(QFileInfo(path).fileName()), [](int) {});
                });
            };
            files.add(own, write, {.named = false, .isOwn = isOwnHtml});
            job.mayStartOver();
        }
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter)
            index += element("h2", {}, lesson.chapter.toHtmlEscaped());
        index += element("a",
                         " class=\"panel lesson\"" +
                             attribute("href", linkTo(lessons.fileName()) + u'/' + linkTo(name)),
                         element("strong", {}, lesson.title.toHtmlEscaped()) +
                             element("span", " class=\"note\"", lesson.summary.toHtmlEscaped()));
    }
    files.add(path, [&](QIODevice &file) {
        HtmlFile html(file, language, Export::tr("Lessons"), {});
        html.add(element("main", " class=\"index\"", index));
        return html.end();
    });
}

} // namespace zstep
