// A link shows its reader what its writer saw, and can do the reader no harm.
#include "Links.h"
#include "Driver.h"
#include "Suite.h"

#include <QtEndian>

using namespace zstep;

namespace {

const QUrl site("https://example.org/course/");

Links linksOf(Driver &driver, const Folder &folder)
{
    return {driver.session, site, folder.path("files")};
}

/// Gives the trouble, if there is any.
QString followLink(Driver &driver, const Folder &folder, const QUrl &link)
{
    driver.session.notices.setTrouble({});
    driver.session.notices.attempt([&] { linksOf(driver, folder).follow(link); });
    driver.settle();
    return driver.session.notices.trouble();
}

/// As docs/browser.md describes it.
QUrl linkCarrying(const QByteArray &packed, const QString &query = "lesson=hud")
{
    return {site.toString() + u'?' + query + "#1." + packed.toBase64(QByteArray::Base64UrlEncoding)};
}

} // namespace

class LinksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLinkCarriesTheStepTheSelectionAndTheEdits()
    {
        const Folder folder;
        Driver writer("transparent-before-opaque");
        writer.press(Qt::Key_F2);
        writer.drag(writer.find("render"), writer.pointOn({15, 4}), writer.pointOn({13, 2}));
        writer.clickPixel({0, 11});
        writer.press(Qt::Key_Left);
        const QUrl link = linksOf(writer, folder).link();
        QCOMPARE(link.query(), "lesson=transparent-before-opaque&page=1&lang=en");

        Driver reader("hud", folder.path("data"));
        QCOMPARE(followLink(reader, folder, link), "");
        QVERIFY(reader.moment().scene().findMesh("red")->geometry->positions[1] == glm::dvec3(13, 2, 0.5));
        QVERIFY(reader.moment().scene() == writer.moment().scene());
        QCOMPARE(reader.moment().cursor.step, writer.moment().cursor.step);
        QVERIFY(reader.session.viewsAsPage().select == Pixel(0, 11));

        // The reader's own page is as it was.
        reader.press(Qt::Key_PageDown);
        reader.press(Qt::Key_PageUp);
        QVERIFY(!reader.session.editor.edited() && QDir(folder.path("data/edits")).isEmpty());
    }

    void aLinkCarriesALessonWithoutItsNotes()
    {
        const Folder folder;
        Driver writer(folder.write("files/a/own.yaml", "zstep: 1\ntitle: 奥行き\n"
                                                       "pages: [{id: a}, {id: b, say: Hi, notes: Secret}]"));
        writer.press(Qt::Key_PageDown);
        const Folder elsewhere;
        Driver reader("hud");
        QVERIFY(followLink(reader, elsewhere, linksOf(writer, folder).address()).contains("“own.yaml”"));
        QCOMPARE(followLink(reader, elsewhere, linksOf(writer, folder).link()), "");
        QCOMPARE(reader.text("title"), "奥行き");
        QCOMPARE(reader.text("say"), "Hi");
        QCOMPARE(reader.session.pages.current()->notes, "");
    }

    void aBadLinkIsRefusedWithItsCause()
    {
        const Folder folder;
        Driver reader("z-buffer");
        const auto troubleWith = [&](const QUrl &link) { return followLink(reader, folder, link); };
        const QByteArray good = qCompress(QByteArray("views: {select: [1, 1]}"));
        QVERIFY(troubleWith(linkCarrying(good.chopped(6))).contains("damaged"));
        QVERIFY(troubleWith(QUrl(linkCarrying(good).toString().replace("#1.", "#2."))).contains("newer"));
        QVERIFY(troubleWith(linkCarrying(QByteArray(50'000, 'x'))).contains("limit"));
        QVERIFY(troubleWith(linkCarrying(qCompress(QByteArray("run: x")))).contains("run"));

        QByteArray bomb = qCompress(QByteArray(20'000'000, ' '));
        QVERIFY(troubleWith(linkCarrying(bomb)).contains("damaged"));
        qToBigEndian<quint32>(10, bomb.data());
        QVERIFY(troubleWith(linkCarrying(bomb)).contains("damaged"));

        const QByteArray huge = "{name: a, lesson: '{zstep: 1, canvas: {width: 5000, height: 5000}}'}";
        QVERIFY(troubleWith(linkCarrying(qCompress(huge))).contains("4096"));
        QCOMPARE(reader.session.pages.lesson().id, "z-buffer");
        QCOMPARE(troubleWith(linkCarrying(good)), "");
    }

    void aLinkReachesNoOtherFile()
    {
        const Folder folder;
        const QString other = folder.write("other.yaml", "zstep: 1");
        folder.write("files/a.txt", {});
        Driver reader("hud");
        for (const QString &query : {QString("file=../other.yaml"), "file=" + other, "lesson=" + other})
            QVERIFY2(!followLink(reader, folder, site.toString() + u'?' + query).isEmpty(),
                     qPrintable(query));
        QCOMPARE(reader.session.pages.lesson().id, "hud");

        const QByteArray climbing = "{name: ../../../other, lesson: '{zstep: 1, title: Theirs}'}";
        QCOMPARE(followLink(reader, folder, linkCarrying(qCompress(climbing))), "");
        QCOMPARE(reader.text("title"), "Theirs");
        QCOMPARE(folder.read("other.yaml"), "zstep: 1");
    }
};

ZSTEP_WINDOW_TEST(LinksTest)
#include "LinksTest.moc"
