// Opening and saving lessons. Everything here throws BadInput.
#pragma once

#include "Lesson.h"

namespace zstep {

constexpr qint64 largestLessonFile = 4 << 20;

/// Reads the text of a lesson file. `path` gives its default id and the folder of its models.
Lesson parseLesson(const QString &text, const QString &path);
/// Opens a lesson file, a built-in lesson by its id, or a model as a sandbox.
Lesson openLesson(const QString &name);
/// Reads a lesson file without making its scenes, which is quick. Every scene in the result is null.
Lesson openOutline(const QString &path);
/// Makes only the scene of the file's top level.
Scene openTopScene(const QString &path);

/// The lesson files in a folder.
QStringList lessonFilesIn(const QString &folder);
/// The folder of the built-in lessons, among the program's resources.
QString builtInFolder();
/// The outlines of a folder's lessons, in course order. Files that cannot be read are added to `problems`.
std::vector<Lesson> openCourse(const QString &folder, std::vector<Problem> &problems);

/// The text of a file to be saved at `path`.
QString lessonText(const Lesson &lesson, const QString &path);
/// The JSON Schema of the format.
QByteArray lessonSchema();

} // namespace zstep
