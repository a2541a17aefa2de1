#include "script/Conversion.h"
#include "tests/support/LabCluster.h"
#include "tests/ui/Window.h"

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

/// The script that the wizard writes for these commands, with staging ticked.
QString stagedByTheWizard(const QString &user, const QString &commands, const QString &margin = "120")
{
    Window app;
    app.workspace.open(ClusterSource::ofConnection({"lab", labTarget(user), {1s, 1s}}));
    Window::click("submitPage");
    Window::click("programStep");
    Window::type("commands", commands);
    Window::click("dataStep");
    Window::click("staging");
    Window::type("stagingMargin", margin);
    Window::photograph("wizard-staging-" + user);
    return Window::textOf("script");
}

QString withLimit(QString script, const QString &limit)
{
    return script.replace(QRegularExpression(R"((#\$ .*h_rt=)[\d:]+)"), "\\1" + limit);
}

const Finding *findingAbout(const CheckReport &report, const QString &words)
{
    const auto found =
        std::ranges::find_if(report.findings, [&words](const Finding &each) { return each.message.contains(words); });
    return found == report.findings.end() ? nullptr : &*found;
}

} // namespace

#define AWAIT_FILE(lab, name, content) QTRY_COMPARE_WITH_TIMEOUT((lab).read(name), content, 30'000)

class StagingTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { REQUIRE_LAB(); }

    void aCancelBringsTheResultsBack_data() { addSchedulers(); }
    void aCancelBringsTheResultsBack()
    {
        QFETCH(const QString, user);
        LabCluster lab(user);
        const QString script = stagedByTheWizard(user, "echo round >out; pwd | grep -c job; sleep 100");
        const CheckReport report = lab.checker.check(script);
        QVERIFY2(report.count(Severity::Error) + report.count(Severity::Warning) == 0,
                 qPrintable(report.findings.value(0).message));
        const QString id = lab.submit(script);
        AWAIT_FILE(lab, id + ".out", "1\n");
        VERIFY_OK(lab.backend->control(JobAction::Cancel, {id}));
        AWAIT_FILE(lab, "results/out", "round\n");
    }

    void eachTaskKeepsItsOwnResults_data() { addSchedulers(); }
    void eachTaskKeepsItsOwnResults()
    {
        QFETCH(const QString, user);
        LabCluster lab(user);
        const QString script =
            stagedByTheWizard(user, "echo $" + lab.checker.dialect().taskIndexVariable() + " >round01");
        lab.submit(lab.edited(script, [](JobRequest &request) { request.array = {{{1, 3}}}; }));
        for (const QString task : {"1", "2", "3"})
            AWAIT_FILE(lab, "results/task-" + task + "/round01", task + '\n');
    }

    void gridEngineStopsByTheLimitThatTheJobReallyHas()
    {
        LabCluster lab("labge");
        const QString written = stagedByTheWizard("labge", "echo early >out; sleep 12; echo late >out", "3595");
        // With the hour that the recipe asks for, the margin stops it after five seconds.
        const QString first = lab.submit(withLimit(written, "1:00:00").replace("results=results", "results=short"));
        lab.submit(withLimit(written, "10:00:00"));
        AWAIT_FILE(lab, "short/out", "early\n");
        VERIFY_CONTAINS(lab.read(first + ".out"), "Time is nearly up");
        AWAIT_FILE(lab, "results/out", "late\n");
    }

    void findsAStaleSoftLimitInAnEarlierScript()
    {
        LabCluster lab("labge");
        QString script = withLimit(stagedByTheWizard("labge", "run"), "10:00:00");
        script.remove(QRegularExpression(R"(#\$ (-notify|-l s_rt=.*)\n)"))
            .replace("#$ -cwd\n", "#$ -cwd\n#$ -l s_rt=180\n");
        const CheckReport report = lab.checker.check(script);
        const Finding *stale = findingAbout(report, "s_rt stops this job after 3 min");
        QVERIFY(stale && stale->severity == Severity::Error);
        const QString fixed = stale->fix->apply(script);
        QVERIFY2(!fixed.contains("s_rt") && fixed.contains("#$ -notify\n") && fixed.contains("margin=120\n"),
                 qPrintable(fixed));
    }

    void aConvertedScriptStillCopiesBack()
    {
        const QString slurm = stagedByTheWizard("labbash", "run", "300");
        const Conversion there = convertScript(slurm, "gridengine", {}).value();
        QVERIFY2(there.script.contains("#$ -notify\n") && there.script.contains("margin=300\n") &&
                     !there.script.contains("s_rt"),
                 qPrintable(there.script));
        const Conversion back = convertScript(there.script, "slurm", {}).value();
        VERIFY_CONTAINS(back.script, "--signal=B:USR1@300\n");
        QCOMPARE(there.losses + back.losses, QStringList{"The output's file is no longer slurm-ID.out, but NAME.oID."});
    }

private:
    static void addSchedulers()
    {
        QTest::addColumn<QString>("user");
        QTest::newRow("Slurm") << "labbash";
        QTest::newRow("Grid Engine") << "labge";
    }
};

SLIPWAY_SUITE(StagingTest)
#include "StagingTest.moc"
