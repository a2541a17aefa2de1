#include "backend/profile/ProfileForm.h"
#include "core/Totals.h"
#include "session/SourceProfiles.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

constexpr auto minimal = "version = 1\n[[nodes]]\nnames = 'n[1-2]'\ncpus = 4\nmemory = '8G'\n"
                         "[[partitions]]\nname = 'p'\nnodes = 'ALL'\nmax_time = '1:00:00'\n";

} // namespace

class ProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void theFormChangesOnlyWhatItShows()
    {
        for (const ClusterSource &source : profileSources()) {
            const Profile profile = readProfile(source.path).value();
            QCOMPARE(withForm(profile, formOf(profile)).value(), profile);
        }
        const Profile speed = readProfile(defaultSource().path).value();
        ProfileForm form = formOf(speed);
        form.nodes += {{}, {" new1, new2 ", " 48", "192", "h100:4 2"}};
        form.partitions[1].name = "gpu";
        form.partitions[1].nodes += " new[1-2]";
        form.partitions[1].maxTime = "2 Days";
        const Profile changed =
            parseProfile(QString::fromUtf8(profileToml(withForm(speed, form).value())), "speed.toml").value();
        const Node &added = *changed.layout.findNode(u"new2");
        QVERIFY(added.cpus == 48 && added.memoryMiB == 192 << 10 && added.gpuCount() == 6 &&
                added.partitions == QStringList{"gpu"});
        QCOMPARE(changed.layout.findPartition(u"gpu")->maxTime, 48h);
        QVERIFY(changed.site == speed.site && changed.layout.findNode(u"speed-17")->reason == "UGE");

        for (const auto &[cell, typed, message] :
             {std::tuple(&form.partitions[1].maxTime, "48", "gpu: \"48\" cannot be read"),
              {&form.partitions[1].maxTime, "1:30", "like 12 h"},
              {&form.partitions[1].nodes, "new3", "there is no node new3"},
              {&form.nodes.last().cpus, "many", "whole number"},
              {&form.nodes.last().gpus, "h100", "like a100:4"}}) {
            const QString before = std::exchange(*cell, typed);
            VERIFY_CONTAINS(messageOf(withForm(speed, form)), message);
            *cell = before;
        }
    }

    void aLinkCanOnlyBeToAPageOrAMailbox()
    {
        VERIFY_CONTAINS(
            messageOf(parseProfile(QString(minimal) + "[[links]]\ntitle = 'Help'\nurl = 'file:///bin/sh'\n", "p.toml")),
            "p.toml:12: A link must");
    }

    void builtInProfilesHaveTheirGuidesFigures()
    {
        QMap<QString, QString> figures;
        for (const ClusterSource &source : profileSources()) {
            const Result<Profile> profile = readProfile(source.path);
            VERIFY_OK(profile);
            VERIFY_OK(checkSimulable(*profile));
            QVERIFY(!profile->assumptions.isEmpty());
            QCOMPARE(readProfile(scratchFile("copy.toml", profileToml(*profile))).value(), *profile);
            Totals totals;
            for (const Node &node : profile->layout.nodes)
                totals.add(node);
            figures[source.name] = QString("%1: %2 nodes, %3 CPUs, %4 GPUs, %5 partitions")
                                       .arg(profile->scheduler)
                                       .arg(profile->layout.nodes.size())
                                       .arg(totals.cpus.total)
                                       .arg(totals.gpus.total)
                                       .arg(profile->layout.partitions.size());
        }
        QCOMPARE(figures.keys(), QStringList({"aci", "discovery", "hipergator", "inula", "speed"}));
        QCOMPARE(figures["speed"], "slurm: 35 nodes, 2688 CPUs, 108 GPUs, 4 partitions");
        QCOMPARE(figures["discovery"], "slurm: 54 nodes, 2856 CPUs, 56 GPUs, 2 partitions");
        QCOMPARE(figures["inula"], "torque: 278 nodes, 7224 CPUs, 210 GPUs, 6 partitions");
    }

    void readsLimitsAndReservationsAsWindowsSavesThem()
    {
        const QByteArray toml = QByteArray(minimal) +
                                "[[limits]]\nuser = '*'\nmax_gpus = 4\n[[reservations]]\nnodes = 'ALL'\n"
                                "start = 1970-01-01T02:00:00+01:00\nend = '1970-01-02 00:00:00'\n";
        const Result<Profile> profile =
            readProfile(scratchFile("mine.toml", "\xef\xbb\xbf" + QByteArray(toml).replace('\n', "\r\n")));
        VERIFY_OK(profile);
        QCOMPARE(profile->layout.limits, (QList<UsageLimit>{{.maxGpus = 4}}));
        QCOMPARE(profile->layout.reservations, (QList<Reservation>{{{}, Instant(1h), Instant(24h), {"n1", "n2"}}}));
        QCOMPARE(readProfile(scratchFile("copy.toml", profileToml(*profile))).value(), *profile);
    }

    void readsTheManualsExample()
    {
        const QString example =
            QString::fromUtf8(contentOf(sourcePath("docs/profiles.md"))).section("```toml", 1).section("```", 0, 0);
        const Result<Profile> profile = readProfile(scratchFile("mine.toml", example.toUtf8()));
        VERIFY_OK(profile);
        VERIFY_OK(checkSimulable(*profile));
        QCOMPARE(profile->layout.nodes.last().gpuCount(), 10);
        QCOMPARE(readProfile(scratchFile("copy.toml", profileToml(*profile))).value(), *profile);
    }

    void namesTheFileLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char *right, const char *wrong, const char *fault) {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong) << fault;
        };
        row("version = 1", "version = 2", ":1: This file is for a newer");
        row("cpus = 4", "cpus = ", ":4: ");
        row("cpus = 4", "cpu = 4", ":4: There is no key \"cpu\"");
        row("cpus = 4", "cpus = -4", ":4: \"cpus\" must be a whole number");
        row("cpus = 4", "#", ":2: The key \"cpus\" is missing");
        row("'8G'", "8", ":5: \"memory\" must be a size with its unit");
        row("n[1-2]", "n[1-999999999]", ":3: The host list");
        row("'ALL'", "'n3'", ":8: No [[nodes]] table defines n3");
        row("'1:00:00'", "'2:00'", ":9: \"max_time\" must be a time");
        row("'1:00:00'", "'1-0'\n[slurm]\nPriorityWeightAge = 'high'", ":11: PriorityWeightAge must be a whole number");
    }

    void namesTheFileLineAndCause()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, fault);
        const QString path = scratchFile("bad.toml", QByteArray(minimal).replace(right, wrong));
        VERIFY_CONTAINS(messageOf(readProfile(path)), path + fault);
    }

    void comesFromSavedOutput()
    {
        const ClusterSource saved{.kind = ClusterSource::Kind::SavedOutput,
                                  .path = sourcePath("tests/fixtures/slurm-runs/multifactor-2/cluster")};
        const Profile profile = readProfile(scratchFile("lab.toml", profileToml(profileOf(saved, {}).value()))).value();
        QCOMPARE(profile.name, "lab");
        QCOMPARE(profile.layout.findNode(u"speed-37")->gpus, (QList<GpuGroup>{{"a100_2g.20gb", 4}}));
        QCOMPARE(profile.layout.findPartition(u"pg")->nodes, QStringList({"speed-05", "speed-25"}));
        QCOMPARE(profile.layout.config.stated["PriorityWeightFairShare"], "10000");
    }
};

SLIPWAY_SUITE(ProfileTest)
#include "ProfileTest.moc"
