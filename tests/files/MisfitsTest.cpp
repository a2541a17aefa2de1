#include "files/Misfits.h"

#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;

namespace {

using enum FileStatus::Kind;

constexpr DiskRules windows{.hasWindowsNames = true, .ignoresCase = true, .hasLinks = false};

} // namespace

class MisfitsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesWhatWindowsForbids()
    {
        for (const QString name : {"12:30.log", "..\\..\\up", "what?", "a*", "\"q\"", "<", ">", "a|b", "tab\t", "dot.",
                                   "space ", "CON", "aux.tar.gz", "Nul .txt", "com1", "LPT².x"})
            QCOMPARE(misfitsAmong({{name, File}}, windows).value(name), "Windows does not allow that name.");
        for (const QString name : {"console", "com10", "a.con", ".hidden", " a b", "é'$(x)%", "auxiliary.c"})
            QVERIFY2(misfitsAmong({{name, File}}, windows).isEmpty(), qUtf8Printable(name));
    }

    void leavesOutBothOfTwoSpellingsAndWhatIsInside()
    {
        const QList<FileStatus> tree{{"Été", Folder},        {"Été/a", File},      {"été", File},
                                     {"src", Folder},        {"src/main.c", File}, {"src/Makefile", File},
                                     {"src/makefile", File}, {"last", Link}};
        const QMap<QString, QString> misfits = misfitsAmong(tree, windows);
        QCOMPARE(misfits.keys(), (QStringList{"last", "src/Makefile", "src/makefile", "Été", "Été/a", "été"}));
        VERIFY_CONTAINS(misfits["Été"], "only in case");
        VERIFY_CONTAINS(misfits["last"], "symbolic link");
        QCOMPARE(misfits["Été/a"], "");
        QCOMPARE(misfitsAmong(tree, {.ignoresCase = true}).size(), 5);
        QVERIFY(misfitsAmong(tree, {}).isEmpty());
    }
};

SLIPWAY_SUITE(MisfitsTest)
#include "MisfitsTest.moc"
