#include "store/Connections.h"
#include "store/Histories.h"
#include "store/Watching.h"
#include "tests/support/Suite.h"

#include <QFileInfo>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class DatabaseTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsAConnectionWhateverItsText()
    {
        const QString path = scratchPath("new/slipway.sqlite");
        const SavedConnection connection{
            "x'); DROP TABLE connections; --", {"host", 2200, "é", true, "/k", "/h"}, {120s, 60s}};
        VERIFY_OK(saveConnection(*Database::open(path).value(), connection));
        const auto reopened = Database::open(path).value();
        QCOMPARE(loadConnections(*reopened).value(), QList{connection});
        VERIFY_OK(removeConnection(*reopened, connection.name));
        QVERIFY(loadConnections(*reopened)->isEmpty());
        QVERIFY(!QFileInfo(QFileInfo(path).path()).permission(QFile::ReadOther));
    }

    void upgradesTheFirstSchema()
    {
        const QString path = scratchFile("slipway.sqlite", contentOf(sourcePath("tests/fixtures/schema-1.sqlite")));
        const auto database = Database::open(path).value();
        QCOMPARE(loadConnections(*database).value(),
                 (QList<SavedConnection>{{"lab", {"login.example", 22, "ann"}, {30s, 5s}}}));
        VERIFY_OK(saveConnection(*database, {"lab", {"h", 22, "u"}, {}, "speed"}));
        QCOMPARE(loadConnections(*database)->first().profile, "speed");
    }

    void upgradesTheThirdSchema()
    {
        const auto database =
            Database::open(scratchFile("slipway.sqlite", contentOf(sourcePath("tests/fixtures/schema-3.sqlite"))))
                .value();
        QCOMPARE(loadConnections(*database)->first().profile, "speed");
        QCOMPARE(loadLoadSamples(*database, "ssh:ann@login.example")->first().waitingJobs, 7);
        VERIFY_OK(openHistory(*database, "ssh:ann@login.example", "lab"));
    }

    void undoesAFailedTransaction()
    {
        const auto database = Database::open(scratchPath("slipway.sqlite")).value();
        const auto saveThenFail = [&] {
            return saveConnection(*database, {"a", {"h", 22, "u"}}).and_then([&] {
                return database->execute("nonsense");
            });
        };
        VERIFY_CONTAINS(messageOf(database->transaction(saveThenFail)), "syntax error");
        QVERIFY(loadConnections(*database)->isEmpty());
    }

    void leavesANewerOrDamagedFileAlone()
    {
        const QString newer = scratchPath("slipway.sqlite");
        VERIFY_OK(Database::open(newer).value()->execute("PRAGMA user_version = 999"));
        for (const auto &[path, cause] :
             {std::pair(newer, "newer Slipway"), {scratchFile("x.sqlite", QByteArray(4096, 'x')), "not a database"}}) {
            const QByteArray before = contentOf(path);
            VERIFY_CONTAINS(messageOf(Database::open(path)), cause);
            QCOMPARE(contentOf(path), before);
        }
    }
};

SLIPWAY_SUITE(DatabaseTest)
#include "DatabaseTest.moc"
