// Opening and saving lessons. Everything here throws BadInput.
#pragma once

#include "FileSet.h"
#include "Lesson.h"
#include "Loading.h"

namespace zstep {

constexpr qint64 largestLessonFile = 4 << 20;

/// Reads the text of a lesson file. `path` gives its default id and the folder of its models.
Lesson parseLesson(const QString &text, const QString &path, Cancel cancel = {});
/// Opens a lesson file, a built-in lesson by its id, or a model as a sandbox.
Lesson openLesson(const QString &name, Loading &loading);
Lesson openLesson(const QString &name, Cancel cancel = {});
/// Reads a lesson file without making its scenes, which is quick. Every scene in the result is null.
Lesson openOutline(const QString &path, Cancel cancel = {});
/// Makes only the scene of the file's top level.
Scene openTopScene(const QString &path, Cancel cancel);

/// The lesson files in a folder.
QStringList lessonFilesIn(const QString &folder);
/// The folder of the built-in lessons, among the program's resources.
QString builtInFolder();
/// The outlines of a folder's lessons, in course order. Files that cannot be read are added to `problems`.
std::vector<Lesson> openCourse(const QString &folder, std::vector<Problem> &problems, Cancel cancel = {});

/// A scene of this lesson as a lesson of its own, with no pages.
Lesson sceneAsLesson(const Lesson &lesson, const std::shared_ptr<const Scene> &scene);

/// The text of a file to be saved at `path`.
QString lessonText(const Lesson &lesson, const QString &path);

/// Adds such a file to those being written. It may replace one of its own kind that nobody has changed: a
/// saved scene, which is a lesson with no id, or a student's copy.
void addLessonFile(FileSet &files, const QString &path, const Lesson &lesson);
/// The JSON Schema of the format.
QByteArray lessonSchema();

} // namespace zstep
