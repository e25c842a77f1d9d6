// A student's buffers, in the forms that their programs, shells and spreadsheets write.
#include "StudentOutput.h"
#include "Problem.h"
#include "Scenes.h"
#include "Suite.h"

#include <QBuffer>
#include <QImage>
#include <QStringEncoder>
#include <QTest>

using namespace zstep;

namespace {

const Canvas canvas{2, 2};
/// The last has the bytes of a Windows line ending in it.
const std::vector<Rgb> colors{0xff0000, 0x00ff00, 0x0000ff, 0x0d0a0a};
const QByteArray rgbBytes = QByteArray::fromHex("ff0000 00ff00 0000ff 0d0a0a");

template <typename T>
QByteArray bytesOf(std::initializer_list<T> values)
{
    return {reinterpret_cast<const char *>(values.begin()),
            static_cast<qsizetype>(values.size() * sizeof(T))};
}

QByteArray inTextMode(QByteArray bytes)
{
    return bytes.replace("\n", "\r\n");
}

QByteArray throughPowerShell(const QByteArray &bytes)
{
    return QStringEncoder(QStringConverter::Utf16LE,
                          QStringConverter::Flag::WriteBom)(QString::fromLatin1(inTextMode(bytes)));
}

QByteArray saved(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray numPy(const QByteArray &type, const QByteArray &order, const QByteArray &shape,
                 const QByteArray &data)
{
    return QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) +
           ("{'descr': '" + type + "', 'fortran_order': " + order + ", 'shape': " + shape + ", }")
               .leftJustified(117) +
           '\n' + data;
}

QByteArray tga(const char *type, const char *origin, const char *pixels)
{
    return QByteArray::fromHex(QByteArray("0000") + type + "0000000000 00000000 0200 0200 18" + origin +
                               pixels);
}

} // namespace

class StudentOutputTest : public QObject
{
    Q_OBJECT

    Output depthsIn(const QByteArray &bytes) const
    {
        Output output{canvas.width};
        readDepths(m_folder.write("depths", bytes), {canvas}, output);
        return output;
    }

    QString refusalOfColors(const QByteArray &bytes) const
    {
        return problemIn([&] { readColors(m_folder.write("colors", bytes), canvas); })
            .value_or(Problem())
            .message;
    }

    Folder m_folder;

private Q_SLOTS:
    void depthsReadAsProgramsAndSpreadsheetsWriteThem()
    {
        const std::vector<double> depths{0.25, 1, 0.5, 0};
        const QByteArray bottomFirst = bytesOf<float>({0.5F, 0, 0.25F, 1});
        for (const QByteArray &bytes :
             QByteArrayList{"0.25 1\n0.5 0", "\uFEFF0.25,1,\r\n.5,0,\r\n\r\n", "0,25;1\n0,5;0\n",
                            "0,25\t1\n0,5\t0\n", "\"0,25\",1\n\"0,5\",0\n", "sep=;\n０．２５;1\n0.5;0",
                            "# depths\n[[2.5e-01, 1. ],\n [5e-1, 0]]\n", throughPowerShell("0.25 1\n0.5 0\n"),
                            "Pf\r\n2 2\r\n-1.0\r\n" + bottomFirst,
                            numPy("<f4", "False", "(2, 2)", bytesOf<float>({0.25F, 1, 0.5F, 0})),
                            numPy("<f8", "True", "(2, 2)", bytesOf<double>({0.25, 0.5, 1, 0})),
                            numPy("<f8", "False", "(4,)", bytesOf<double>({0.25, 1, 0.5, 0}))})
            QCOMPARE(depthsIn(bytes).depths, depths);
        for (const QByteArray &bad :
             QByteArrayList{"x,y\n0,1\n1,0", "0,25,1\n0,5,0", "0 1", "#N/A,1\n0,1\n1,0", "nan 1\n0 1",
                            "Pf\n2 2\n-1.0\n" + bottomFirst.chopped(1),
                            numPy("<i8", "False", "(2, 2)", QByteArray(32, 0)),
                            numPy("<f4", "False", "(1, 4)", bottomFirst), "P2 2 2 255 64 255 128 0"})
            QVERIFY_THROWS_EXCEPTION(BadInput, depthsIn(bad));
    }

    void sixteenBitDepthsAreHeldToTheirOwnStep()
    {
        // 0.25 and 0.5 of 65535 are 16383.75 and 32767.5, here cut off rather than rounded.
        const std::array<quint16, 4> steps{16383, 65535, 32767, 0};
        const QImage image(reinterpret_cast<const uchar *>(steps.data()), 2, 2, QImage::Format_Grayscale16);
        const Output right{2, colors, {0.25, 1, 0.5, 0}};
        for (const QByteArray &bytes : QByteArrayList{
                 saved(image, "PNG"), "P5\n2 2\n65535\n" + QByteArray::fromHex("3fff ffff 7fff 0000"),
                 "P2 2 2 65535 16383 65535 32767 0"})
            QVERIFY(differingPixels(depthsIn(bytes), right, {}, {}).empty());
        QCOMPARE(differingPixels(depthsIn("P2 2 2 65535 16381 65535 32767 0"), right, {}, {}).size(), 1U);
    }

    void coloursReadInEveryUsualFormat()
    {
        const QByteArray plain = "P3\n# mine\n2 2\n255\n255 0 0  0 255 0\n0 0 255  13 10 10\n";
        const QByteArray binary = "P6\n2 2\n255\n" + rgbBytes;
        const QImage image(reinterpret_cast<const uchar *>(rgbBytes.data()), 2, 2, 6, QImage::Format_RGB888);
        for (const QByteArray &bytes :
             QByteArrayList{plain, throughPowerShell(plain), binary, binary + '\n', inTextMode(binary),
                            "P6\r\n2 2\r\n255\r\n" + rgbBytes, saved(image, "PNG"), saved(image, "BMP"),
                            tga("02", "00", "ff0000 0a0a0d 0000ff 00ff00"),
                            tga("0a", "20", "03 0000ff 00ff00 ff0000 0a0a0d"),
                            numPy("|u1", "False", "(2, 2, 3)", rgbBytes)})
            QCOMPARE(readColors(m_folder.write("colors", bytes), canvas), colors);
    }

    void aDamagedImageIsToldItsCause()
    {
        const QByteArray binary = "P6\n2 2\n255\n" + rgbBytes;
        QVERIFY(refusalOfColors(throughPowerShell(binary)).contains("PowerShell"));
        QVERIFY(refusalOfColors(binary.chopped(1)).contains("cut short"));
        QVERIFY(refusalOfColors(tga("02", "00", "ff0000 0a0a0d")).contains("cut short"));
        QVERIFY(refusalOfColors(tga("0a", "00", "01 ff0000 0a0a0d")).contains("cut short"));
        QVERIFY(refusalOfColors("P3 2 2 255 0.5 0 0").contains("0.5 is not a whole number"));
        QVERIFY(refusalOfColors("P6 3 2 255 ").contains("3 by 2"));
        QVERIFY(refusalOfColors("\xff\xd8\xff\xe0").contains("JPEG"));
    }
};

ZSTEP_TEST(StudentOutputTest)
#include "StudentOutputTest.moc"
