// zstep-tests CLASS [Qt Test's own arguments]
#include "Suite.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const auto found = zstep::testClasses().find(argc > 1 ? argv[1] : "");
    if (found == zstep::testClasses().end()) {
        qWarning("Name one of the test classes first. \"ctest -N\" lists them.");
        return 2;
    }
    found->second.prepare();
    const auto application = found->second.needsWindows ? std::make_unique<QApplication>(argc, argv)
                                                        : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationName(found->first);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return QTest::qExec(found->second.make().get(), QCoreApplication::arguments().mid(1));
}
