#include "AnswerKey.h"

#include "ProseDocument.h"

namespace zstep {
namespace {

/// A cell holds plain text, and under it Markdown.
struct KeyCell {
    QString text;
    double share = 0; ///< Of the width.
    QString markdown;
};

void addKeyRow(Paper &paper, const Lesson &lesson, const std::vector<KeyCell> &cells, bool heading)
{
    const double pad = em() * 0.35;
    std::vector<TextColumn> texts;
    double height = 0;
    double size = em();
    while (texts.empty() || (height > paper.room().height() * 0.9 && size > 4)) {
        const TextSize type(std::exchange(size, size * 0.9));
        texts.clear();
        height = 0;
        for (const KeyCell &cell : cells) {
            TextColumn &text = texts.emplace_back(lesson);
            text.addPlain(cell.text, Qt::black, heading);
            text.addMarkdown(cell.markdown, Qt::black, false, 0.2);
            height = std::max(height, text.height(paper.room().width() * cell.share - 2 * pad) + 2 * pad);
        }
    }
    QRectF box = paper.take(height);
    paper.painter().fillRect(QRectF(box.left(), box.bottom(), box.width(), heading ? 1 : 0.5), Qt::black);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        box.setWidth(paper.room().width() * cells[index].share);
        texts[index].paint(paper.painter(), box.adjusted(pad, pad, -pad, 0));
        box.translate(box.width(), 0);
    }
}

} // namespace

void addSheetToKey(Paper &paper, int seed, const std::vector<Exercise> &exercises, bool first)
{
    const Lesson &lesson = *exercises.front().lesson;
    const std::array shares{0.33, 0.37, 0.17};
    std::vector<KeyCell> headings{{Export::tr("Sheet"), 0.13}};
    std::vector<KeyCell> answers{{QString::number(seed), 0.13}};
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        headings.push_back({Export::tr("Exercise %1").arg(index + 1), shares[index]});
        answers.push_back({exercises[index].answer, shares[index]});
    }
    if (first || paper.isNearlyFull())
        addKeyRow(paper.withRoom(), lesson, headings, true);
    addKeyRow(paper, lesson, answers, false);
}

void addQuestionsToKey(Paper &paper, const std::vector<Exercise> &exercises, int firstNumber)
{
    for (int number = firstNumber; const Exercise &exercise : exercises) {
        if (number == firstNumber) {
            paper.take(em());
            addKeyRow(paper.withRoom(), *exercise.lesson, {{Export::tr("On every sheet"), 1}}, true);
        }
        addKeyRow(paper, *exercise.lesson,
                  {{Export::tr("Exercise %1").arg(number++), 0.18},
                   {exercise.answer, 0.3},
                   {{}, 0.52, exercise.because}},
                  false);
    }
}

} // namespace zstep
