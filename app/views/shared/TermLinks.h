// Labels that lead to the glossary.
#pragma once

#include "Session.h"

class QLabel;

namespace zstep {

/// Opens the glossary, at a term if one is named.
void showGlossary(const Session &session, QWidget *parent, const QString &termId = {});
/// A term's meaning, for a tooltip. Empty if there is no such term.
QString termTip(const Session &session, const QString &termId);
/// Pointing at the label tells the term's meaning, and a click opens the glossary there.
void linkToTerm(QLabel &label, const Session &session, const QString &termId);

} // namespace zstep
