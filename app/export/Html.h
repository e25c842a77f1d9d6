// Pieces of HTML, in which a lesson's text stays text.
#pragma once

#include "Lesson.h"

#include <QImage>

namespace zstep {

/// `attributes` and `inner` are HTML already.
QString element(const QString &name, const QString &attributes, const QString &inner);
QString attribute(const QString &name, const QString &value);
QString imageElement(const QImage &image, const QString &alternative, const QString &attributes = {});
/// Only the elements that Markdown itself makes, with images built in. `glossary` explains the terms.
QString markdownToHtml(const Lesson &lesson, const QString &markdown, const std::vector<Term> &glossary);
/// A whole file, which a browser will let make no request and run no script but `script`.
QByteArray htmlDocument(const QString &language, const QString &title, const QString &body,
                        const QString &script);

} // namespace zstep
