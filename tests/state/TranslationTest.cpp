// Every language is complete and current, and is found for its speakers.
#include "Translation.h"
#include "Files.h"
#include "Language.h"
#include "LessonFile.h"
#include "Scenes.h"
#include "Suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace zstep;

namespace {

struct Message {
    QString key; ///< Its context and its source.
    QString source;
    QStringList forms;
    bool finished = true;
};

std::vector<Message> messagesIn(const QString &path)
{
    std::vector<Message> messages;
    QString context;
    QXmlStreamReader xml(readFile(path, 1 << 24));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            const QString source = xml.readElementText();
            messages.push_back({context + ": " + source, source});
        } else if (xml.name() == u"translation") {
            messages.back().finished = !xml.attributes().hasAttribute("type");
            for (int depth = 1; depth > 0 && !xml.atEnd(); depth += xml.isStartElement() ? 1
                                                                    : xml.isEndElement() ? -1
                                                                                         : 0)
                if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace())
                    messages.back().forms << xml.text().toString();
        }
    }
    return messages;
}

/// Placeholders, and the targets of links.
QSet<QString> fixedPartsOf(const QString &text)
{
    static const QRegularExpression part("%L?[0-9n]|\\]\\([^)]+\\)");
    QSet<QString> parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts << match.captured();
    return parts;
}

QStringList keysOf(const std::vector<Message> &messages)
{
    QStringList keys;
    std::ranges::transform(messages, std::back_inserter(keys), &Message::key);
    keys.sort();
    return keys;
}

QStringList translatedLanguages()
{
    QStringList codes = QDir(ZSTEP_SOURCE "/translations").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    codes.removeAll("en");
    return codes;
}

} // namespace

class TranslationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:

#ifndef _WIN32
    void theInterfaceFilesHoldJustWhatTheCodeSays()
    {
        const Folder folder;
        const QDir source(ZSTEP_SOURCE);
        QCOMPARE(QProcess::execute(ZSTEP_LUPDATE, {"-silent", "-extensions", "cpp,h", source.filePath("app"),
                                                   source.filePath("engine"), "-ts", folder.path("now.ts")}),
                 0);
        const QStringList now = keysOf(messagesIn(folder.path("now.ts")));
        QVERIFY(now.size() > 500);
        for (const QString &code : translatedLanguages())
            QCOMPARE(keysOf(messagesIn(ZSTEP_SOURCE "/translations/" + code + "/interface.ts")), now);
    }
#endif

    void everyLessonIsInEveryLanguage()
    {
        QVERIFY(translatedLanguages().size() >= 5);
        for (const QString &path : lessonFilesIn(builtInFolder())) {
            const Lesson lesson = openLesson(path);
            for (const QString &code : translatedLanguages())
                QCOMPARE(untranslatedTexts(lesson, code).join(u'\n'), QString());
        }
    }

    void everyEntryIsFinishedAndKeepsItsPlaceholders()
    {
        for (const QString &code : translatedLanguages()) {
            for (const QFileInfo &file : QDir(ZSTEP_SOURCE "/translations/" + code).entryInfoList({"*.ts"})) {
                for (const Message &message : messagesIn(file.filePath())) {
                    const QByteArray where = (code + u' ' + message.key).toUtf8();
                    QVERIFY2(message.finished && !message.forms.isEmpty(), where);
                    for (const QString &form : message.forms)
                        QVERIFY2(fixedPartsOf(form) == fixedPartsOf(message.source), where);
                }
            }
        }
    }

    void aLocaleFindsTheLanguageOfItsScript()
    {
        for (const auto &[locale, code] :
             {std::pair("zh_HK", "zh_TW"), std::pair("zh-Hant-MO", "zh_TW"), std::pair("zh_SG", "zh_CN"),
              std::pair("es_MX", "es"), std::pair("ru_KZ", "ru"), std::pair("de_DE", "")})
            QCOMPARE(closestLanguage({locale}), code);
    }

    void eachHanLanguageAsksForItsOwnGlyphs()
    {
        for (const auto &[code, family] :
             {std::pair("ja", "Noto Sans CJK JP"), std::pair("zh_TW", "Noto Sans CJK TC"),
              std::pair("zh_CN", "Noto Sans CJK SC")}) {
            installLanguage(code);
            QCOMPARE(languageFonts().front(), family);
        }
    }
};

ZSTEP_TEST(TranslationTest)
#include "TranslationTest.moc"
