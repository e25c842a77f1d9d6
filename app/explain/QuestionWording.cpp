#include "QuestionWording.h"

#include "ChangeWording.h"
#include "LessonKeys.h"
#include "Wording.h"

namespace zstep {
namespace {

QString pickText(PixelSet set, bool all)
{
    const std::array one{Explain::tr("Find a pixel that the outlined shape covers."),
                         Explain::tr("Find a pixel where the outlined shape passes."),
                         Explain::tr("Find a pixel where the outlined shape is rejected."),
                         Explain::tr("Find a pixel where the depths tie."),
                         Explain::tr("Find a pixel that ends up wrong.")};
    const std::array every{Explain::tr("Find every pixel that the outlined shape covers."),
                           Explain::tr("Find every pixel where the outlined shape passes."),
                           Explain::tr("Find every pixel where the outlined shape is rejected."),
                           Explain::tr("Find every pixel where the depths tie."),
                           Explain::tr("Find every pixel that ends up wrong.")};
    return (all ? every : one)[static_cast<std::size_t>(set)];
}

} // namespace

QString questionText(const Lesson &lesson, const Page &page)
{
    if (!page.ask.isEmpty())
        return page.ask;
    switch (page.question()) {
    case QuestionKind::Predict:
        if (page.predict == Quantity::Outcome && page.at.pixel && !page.at.mesh.empty())
            return Explain::tr("What happens to %1 at %2?")
                .arg(lesson.nameOf(page.at.mesh), pixelName(*page.at.pixel));
        return Explain::tr("Predict this value: %1").arg(quantity().write(*page.predict).text);
    case QuestionKind::PickOne:
        return pickText(*page.pickOne, false);
    case QuestionKind::PickAll:
        return pickText(*page.pickAll, true);
    case QuestionKind::Grid:
        return Explain::tr("What depths will these pixels hold?");
    case QuestionKind::Order:
        return page.order == OrderGoal::TruePicture
                   ? Explain::tr("Put the draws in an order that gives the true picture.")
                   : Explain::tr("Put the draws in the order that writes the fewest colours.");
    case QuestionKind::Challenge:
        return Explain::tr("Change the scene until it is right.");
    default:
        return Explain::tr("Which is right?");
    }
}

QString optionText(const Lesson &lesson, Quantity quantity, const QString &option)
{
    if (quantity == Quantity::Outcome) {
        const std::array texts{Explain::tr("It passes"), Explain::tr("It fails the depth test"),
                               Explain::tr("It fails the stencil test"),
                               Explain::tr("It fails the alpha test"), Explain::tr("The horizon hides it")};
        return texts[outcome().form.choices.indexOf(option)];
    }
    if (quantity == Quantity::Fate)
        return option == u"kept"      ? Explain::tr("It is drawn whole")
               : option == u"cut"     ? Explain::tr("Part of it is clipped off")
               : option == u"clipped" ? Explain::tr("All of it is clipped away")
                                      : Explain::tr("It is culled");
    return option == u"clear" ? Explain::tr("The clear") : lesson.nameOf(option.toStdString());
}

QString unreadableText()
{
    return Explain::tr("That needs a number, such as 3, 0.25, 1/4 or 25%.");
}

QStringList optionTexts(const Lesson &lesson, const Page &page, const Question &question)
{
    QStringList texts;
    for (const Choice &choice : page.choices)
        texts << choice.text;
    for (const QString &option : question.options())
        texts << optionText(lesson, *page.predict, option);
    return texts;
}

QString readingText(const Reading &reading)
{
    // With the two decimals that a typed answer needs.
    const double value = reading.toString().toDouble();
    return decimal(value, 3 + static_cast<int>(std::log10(std::max(std::abs(value), 1.0))));
}

QString answerText(const Lesson &lesson, const Page &page, const Question *question)
{
    if (page.challenge)
        return changesText(lesson, *page.scene.scene, *page.challenge->solution.scene);
    if (!question->solved())
        return "…";
    const Answer right = question->rightAnswer();
    QStringList parts;
    if (const int *index = std::get_if<int>(&right))
        return page.choices[*index].text;
    if (!question->options().isEmpty())
        return optionText(lesson, *page.predict, std::get<QString>(right));
    if (const auto *order = std::get_if<std::vector<int>>(&right)) {
        for (const int command : *order)
            parts << lesson.nameOf(std::get<Draw>(page.scene.scene->commands[command]).mesh);
        return parts.join(u" → ");
    }
    if (const auto *pixels = std::get_if<std::vector<Pixel>>(&right)) {
        constexpr std::size_t mostListed = 24;
        if (page.pickOne && pixels->size() > 4)
            return Explain::tr("Several will do, such as %1.").arg(pixelName(exampleAmong(*pixels)));
        const std::size_t listed = std::min(pixels->size(), mostListed);
        std::transform(pixels->begin(), pixels->begin() + static_cast<int>(listed), std::back_inserter(parts),
                       pixelName);
        return parts.join(u' ') + (listed < pixels->size() ? " …" : "");
    }
    const qsizetype columns = page.grid ? page.gridRegion().width() : 1;
    for (const Reading &reading : question->readings())
        parts << (parts.isEmpty() ? "" : parts.size() % columns == 0 ? "\n" : "   ") + readingText(reading);
    return parts.join(QString());
}

} // namespace zstep
