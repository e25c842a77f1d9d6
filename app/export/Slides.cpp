#include "Slides.h"

#include "Pdf.h"
#include "Slide.h"

namespace zstep {

void exportSlides(FileSet &files, const QString &path, const Lesson &lesson, bool answered, Job &job)
{
    files.add(path, [&](QIODevice &file) {
        Pdf pdf(file, lesson.title, QPageSize(QSize(960, 540), {}, QPageSize::ExactMatch));
        const auto count = static_cast<int>(lesson.pages.size());
        for (int index = count == 0 ? -1 : 0; index < count; ++index) {
            job.reach(index, count);
            const bool asks = index >= 0 && lesson.pages[index].question() != QuestionKind::None;
            const Still still =
                stillOf(lesson, index, asks && !answered ? Phase::Asked : Phase::Told, job.cancel());
            pdf.beginPage();
            Slide(still, pdf.page(), Theme::of(Look::HighContrast)).paint(pdf.painter(), still);
        }
        return pdf.end();
    });
}

} // namespace zstep
