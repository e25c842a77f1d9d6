#include "Targets.h"

#include "Check.h"
#include "LessonFile.h"
#include "Model.h"
#include "Scenes.h"
#include "StudentOutput.h"
#include "TruePicture.h"

namespace zstep {
namespace {

const Folder &folder()
{
    static const Folder made;
    return made;
}

bool isTaken(const std::function<void()> &read)
{
    try {
        read();
        return true;
    } catch (const BadInput &) {
        return false;
    } catch (const TooMuchWork &) {
        return false;
    }
}

/// Large scenes are allowed, but would leave little time for trying others.
bool isSmall(const Scene &scene)
{
    return scene.canvas.width * scene.canvas.height <= 4096 && scene.animation.frames <= 8 &&
           std::ranges::all_of(scene.meshes,
                               [](const Mesh &mesh) { return mesh.geometry->primitiveCount() <= 3000; });
}

} // namespace

bool feedLesson(const QByteArray &bytes)
{
    return isTaken([&] {
        const Lesson lesson = openLesson(folder().write("lesson.yaml", bytes));
        const auto isSmallVariant = [](const auto &variant) { return !variant || isSmall(*variant->scene); };
        const auto isSmallPage = [&](const Page &page) {
            return isSmall(*page.scene.scene) &&
                   (!page.challenge || isSmall(*page.challenge->solution.scene)) &&
                   std::ranges::all_of(page.claims, isSmallVariant, &Claim::scene);
        };
        if (!isSmall(*lesson.scene) || !std::ranges::all_of(lesson.pages, isSmallPage))
            return;
        checkLesson(lesson);
        Timeline timeline(filmOf(lesson.scene));
        wrongPixels(timeline, 0, truePicture(timeline, 0));
    });
}

bool feedModel(const QByteArray &bytes)
{
    return isTaken([&] {
        const char *name = bytes.startsWith("glTF") ? "model.glb"
                           : bytes.startsWith('{')  ? "model.gltf"
                                                    : "model.obj";
        Loading loading;
        Scene scene = sceneAroundModel(folder().write(name, bytes), loading);
        scene.canvas.width = scene.canvas.height = 16;
        if (isSmall(scene))
            Timeline(filmOf(scene)).finished(0);
    });
}

bool feedGrid(const QByteArray &bytes)
{
    const QString path = folder().write("output", bytes);
    const Canvas canvas{.width = 4, .height = 3};
    const auto expectWhole = [](std::size_t cells) {
        if (cells != 12)
            throw std::logic_error("a buffer of the wrong size was taken");
    };
    return isTaken([&] {
               Output output;
               readDepths(path, {canvas}, output);
               expectWhole(output.depths.size());
           }) ||
           isTaken([&] { expectWhole(readColors(path, canvas).size()); });
}

} // namespace zstep
