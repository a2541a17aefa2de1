#include "tests/fuzz/Targets.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;

/// What tests/fuzz/run has found, and the seeds that it starts from. The assertions of the dev build catch some of
/// these faults, and the asan preset all.
class FuzzTest : public QObject
{
    Q_OBJECT

private slots:
    void parsersSurvive_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString &target : fuzz::targets().keys()) {
            for (const QFileInfo &file : QDir(sourcePath("tests/fixtures/fuzz/" + target)).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(target + '/' + file.fileName())) << target << file.filePath();
        }
    }

    /// A file's name starts with what should become of it.
    void parsersSurvive()
    {
        QFETCH(const QString, target);
        QFETCH(const QString, path);
        QCOMPARE(fuzz::targets()[target](contentOf(path)), !QFileInfo(path).fileName().startsWith("refused-"));
    }
};

SLIPWAY_SUITE(FuzzTest)
#include "FuzzTest.moc"
