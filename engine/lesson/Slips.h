// Slips in typing YAML that the parser reports somewhere else, or not at all.
#pragma once

#include "Node.h"

namespace zstep {

/// Throws BadInput for a slip in the text that would explain a complaint about this line.
void blameSlips(const QString &text, int nearLine);
/// A notice for each text that a " #" cuts short, since YAML takes the rest for a comment.
std::vector<Problem> textsCutShort(const QString &text, const Node &root);

} // namespace zstep
