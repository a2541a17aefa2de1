#include "core/ArrayIndices.h"
#include "core/Csv.h"
#include "core/Files.h"
#include "core/HostList.h"
#include "core/SshTarget.h"
#include "core/Totals.h"
#include "core/Units.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class CoreTest : public QObject
{
    Q_OBJECT

private slots:
    /// It is Windows that would refuse.
    void replacesAFileThatIsOpenForAMoment()
    {
        QFile reader(scratchFile("file", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        int tries = 0;
        VERIFY_OK(writeFile(reader.fileName(), [&](QIODevice &file) {
            if (++tries == 2)
                reader.close();
            file.write("new");
        }));
        QCOMPARE(contentOf(reader.fileName()), "new");
    }

    void readsMemory()
    {
        for (const auto &[text, mib] : {std::pair(u"512", 512),
                                        {u"4g", 4096},
                                        {u"62.50G", 64000},
                                        {u"1 TiB", 1 << 20},
                                        {u"77460K", 76},
                                        {u"2GB", 2048}})
            QCOMPARE(parseMemoryMiB(text), mib);
        for (const QStringView text : {u"", u"G", u"-1G", u"4X", u"1e30G", u"99999999999999999P"})
            QVERIFY(!parseMemoryMiB(text));
        QCOMPARE(memoryLiteral(1536), "1536M");
        QCOMPARE(displayMemory(1536), "1.5 GiB");
    }

    void readsDurationsAsSlurmDoes()
    {
        for (const auto &[text, seconds] :
             {std::pair(u"90", 5400), {u"2:00", 120}, {u"8:00:01", 28801}, {u"0-2:00", 7200}, {u"3-1", 262800}})
            QCOMPARE(parseDuration(text), Seconds(seconds));
        for (const QStringView text : {u"", u"28:00:00:00", u"-5", u"1:", u"UNLIMITED"})
            QVERIFY(!parseDuration(text));
        QCOMPARE(durationLiteral(26h + 5s), "1-02:00:05");
        QCOMPARE(displayDuration(125min), "2 h 5 min");
    }

    void expandsAndCompressesHostLists()
    {
        const QStringList hosts{"bigmem", "c1-5", "c1-9", "c1-10", "nid0099", "nid0100"};
        QCOMPARE(expandHostList(u"bigmem,c1-[5,9-10],nid[0099-0100]").value(), hosts);
        QCOMPARE(compressHostList(hosts), "bigmem,c1-[5,9-10],nid[0099-0100]");
        QCOMPARE(expandHostList(u"r[1-2]n[1-2]").value(), QStringList({"r1n1", "r1n2", "r2n1", "r2n2"}));
        for (const QStringView text : {u"n[1-", u"n[3-1]", u"n]", u"n[a]"})
            VERIFY_CONTAINS(messageOf(expandHostList(text)), "not a host list");
        for (const QStringView text : {u"n[1-999999999]", u"a[1-999]b[1-999]"})
            VERIFY_CONTAINS(messageOf(expandHostList(text)), "more than 200000");
    }

    void readsArrays()
    {
        const ArrayRequest array = parseArray(u"1-50:7%2").value();
        QCOMPARE(arrayIndices(array), std::vector({1, 8, 15, 22, 29, 36, 43, 50}));
        QCOMPARE(arrayLiteral(array), "1-50:7%2");
        QCOMPARE(arrayLiteral(arrayOf({1, 2, 3, 7})), "1-3,7");
        for (const QStringView text : {u"", u"5-1", u"1-9:0", u"1%x", u"1-99999999999"})
            QVERIFY(!parseArray(text));
    }

    void readsAddresses()
    {
        QCOMPARE(parseSshTarget("a@b@Login.Example:2200")->address(), "a@b@Login.Example:2200");
        QCOMPARE(parseSshTarget("me@[::1]")->host, "::1");
        for (const char *text : {"", "-oProxyCommand=x", "host:0", "host:70000", "two words"})
            QVERIFY2(!parseSshTarget(text), text);
    }

    void countsNothingFreeOnADrainedNode()
    {
        Totals totals;
        totals.add({.cpus = 32, .cpusAllocated = 8});
        totals.add({.state = NodeState::Drained, .cpus = 32, .cpusAllocated = 0});
        QCOMPARE(totals.cpus.total, 64);
        QCOMPARE(totals.cpus.free, 24);
        totals.add({.cpus = 32});
        QVERIFY(!totals.cpus.free);
    }

    void keepsTextAsTextInACsv()
    {
        QCOMPARE(csvText("=SUM(A1)"), "'=SUM(A1)");
        QCOMPARE(csvText("a,\"b\""), "\"a,\"\"b\"\"\"");
    }

    void refusesAFileOverItsLimit()
    {
        VERIFY_CONTAINS(messageOf(readFile("/dev/zero", 4 << 20)), "larger than the limit");
    }
};

SLIPWAY_SUITE(CoreTest)
#include "CoreTest.moc"
