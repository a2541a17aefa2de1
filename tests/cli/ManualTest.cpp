#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QProcess>

using namespace slipway::test;

namespace {

QString textOf(const QString &path)
{
    return QString::fromUtf8(contentOf(sourcePath(path)));
}

QStringList pages()
{
    return QDir(sourcePath("docs")).entryList({"*.md"});
}

QStringList captures(const QString &text, const QString &pattern)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption |
                                                     QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch &match : expression.globalMatch(text))
        found.append(match.captured(1));
    return found;
}

/// In a folder with the files that the manual supposes its reader to have.
ProgramRun runInBash(const QString &commands)
{
    const QString files = R"(
        cp "$1/tests/fixtures/slurm-runs/basic-1/workload.csv" jobs.csv
        cp -r "$1/tests/fixtures/slurm-runs/basic-1/cluster" saved
        gzip < "$1/tests/fixtures/fuzz/workload/seed-swf" > log.swf.gz
        printf '#!/bin/bash\n#SBATCH -c 2 --mem=1G -t 120\nrun\n' > job.sh
        printf '#!/bin/bash\n#$ -pe smp 2\n#$ -l h_vmem=2G\nrun\n' > old.sh
        PATH=$2:$PATH
    )";
    QProcess bash;
    bash.setWorkingDirectory(scratchPath({}));
    bash.start("bash", {"-euo", "pipefail", "-c", files + commands, "bash", sourcePath("."),
                        QCoreApplication::applicationDirPath()});
    bash.waitForFinished(labTimeoutMs);
    return {bash.exitStatus() == QProcess::NormalExit ? bash.exitCode() : -1, bash.readAllStandardOutput(),
            QString::fromUtf8(bash.readAllStandardError())};
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void itsCommandsRun_data()
    {
        QTest::addColumn<QString>("commands");
        for (const QString &page : pages()) {
            for (int number = 0; const QString &block : captures(textOf("docs/" + page), R"(^```sh\n(.*?)^```)"))
                QTest::addRow("%s %d", qPrintable(page), ++number) << block;
        }
    }

    void itsCommandsRun()
    {
        QFETCH(QString, commands);
        if (commands.contains("--ssh") || commands.startsWith("sacct")) {
            const QString lab = qEnvironmentVariable("SLIPWAY_LAB");
            if (lab.isEmpty())
                QSKIP("It needs the lab");
            commands.replace(
                "me@login.example.edu",
                QString("labbash@127.0.0.1:2222 --identity %1/client_key --known-hosts %1/known_hosts").arg(lab));
            commands.replace("/etc/slurm", QFileInfo(qEnvironmentVariable("SLURM_CONF")).path());
        }
        const ProgramRun run = runInBash(commands);
        QVERIFY2(run.status == 0, qUtf8Printable(run.err));
    }

    void itsLinksLeadSomewhere()
    {
        QStringList broken;
        qsizetype links = 0;
        for (const QString &page : pages() + QStringList{"../README.md"}) {
            const QFileInfo from(sourcePath("docs/" + page));
            for (const QString &link : captures(textOf("docs/" + page), R"(\]\((?!https?:)([^)]+)\))")) {
                const QString file =
                    link.startsWith('#') ? from.filePath() : from.dir().filePath(link.section('#', 0, 0));
                QStringList anchors = captures(textOf(file), R"(^#+ ([^\n]+))");
                for (QString &anchor : anchors)
                    anchor = anchor.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
                ++links;
                if (!QFileInfo::exists(file) || (link.contains('#') && !anchors.contains(link.section('#', 1))))
                    broken.append(page + ": " + link);
            }
            if (!page.endsWith("README.md") && !textOf("docs/README.md").contains('(' + page + ')'))
                broken.append(page + " is not in the index");
        }
        QVERIFY(links > 50);
        QCOMPARE(broken, QStringList());
    }

    void itAndTheManPageNameEveryCommandAndOption()
    {
        const auto helpOf = [](const QStringList &command) {
            return QString::fromUtf8(runProgram("slipway-cli", command + QStringList{"--help"}).out);
        };
        const QStringList commands = captures(helpOf({}), R"(^  ([a-z][a-z-]+) )");
        QVERIFY(commands.size() > 20);
        QStringList words = commands;
        for (const QString &command : commands)
            words += captures(helpOf({command}), R"(^  (--(?!help)[a-z-]+))");
        words.removeDuplicates();
        for (const char *path : {"docs/cli.md", "packaging/linux/slipway-cli.1"}) {
            const QString text = textOf(path).remove('\\');
            QStringList missing = words;
            missing.removeIf([&text](const QString &word) { return text.contains(word); });
            QCOMPARE(missing, QStringList());
        }
    }

    void bashCompletes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("commands") << "slipway-cli back" << "backtest backtest-forecast";
        QTest::newRow("a command's options") << "slipway-cli log --fo" << "--follow";
        QTest::newRow("clusters") << "slipway-cli jobs --cluster sp" << "speed";
        QTest::newRow("the app's clusters") << "slipway --cluster sp" << "speed";
        QTest::newRow("files are left to bash") << "slipway-cli submit jo" << "";
    }

    void bashCompletes()
    {
        QFETCH(const QString, typed);
        const ProgramRun run = runInBash(R"(source "$1/packaging/linux/completion.bash"; COMP_WORDS=()" + typed + R"()
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _slipway "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")");
        QCOMPARE(run.err, "");
        QTEST(QString::fromUtf8(run.out).trimmed(), "offered");
    }
};

SLIPWAY_SUITE(ManualTest)
#include "ManualTest.moc"
