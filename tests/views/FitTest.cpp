// Every page in every language on a 1024×768 screen: no label is clipped, and none is left in English.
#include "Driver.h"
#include "Labels.h"
#include "Language.h"
#include "LessonFile.h"

#include "Files.h"
#include "Suite.h"
#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace zstep;

namespace {

QSet<QString> wordsIn(const QString &text)
{
    static const QRegularExpression word("(?<!\\p{Latin})[A-Za-z]{3,}(?!\\p{Latin})");
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words << match.captured().toLower();
    return words;
}

/// The words in Latin letters that a language's own translations use, such as OpenGL.
QSet<QString> vocabularyOf(const QString &language)
{
    static const QRegularExpression translation("<translation>(.*?)</translation>",
                                                QRegularExpression::DotMatchesEverythingOption);
    QSet<QString> words{"opengl", "direct", "webgl", "webgpu", "three", "byte"};
    for (const QFileInfo &file : QDir(ZSTEP_SOURCE "/translations/" + language).entryInfoList({"*.ts"}))
        for (const QRegularExpressionMatch &match :
             translation.globalMatch(readTextFile(file.filePath(), 1 << 24)))
            words += wordsIn(match.captured(1));
    return words;
}

class Inspector
{
public:
    explicit Inspector(const QString &language)
        : driver("draw-order"), m_language(language), m_vocabulary(vocabularyOf(language))
    {
        driver.session.pages.setLanguage(language);
        driver.window->setFixedSize(1024, 768);
    }

    void inspect(const QString &where)
    {
        driver.session.playback.pause();
        driver.settle();
        // A change of size climbs one layout for each turn of the event loop.
        for (int turn = 0; turn < 8; ++turn)
            QCoreApplication::sendPostedEvents();
        for (const Label &label : labelsIn(*driver.window)) {
            ++seen;
            const bool code = label.text.contains(u"drawMesh") || label.text.contains(u"drawFrame") ||
                              label.text.contains(u"GL_") || label.text.contains(u"glm::") ||
                              label.text.startsWith(u"gl");
            const bool english = m_language != u"en" && !code && !m_vocabulary.contains(wordsIn(label.text));
            if (label.clipped || english)
                m_faults.try_emplace((english ? "untranslated " : "clipped ") + label.widget + ": " +
                                         label.text.left(70),
                                     where);
        }
    }

    void inspectPages(const QString &path)
    {
        Session &session = driver.session;
        session.pages.show(openLesson(path), 0);
        for (int index = 0; index < std::ssize(session.pages.lesson().pages); ++index) {
            const QString where = session.pages.lesson().id + u' ' + QString::number(index + 1);
            session.pages.goTo(index);
            for (std::size_t hint = 0; hint < session.pages.current()->hints.size(); ++hint)
                session.quiz.giveHint();
            inspect(where);
            if (session.presenter.reveal())
                inspect(where + ", answered");
            if (const auto target = session.stage.sight()->playTarget) {
                session.stage.seek(*target);
                inspect(where + ", played");
            }
        }
    }

    bool report() const
    {
        for (const auto &[fault, where] : m_faults)
            qWarning().noquote() << fault << "@" << where;
        return m_faults.empty();
    }

    Driver driver;
    int seen = 0;

private:
    QString m_language;
    QSet<QString> m_vocabulary;
    std::map<QString, QString> m_faults;
};

void inspectCourse(bool presenting)
{
    QFETCH_GLOBAL(const QString, language);
    Inspector inspector(language);
    inspector.driver.session.presenter.setActive(presenting);
    for (const QString &path : lessonFilesIn(builtInFolder()))
        inspector.inspectPages(path);
    QVERIFY(inspector.report());
    QVERIFY(inspector.seen > 10'000);
}

} // namespace

class FitTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyPage() { inspectCourse(false); }
    void everySlide() { inspectCourse(true); }

    void everyTabAndOverlay()
    {
        QFETCH_GLOBAL(const QString, language);
        Inspector inspector(language);
        Session &session = inspector.driver.session;
        constexpr int overlays = static_cast<int>(Overlay::Wireframe) + 1;
        for (const char *id : {"transparent-before-opaque", "z-fighting"}) {
            session.pages.show(openLesson(id), -1);
            session.stage.select(Pixel{7, 6});
            for (int number = 0; number < static_cast<int>(View::Truth); ++number) {
                session.view.change([&](ViewSettings &settings) {
                    settings.bringToFront(static_cast<View>(number));
                    settings.overlay = static_cast<Overlay>((number + 1) % overlays);
                });
                for (int command = -1; command < std::ssize(session.editor.scene()->commands); ++command) {
                    session.editor.selectCommand(command);
                    inspector.inspect(QStringLiteral("%1, tab %2").arg(id).arg(number));
                }
            }
        }
        QVERIFY(inspector.report());
    }
};

ZSTEP_WINDOW_TEST(FitTest)
#include "FitTest.moc"
