#include "Worksheet.h"

#include "AnswerKey.h"
#include "LineArt.h"
#include "ProseDocument.h"
#include "ViewImage.h"
#include "Wording.h"

namespace zstep {
namespace {

constexpr double figureWidth = 350;

TextColumn exerciseText(const Exercise &exercise, int number)
{
    TextColumn text(*exercise.lesson);
    text.addPlain(Export::tr("Exercise %1").arg(number), Qt::black, true);
    text.addMarkdown(exercise.say, Qt::black, false, 0.2);
    for (const QString &fact : exercise.facts)
        text.addPlain(fact, Qt::black, false, 0.3);
    text.addMarkdown(exercise.ask, Qt::black, true);
    for (const QString &line : exercise.lines)
        text.addPlain(line, Qt::black, false, line.contains(u"___") ? 0.8 : 0.3);
    return text;
}

double figureHeight(const Exercise &exercise)
{
    const Moment &moment = exercise.still.moment();
    const Canvas &canvas = moment.scene().canvas;
    if (!suitsLineArt(*moment.frame))
        return figureWidth * 0.62;
    return std::min((figureWidth - em() * 1.5) * canvas.height / canvas.width, figureWidth * 0.8) +
           em() * (moment.frame->draws().size() > 3 ? 4 : 2.8);
}

void paintFigure(QPainter &painter, const Exercise &exercise, const QRectF &box)
{
    const Moment &moment = exercise.still.moment();
    const Canvas &canvas = moment.scene().canvas;
    if (!suitsLineArt(*moment.frame)) {
        const QImage grey = paneImage(Pane::Render, exercise.still, Theme::of(Look::HighContrast), 2)
                                .convertToFormat(QImage::Format_Grayscale8);
        return painter.drawImage(
            QRectF(box.topLeft(), QSizeF(grey.size()).scaled(box.size(), Qt::KeepAspectRatio)), grey);
    }
    const Grid grid(
        canvas,
        Grid::boxIn(box.adjusted(0, 0, 0, -em() * (moment.frame->draws().size() > 3 ? 2.8 : 1.6)), canvas),
        {});
    paintLineArt(painter, grid, *exercise.lesson, *moment.frame, [&](Pixel pixel) {
        const DepthKey key = moment.buffers().at(Layer::Depth, pixel);
        return exercise.showsDepths && key != moment.clearedKey ? decimal(canvas.format.decode(key), 2)
                                                                : QString();
    });
    for (const Region region : exercise.boxes)
        paintAskedBox(painter, grid, region);
}

/// Its text is set smaller if it would take more than this share of a page.
void addExercise(Paper &paper, const Exercise &exercise, int number, double share)
{
    const double width = paper.room().width() - figureWidth - em();
    TextColumn text = exerciseText(exercise, number);
    for (double size = em(); text.height(width) > paper.room().height() * share && size > 4;) {
        const TextSize smaller(size *= 0.93);
        text = exerciseText(exercise, number);
    }
    const QRectF strip = paper.take(std::max(text.height(width), figureHeight(exercise)) + em() * 1.3);
    text.paint(paper.painter(), {strip.topLeft(), QSizeF(width, strip.height())});
    paintFigure(paper.painter(), exercise,
                {strip.right() - figureWidth, strip.top(), figureWidth, figureHeight(exercise)});
}

} // namespace

void exportWorksheets(FileSet &files, const QString &path, const Lesson &lesson, Sheets sheets, Job &job)
{
    const TextSize type(13);
    const auto own = sheets.brief ? std::vector<Exercise>() : lessonExercises(lesson, job.cancel());
    const auto exercisesOf = [&](int copy, int done) {
        job.reach(done + copy, std::int64_t{2} * sheets.copies);
        return seededExercises(sheets.firstSeed + copy, lesson.practice, job.cancel());
    };
    const auto writeSheets = [&](QIODevice &file) {
        Paper paper(file, lesson.title, false);
        for (int copy = 0; copy < sheets.copies; ++copy) {
            paper.beginPage(
                Export::tr("Sheet %1      Name: ______________________").arg(sheets.firstSeed + copy));
            int number = 0;
            // These three fill the first page, in any language.
            for (const Exercise &exercise : exercisesOf(copy, 0))
                addExercise(paper, exercise, ++number, 0.3);
            for (const Exercise &exercise : own)
                addExercise(paper, exercise, ++number, 0.9);
        }
        return paper.end();
    };
    const auto writeKey = [&](QIODevice &file) {
        const TextSize smaller(11);
        Paper paper(file, lesson.title, true);
        paper.beginPage(Export::tr("Answer key"));
        std::vector<Exercise> seeded;
        for (int copy = 0; copy < sheets.copies; ++copy) {
            seeded = exercisesOf(copy, sheets.copies);
            addSheetToKey(paper, sheets.firstSeed + copy, seeded, copy == 0);
        }
        addQuestionsToKey(paper, own, static_cast<int>(seeded.size()) + 1);
        return paper.end();
    };
    files.add(path, writeSheets, {.isOwn = Pdf::isOwnKey});
    files.add(pathBeside(path, "-key.pdf"), writeKey, {.named = false, .isOwn = Pdf::isOwnKey});
}

} // namespace zstep
