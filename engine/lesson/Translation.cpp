#include "Translation.h"

#include "Files.h"
#include "LessonKeys.h"

#include <QDir>
#include <QMap>
#include <QXmlStreamReader>

namespace zstep {
namespace {

constexpr qint64 largestTranslation = 32 << 20;

struct Entry {
    QString translation;
    bool finished = false;
    QString comment; ///< The translator's own.
};

struct Catalogue {
    QString language;
    QMap<QString, Entry> entries;
    int contexts = 0;

    QString lookUp(const QString &source) const
    {
        const Entry entry = entries.value(source);
        return entry.finished ? entry.translation : QString();
    }
};

Catalogue readCatalogue(const QString &path)
{
    Catalogue catalogue;
    if (!isFile(path))
        return catalogue;
    QXmlStreamReader xml(readFile(path, largestTranslation));
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"TS") {
            catalogue.language = xml.attributes().value("language").toString();
        } else if (xml.name() == u"context") {
            ++catalogue.contexts;
        } else if (xml.name() == u"translatorcomment") {
            catalogue.entries[source].comment = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            const bool marked = xml.attributes().hasAttribute("type");
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            catalogue.entries[source] = {text, !marked && !text.isEmpty(), catalogue.entries[source].comment};
        }
    }
    if (xml.hasError())
        throw BadInput(Messages::tr("This is not a valid Qt Linguist file (%1).").arg(xml.errorString()),
                       {static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber())}, path);
    return catalogue;
}

QStringList meshNamesOf(const Lesson &lesson)
{
    QStringList names;
    const auto add = [&](const std::shared_ptr<const Scene> &scene) {
        for (const Mesh &mesh : scene ? scene->meshes : std::vector<Mesh>())
            names << QString::fromStdString(mesh.name);
    };
    add(lesson.scene);
    for (const Page &page : lesson.pages)
        add(page.scene.scene);
    names.removeDuplicates();
    return names;
}

} // namespace

QStringList textsOf(Lesson lesson)
{
    QStringList texts;
    lessonKeys().texts(lesson, [&](QString &text) { texts << text; });
    for (const QString &name : meshNamesOf(lesson))
        texts << lesson.nameOf(name.toStdString());
    texts.removeDuplicates();
    return texts;
}

QString translationPath(const QString &lessonPath, const QString &language)
{
    const QFileInfo file(lessonPath);
    return file.dir().filePath(file.completeBaseName() + u'.' + language + ".ts");
}

Lesson translated(Lesson lesson, const QString &language)
{
    try {
        const Catalogue catalogue = readCatalogue(translationPath(lesson.path, language));
        const auto translate = [&](QString &text) {
            if (const QString found = catalogue.lookUp(text); !found.isEmpty())
                text = found;
        };
        lessonKeys().texts(lesson, translate);
        if (!catalogue.entries.isEmpty())
            lesson.language = language;
        for (const QString &name : meshNamesOf(lesson))
            translate(lesson.meshNames[name] = lesson.nameOf(name.toStdString()));
    } catch (const BadInput &error) {
        lesson.warnings.push_back(error.problem);
    }
    return lesson;
}

QStringList untranslatedTexts(const Lesson &lesson, const QString &language)
{
    const Catalogue catalogue = readCatalogue(translationPath(lesson.path, language));
    QStringList texts = textsOf(lesson);
    texts.removeIf([&](const QString &text) { return !catalogue.lookUp(text).isEmpty(); });
    return texts;
}

void extractText(const Lesson &lesson, const QString &path, const QString &language)
{
    Catalogue old = readCatalogue(path);
    if (old.contexts > 1 || (QFileInfo(path).size() > 0 && old.entries.isEmpty() && old.language.isEmpty()))
        throw BadInput(Messages::tr("This file is not the translation of a lesson, so it was left as it is."),
                       {}, path);
    storeFile(path, [&](QIODevice &file) {
        QXmlStreamWriter xml(&file);
        const auto writeMessage = [&](const QString &source, const Entry &entry, const QString &type) {
            xml.writeStartElement("message");
            xml.writeTextElement("source", source);
            if (!entry.comment.isEmpty())
                xml.writeTextElement("translatorcomment", entry.comment);
            xml.writeStartElement("translation");
            if (!type.isEmpty())
                xml.writeAttribute("type", type);
            xml.writeCharacters(entry.translation);
            xml.writeEndElement();
            xml.writeEndElement();
        };
        xml.setAutoFormatting(true);
        xml.writeStartDocument();
        xml.writeDTD("<!DOCTYPE TS>");
        xml.writeStartElement("TS");
        xml.writeAttribute("version", "2.1");
        if (const QString code = old.language.isEmpty() ? language : old.language; !code.isEmpty())
            xml.writeAttribute("language", code);
        xml.writeAttribute("sourcelanguage", lesson.language);
        xml.writeStartElement("context");
        xml.writeTextElement("name", lesson.id);
        for (const QString &source : textsOf(lesson)) {
            const Entry entry = old.entries.take(source);
            writeMessage(source, entry, entry.finished ? QString() : "unfinished");
        }
        // Linguist offers these to whoever translates the text that replaced them.
        for (auto entry = old.entries.cbegin(); entry != old.entries.cend(); ++entry)
            if (!entry->translation.isEmpty())
                writeMessage(entry.key(), *entry, "vanished");
        xml.writeEndDocument();
        return !xml.hasError();
    });
}

} // namespace zstep
