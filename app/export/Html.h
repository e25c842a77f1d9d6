// Pieces of HTML, in which a lesson's text stays text.
#pragma once

#include "Lesson.h"

#include <QCryptographicHash>
#include <QImage>
#include <QJsonObject>

namespace zstep {

/// `attributes` and `inner` are HTML already.
QString element(const QString &name, const QString &attributes, const QString &inner);
QString attribute(const QString &name, const QString &value);
/// One that does `action` in walkthrough.js.
QString button(const QString &action, const QString &text, const QString &attributes = {});
QString imageElement(const QImage &image, const QString &alternative, const QString &attributes = {});
/// Only the elements that Markdown itself makes, with images built in. `glossary` explains the terms.
QString markdownToHtml(const Lesson &lesson, const QString &markdown, const std::vector<Term> &glossary);
/// A whole file, written as it is made, which a browser will let make no request and run no script but
/// `script`.
class HtmlFile
{
public:
    HtmlFile(QIODevice &file, const QString &language, const QString &title, const QString &script);

    void add(const QString &html);
    void addData(const QString &id, const QJsonObject &data);
    /// Returns whether all of it was written.
    bool end();

private:
    QIODevice &m_file;
    QString m_script;
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
    bool m_written = true;
};

/// Whether zstep wrote this file, and nobody has changed it.
bool isOwnHtml(const QByteArray &bytes);

} // namespace zstep
