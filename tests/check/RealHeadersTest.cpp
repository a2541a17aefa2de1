#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "schedulers/slurm/Words.h"
#include "script/ScriptFile.h"
#include "tests/support/Checking.h"
#include "tests/support/Suite.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

/// Undoes the ways in which `sbatch -v` spells what it read.
JobRequest requestPrinted(const QString &printed)
{
    JobRequest request;
    for (const QString &line : printed.split('\n', Qt::SkipEmptyParts)) {
        const QString name = line.section(':', 0, 0).trimmed();
        QString value = line.section(": ", 1).remove("SUBMIT_DIR/").remove("gres:");
        value.replace("INVALID_DEPEND,BEGIN,END,FAIL,REQUEUE,STAGE_OUT", "ALL").replace("0?", "0");
        if (name == "signal" && !value.contains('@'))
            value += "@60"; // sbatch does not print its default.
        if (!slurm::applyOption({name, value == name ? std::nullopt : std::optional(value)}, request))
            request.otherOptions.append("--unreadable=" + line);
    }
    // sbatch prints a relative path with the job's folder before it.
    for (QString *path : {&request.outputPath, &request.errorPath}) {
        if (!request.workDirectory.isEmpty() && path->startsWith(request.workDirectory + '/'))
            path->remove(0, request.workDirectory.size() + 1);
    }
    return request;
}

QString optionsOf(JobRequest request)
{
    request.mail.events.sort();
    request.otherOptions.replaceInStrings("--open-mode=append", "--open-mode=a").replaceInStrings("SIG", "").sort();
    request.otherOptions.removeDuplicates();
    return slurm::optionLine(request).value();
}

} // namespace

class RealHeadersTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryOptionAsSbatchDidAndErrsOnlyWhereItRefused()
    {
        REQUIRE_SAMPLES();
        const QFileInfoList verdicts = QDir(samplePath("job-headers/slurm")).entryInfoList({"*.sbatch"});
        QVERIFY(verdicts.size() > 60);
        Checker checker(slurmDialect(), {});
        for (const QFileInfo &verdict : verdicts) {
            const QString printed = QString::fromUtf8(contentOf(verdict.filePath()));
            const QString script = scriptText(contentOf(verdict.filePath().chopped(7)));
            const CheckReport report = checker.check(script);
            QVERIFY2((report.count(Severity::Error) > 0) == printed.startsWith("REFUSED"),
                     qUtf8Printable(verdict.fileName() + listed(report)));
            if (!printed.startsWith("REFUSED"))
                QCOMPARE(verdict.fileName() + optionsOf(report.request),
                         verdict.fileName() + optionsOf(requestPrinted(printed)));
            QCOMPARE(slurmDialect().edit(script, report.request).value(), script);
        }
    }
};

SLIPWAY_SUITE(RealHeadersTest)
#include "RealHeadersTest.moc"
