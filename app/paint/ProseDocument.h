// A lesson's Markdown, laid out.
//
// Lessons travel between strangers, so HTML stays text, and images come only from the lesson's own folder.
#pragma once

#include "Theme.h"

#include <QTextDocument>

namespace zstep {

class ProseDocument : public QTextDocument
{
public:
    ProseDocument(const Lesson &lesson, const QString &markdown, QObject *parent = nullptr);

    QSize largestImage;

protected:
    QVariant loadResource(int type, const QUrl &name) override;

private:
    QString m_lessonPath;
};

/// Paragraphs under one another, for a slide or a sheet of paper. Sizes are fixed as each is added.
class TextColumn
{
public:
    explicit TextColumn(const Lesson &lesson) : m_lesson(&lesson) {}

    // Empty text adds nothing. `gap` is the room above, in ems.
    void addMarkdown(const QString &markdown, const QColor &color, bool bold = false, double gap = 0.6);
    void addPlain(const QString &text, const QColor &color, bool bold = false, double gap = 0.6);

    QString plainText() const;
    bool hasTable() const;
    double height(double width) const;
    void paint(QPainter &painter, const QRectF &box) const;

private:
    struct Paragraph {
        std::unique_ptr<QTextDocument> document;
        QColor color;
        double gap;
    };

    void add(std::unique_ptr<QTextDocument> document, const QColor &color, bool bold, double gap);

    const Lesson *m_lesson;
    std::vector<Paragraph> m_paragraphs;
};

/// An image that a lesson's text names, or a blank one if the lesson may not show it.
QImage lessonImage(const QString &lessonPath, const QUrl &name);

/// With each pixel, such as (7, 4), kept on one line.
QString withWholePixels(QString text);

/// Whether a link leads to the web, the only place outside the lesson where one may lead.
bool isWebLink(const QUrl &link);

} // namespace zstep
