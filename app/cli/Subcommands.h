// What each subcommand does. Each returns its exit status; see docs/command-line.md.
#pragma once

#include "Arguments.h"

namespace zstep {

// LessonCommands.cpp
int listLessons(const Arguments &arguments);
int checkLessons(const Arguments &arguments);
int extractLessonText(const Arguments &arguments);
int printSchema(const Arguments &arguments);

// FrameCommands.cpp
int renderBuffers(const Arguments &arguments);
int printTrace(const Arguments &arguments);
int printStats(const Arguments &arguments);

// WhyCommand.cpp
int printFindings(const Arguments &arguments);

// DiffCommand.cpp
int compareOutput(const Arguments &arguments);

// ExportCommand.cpp
int exportLesson(const Arguments &arguments);

// WindowCommands.cpp
int openWindow(const Arguments &arguments);
int takeScreenshot(const Arguments &arguments);

} // namespace zstep
