#include "QuestionHtml.h"

#include "Export.h"
#include "Html.h"
#include "QuestionWording.h"
#include "Wording.h"

namespace zstep {
namespace {

QString note(const QString &text)
{
    return element("p", " class=\"note\"", text.toHtmlEscaped());
}

QString field(const QString &name)
{
    return "<input required autocomplete=\"off\" size=\"4\"" + attribute("aria-label", name) + u'>';
}

QString gridHtml(Region region)
{
    QString rows;
    for (int y = region.top - 1; y < region.bottom; ++y) {
        QString cells = element("th", {}, y < region.top ? QString() : QString::number(y));
        for (int x = region.left; x < region.right; ++x)
            cells += y < region.top ? element("th", {}, QString::number(x))
                                    : element("td", {}, field(pixelName({x, y})));
        rows += element("tr", {}, cells);
    }
    return element("table", {}, rows);
}

QString orderHtml(const Lesson &lesson, const Scene &scene)
{
    QString rows;
    for (const int command : drawCommands(scene)) {
        const QString name = lesson.nameOf(std::get<Draw>(scene.commands[command]).mesh);
        rows += element("li", attribute("value", QString::number(command)),
                        element("span", {}, name.toHtmlEscaped()) +
                            element("button",
                                    " type=\"button\" data-do=\"earlier\"" +
                                        attribute("aria-label", Export::tr("Draw %1 earlier").arg(name)),
                                    "↑"));
    }
    return element("ul", " class=\"order\"", rows) + note(Export::tr("The top one is drawn first."));
}

QString inputHtml(const Lesson &lesson, const Page &page, const Question &question)
{
    QString options;
    for (int index = 0; const QString &text : optionTexts(lesson, page, question))
        options += element("button",
                           " type=\"button\" class=\"option\" data-do=\"option\"" +
                               attribute("value", QString::number(index++)),
                           text.toHtmlEscaped());
    if (!options.isEmpty())
        return options;
    const QString check = element("button", " class=\"primary\"", Export::tr("Check").toHtmlEscaped());
    if (page.pickOne || page.pickAll)
        return note(Export::tr(
                   "Tap pixels in the picture, or choose them there with the arrow keys and Enter.")) +
               (page.pickAll ? check : QString());
    return (page.grid    ? gridHtml(page.gridRegion())
            : page.order ? orderHtml(lesson, *page.scene.scene)
                         : field(Export::tr("Your answer"))) +
           check;
}

} // namespace

QString questionHtml(const Lesson &lesson, const Page &page, const Question *question,
                     const ProseWriter &prose)
{
    QString open =
        element("p", " class=\"again wrong\" role=\"status\" hidden",
                "✗ " + Export::tr("Not quite. Try once more.").toHtmlEscaped()) +
        element("p", " class=\"unread note\" role=\"status\" hidden", unreadableText().toHtmlEscaped());
    for (const QString &hint : page.hints)
        open += element("div", " class=\"hint\" hidden", prose(hint));
    if (!page.hints.empty())
        open += button("hint", Export::tr("Hint"), " class=\"link\"");
    open += button("skip", page.challenge ? Export::tr("Show a solution") : Export::tr("Show me"),
                   " class=\"link\"");

    QString told = element("p", " class=\"right\"", "✓ " + Export::tr("Right.").toHtmlEscaped()) +
                   element("p", " class=\"wrong\"", "✗ " + Export::tr("Not quite.").toHtmlEscaped());
    for (int index = 0; const Choice &choice : page.choices)
        told += element("div", attribute("data-option", QString::number(index++)), prose(choice.because));
    told += element("p", " class=\"answer\"", answerText(lesson, page, question).toHtmlEscaped()) +
            prose(page.because) + button("retry", Export::tr("Ask me again"), " class=\"link\"");

    const QString input =
        question
            ? inputHtml(lesson, page, *question)
            : note(Export::tr("Think of a change that would do it. In zstep itself you can try it out."));
    return element("form", " class=\"question\"",
                   element("div", " class=\"ask\"", prose(questionText(lesson, page))) +
                       element("fieldset", {}, input) + element("div", " class=\"asked\"", open) +
                       element("div", " class=\"told\" tabindex=\"-1\" role=\"status\"", told));
}

} // namespace zstep
