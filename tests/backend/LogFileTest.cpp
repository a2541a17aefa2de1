#include "backend/LogFile.h"

#include "tests/support/Suite.h"
#include "transport/LocalTransport.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class LogFileTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTextAsItIsTypedInEitherCase_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("matches");
        QTest::newRow("ASCII") << "nan" << QStringList{"NaN"};
        QTest::newRow("French") << "été" << QStringList{"Été", "ÉTÉ"};
        QTest::newRow("Polish") << "Błąd" << QStringList{"BŁĄD"};
        QTest::newRow("caseless") << "错误🙂" << QStringList{"错误🙂"};
        QTest::newRow("dot") << "0.5" << QStringList{"0.5"};
        QTest::newRow("operators") << R"(^a[1]*(b|c)+{2}?\$)" << QStringList{R"(^a[1]*(b|c)+{2}?\$)"};
        QTest::newRow("an option") << "--mem '" << QStringList{"--mem '"};
        QTest::newRow("absent") << "(" + QString(3, '.') << QStringList();
    }

    void findsTextAsItIsTypedInEitherCase()
    {
        QFETCH(const QString, typed);
        QFETCH(const QStringList, matches);
        const QByteArray log = "\xff\xfe 015 0.5 NaN\nÉté, ÉTÉ, ete\nBŁĄD 错误🙂\n^a[1]*(b|c)+{2}?\\$ --mem '\n";
        QList<qint64> offsets;
        for (const QString &match : matches)
            offsets.append(log.indexOf(match.toUtf8()));

        const Query<QList<qint64>> query = searchLogQuery(scratchFile("job.out", log), typed);
        LocalTransport transport(LocalTransport::Environment::Inherited, {});
        const Result<QList<qint64>> found = transport.run(query.script, 60s).and_then(query.read);
        VERIFY_OK(found);
        QCOMPARE(*found, offsets);
    }
};

SLIPWAY_SUITE(LogFileTest)
#include "LogFileTest.moc"
