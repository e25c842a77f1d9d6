#include "Worksheet.h"

#include "Exercises.h"
#include "LineArt.h"
#include "Pdf.h"
#include "ProseDocument.h"
#include "ViewImage.h"
#include "Wording.h"

namespace zstep {
namespace {

constexpr double margin = 52;
constexpr double figureWidth = 350;

class Paper
{
public:
    Paper(QIODevice &file, const QString &title, bool key)
        : m_pdf(file, title, QPageSize(QPageSize::A4), key), m_title(title), m_key(key),
          // The foot is left free, so that it also prints on Letter.
          m_room(m_pdf.page().adjusted(margin, margin * 0.75, -margin, -margin * 1.3))
    {
    }

    void beginSheet(int seed)
    {
        m_seed = seed;
        m_number = 0;
        beginPage();
    }

    void add(const Exercise &exercise)
    {
        ++m_number;
        const QRectF figure(m_room.right() - figureWidth, 0, figureWidth, figureHeight(exercise));
        const double width = figure.left() - m_room.left() - em();
        TextColumn text = textOf(exercise);
        for (double size = em(); text.height(width) > m_room.height() * 0.9 && size > 4;) {
            const TextSize smaller(size *= 0.9);
            text = textOf(exercise);
        }
        const double height = std::max(text.height(width), figure.height());
        if (m_top + height > m_room.bottom())
            beginPage();
        text.paint(m_pdf.painter(), {m_room.left(), m_top, width, height});
        paintFigure(exercise, figure.translated(0, m_top));
        m_top += height + em() * 1.3;
    }

    bool end() { return m_pdf.end(); }

private:
    void beginPage()
    {
        m_pdf.beginPage();
        QPainter &painter = m_pdf.painter();
        const QRectF header(m_room.topLeft(), QSizeF(m_room.width(), em() * 1.8));
        const QString right = (m_key ? Export::tr("Answer key for sheet %1")
                                     : Export::tr("Sheet %1      Name: ______________________"))
                                  .arg(m_seed);
        drawFitted(painter, header.adjusted(0, 0, -widthOf(right, scaledFont(1)) - em(), 0), Qt::AlignVCenter,
                   m_title, Qt::black, 1.3, true);
        drawLabel(painter, header, Qt::AlignVCenter | Qt::AlignRight, right, Qt::black, scaledFont(1));
        painter.fillRect(QRectF(header.left(), header.bottom() + 2, header.width(), 1), Qt::black);
        m_top = header.bottom() + em();
    }

    TextColumn textOf(const Exercise &exercise) const
    {
        TextColumn text(*exercise.lesson);
        text.addPlain(Export::tr("Exercise %1").arg(m_number), Qt::black, true);
        if (!m_key)
            text.addMarkdown(exercise.say, Qt::black, false, 0.2);
        for (const QString &fact : exercise.facts)
            text.addPlain(fact, Qt::black, false, 0.3);
        text.addMarkdown(exercise.ask, Qt::black, !m_key);
        for (const QString &line : m_key ? QStringList{exercise.answer} : exercise.lines)
            text.addPlain(line, Qt::black, m_key, line.contains(u"___") ? 0.8 : 0.3);
        if (m_key)
            text.addMarkdown(exercise.because, Qt::black);
        return text;
    }

    static double figureHeight(const Exercise &exercise)
    {
        const Moment &moment = exercise.still.moment();
        const Canvas &canvas = moment.scene().canvas;
        if (!suitsLineArt(*moment.frame))
            return figureWidth * 0.62;
        return std::min((figureWidth - em() * 1.5) * canvas.height / canvas.width, figureWidth * 0.8) +
               em() * (moment.frame->draws().size() > 3 ? 4 : 2.8);
    }

    void paintFigure(const Exercise &exercise, const QRectF &box)
    {
        QPainter &painter = m_pdf.painter();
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
            Grid::boxIn(box.adjusted(0, 0, 0, -em() * (moment.frame->draws().size() > 3 ? 2.8 : 1.6)),
                        canvas),
            {});
        const auto depthIn = [&](const Framebuffer &buffers, Pixel pixel) {
            return decimal(canvas.format.decode(buffers.at(Layer::Depth, pixel)), 2);
        };
        paintLineArt(painter, grid, *exercise.lesson, *moment.frame, [&](Pixel pixel) {
            if (m_key && exercise.answerInCells && exercise.boxes.front().contains(pixel))
                return depthIn(moment.facts->finished->end->buffers, pixel);
            const bool written = moment.buffers().at(Layer::Depth, pixel) != moment.clearedKey;
            return exercise.showsDepths && written ? depthIn(moment.buffers(), pixel) : QString();
        });
        for (const Region region : exercise.boxes)
            paintAskedBox(painter, grid, region);
    }

    Pdf m_pdf;
    QString m_title;
    bool m_key;
    QRectF m_room;
    double m_top = 0;
    int m_seed = 0;
    int m_number = 0;
};

} // namespace

void exportWorksheets(FileSet &files, const QString &path, const Lesson &lesson, Sheets sheets, Job &job)
{
    const TextSize type(13);
    const std::vector<Exercise> own = lessonExercises(lesson, job.cancel());
    for (const bool key : {false, true}) {
        files.add(key ? pathBeside(path, "-key.pdf") : path,
                  [&](QIODevice &file) {
                      Paper paper(file, lesson.title, key);
                      for (int copy = 0; copy < sheets.copies; ++copy) {
                          job.reach((key ? sheets.copies : 0) + copy, std::int64_t{2} * sheets.copies);
                          paper.beginSheet(sheets.firstSeed + copy);
                          for (const Exercise &exercise :
                               seededExercises(sheets.firstSeed + copy, job.cancel()))
                              paper.add(exercise);
                          // The lesson's questions are the same on every sheet, so the key has them once.
                          if (!key || copy + 1 == sheets.copies)
                              for (const Exercise &exercise : own)
                                  paper.add(exercise);
                      }
                      return paper.end();
                  },
                  {.named = !key, .isOwn = Pdf::isOwnKey});
    }
}

} // namespace zstep
