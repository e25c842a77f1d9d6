#include "StudentCopy.h"

#include "Check.h"
#include "Images.h"
#include "LessonFile.h"
#include "SceneFile.h"
#include "TruePicture.h"

namespace zstep {
namespace {

void withholdSolution(Page &page, Cancel cancel)
{
    Challenge &challenge = *page.challenge;
    if (challenge.goal == Goal::SolutionPicture && challenge.pictures.empty()) {
        Timeline timeline(filmOf(challenge.solution.scene));
        timeline.setCancel(cancel);
        for (const int frame : judgedFrames(page)) {
            const Picture picture =
                finishedPicture(timeline, std::min(frame, sceneOf(timeline).animation.frames - 1));
            challenge.pictures.push_back(
                QString::fromLatin1(pngOf(imageOf(picture.buffers(), Layer::Render)).toBase64()));
        }
    }
    challenge.solution = {};
}

} // namespace

Lesson studentCopyOf(Lesson lesson, const QString &path, Job &job)
{
    // Writing the changes afresh names each model from where the copy is.
    const QDir folder = QFileInfo(path).absoluteDir();
    for (int done = 0; Page &page : lesson.pages) {
        job.reach(done++, std::ssize(lesson.pages));
        page.notes.clear();
        page.claims.clear();
        page.scene.changes = writeScene(*page.scene.scene, folder, *lesson.scene);
        if (page.compare && page.compare->variant)
            page.compare->variant->changes =
                writeScene(*page.compare->variant->scene, folder, *page.scene.scene);
        if (page.challenge)
            withholdSolution(page, job.cancel());
    }
    return lesson;
}

void exportStudentCopy(FileSet &files, const QString &path, const Lesson &lesson, Job &job)
{
    if (isFile(path) && realPath(path) == realPath(lesson.path))
        throw BadInput(
            Export::tr("This is the lesson itself, which would lose its notes. Choose another name."), {},
            path);

    addLessonFile(files, path, studentCopyOf(lesson, path, job));
}

} // namespace zstep
