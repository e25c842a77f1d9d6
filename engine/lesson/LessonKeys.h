// The keys of a lesson and its pages. Those of its scene are in SceneKeys.h.
#pragma once

#include "Codec.h"
#include "Lesson.h"

namespace zstep {

const Table<Lesson> &lessonKeys();
const Table<Page> &pageKeys();

Codec<Place> place();
Codec<Quantity> quantity();
Codec<Outcome> outcome();

} // namespace zstep
