// A quick, seeded stand-in for the fuzzers.
#include "Files.h"
#include "Scenes.h"
#include "Suite.h"
#include "Targets.h"

#include <QDir>
#include <QTest>

using namespace zstep;

namespace {

bool feed(const QString &kind, const QByteArray &bytes)
{
    return kind == u"lesson" ? feedLesson(bytes) : kind == u"model" ? feedModel(bytes) : feedGrid(bytes);
}

void addRowsFrom(const QString &folder)
{
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QByteArray>("bytes");
    for (const QString kind : {"lesson", "model", "grid"})
        for (const QFileInfo &file : QDir(QDir(folder).filePath(kind)).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << kind << readFile(file.filePath(), 1 << 20);
}

QByteArray mutated(QByteArray bytes, Dice &dice)
{
    for (int changes = dice.between(1, 3); changes > 0; --changes) {
        const int at = dice.between(0, static_cast<int>(bytes.size()) - 1);
        const QByteArray piece =
            dice.oneIn(3) ? bytes.mid(dice.between(0, at), dice.between(1, 20))
                          : QByteArray(dice.pick({"0", "7", "-1", "1e30", "1e-300", "nan", "4294967296", " ",
                                                  "\n", ",", "[", "}", "\"", "\xff"}));
        bytes.replace(at, dice.between(0, 2), piece);
    }
    return bytes;
}

} // namespace

class MutationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void damagedFilesAreTakenOrRefused_data() { addRowsFrom(ZSTEP_SOURCE "/tests/fuzz/samples"); }

    /// Anything else, such as another exception or a crash, ends the test.
    void damagedFilesAreTakenOrRefused()
    {
        QFETCH(const QString, kind);
        QFETCH(const QByteArray, bytes);
        QVERIFY(feed(kind, bytes));
        Dice dice(1);
        constexpr int tries = 1000;
        int taken = 0;
        for (int i = 0; i < tries; ++i)
            taken += feed(kind, mutated(bytes, dice)) ? 1 : 0;
        QVERIFY2(taken > 0 && taken < tries, qPrintable(QString::number(taken)));
    }
};

ZSTEP_TEST(MutationTest)
#include "MutationTest.moc"
