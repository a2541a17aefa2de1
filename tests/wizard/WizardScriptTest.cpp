#include "core/Files.h"
#include "recipes/Recipe.h"
#include "recipes/Templates.h"
#include "schedulers/Modules.h"
#include "script/ModuleLines.h"
#include "script/ScriptBody.h"
#include "script/Staging.h"
#include "script/Sweep.h"
#include "tests/support/Checking.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"
#include "wizard/Constraints.h"
#include "wizard/Draft.h"

#include <QDir>
#include <QStandardPaths>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class WizardScriptTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyTheDirectivesThatDiffer()
    {
        const QString script = "#!/bin/bash -l\n# Mine\n#SBATCH -t 10   # short\n#SBATCH -Hn4 --plugin=x\n\n#SBATCH "
                               "--mem=1G ## why\n#SBATCH -J a\nrun\n";
        JobRequest wanted = slurmDialect().inspect(script).request;
        wanted.timeLimit = 2h;
        wanted.tasks = 8;
        wanted.memory = {512, Per::Cpu};
        wanted.name.clear();
        wanted.comment = "a \"b\" #c";
        QCOMPARE(slurmDialect().edit(script, wanted).value(),
                 "#!/bin/bash -l\n# Mine\n#SBATCH -t 02:00:00   # short\n#SBATCH --ntasks=8 --plugin=x\n\n#SBATCH "
                 "--mem-per-cpu=512M ## why\n"
                 "#SBATCH --comment=\"a \\\"b\\\" #c\"\n#SBATCH --hold\nrun\n");
        wanted.name = "a\n#SBATCH --uid=0";
        VERIFY_CONTAINS(messageOf(slurmDialect().edit(script, wanted)), "line break");
    }

    void writesEveryRecipeCleanlyInBothShellsAndSwitchesBetweenThem()
    {
        const RecipeBook book = loadRecipes();
        QCOMPARE(book.faults.value(0).message, QString());
        QCOMPARE(book.entries.size(), 18);
        for (const char *site : {"speed", "hipergator", "discovery"}) {
            const auto checker = checkerFor(site);
            for (const Recipe &recipe : book.entries) {
                QMap<Shell, QString> scripts;
                for (const Shell shell : {Shell::Bash, Shell::Tcsh}) {
                    const QString script = scriptFrom(recipe, shell, *checker).value();
                    scripts[shell] = withStaging(withSweep(script, Sweep{{"a"}, {{"b!"}}}, "SLURM_ARRAY_TASK_ID"),
                                                 Staging{{"in put"}});
                    QCOMPARE(recipe.name + listed(checker->check(scripts[shell]), Severity::Error), recipe.name);
                }
                QCOMPARE(withShell(scripts[Shell::Bash], Shell::Tcsh, &recipe, *checker), scripts[Shell::Tcsh]);
                QCOMPARE(withShell(scripts[Shell::Tcsh], Shell::Bash, &recipe, *checker), scripts[Shell::Bash]);
            }
        }
    }

    void takesAwayExactlyWhatItAdded()
    {
        for (const QString script :
             {"#!/bin/tcsh\n#SBATCH -t 5\n\n# About this\nrun\n", "#!/bin/bash\n\nmodule load a b # mine\nrun"}) {
            const Staging staging{{"a b", "~/x/$USER/y", "/z'"}, "out"};
            const Sweep sweep{{"x", "y"}, {{"1", "a=b"}, {"", "'"}}};
            const QString grown = withModule(withSweep(withStaging(script, staging), sweep, "I"), "R/4.2");
            QVERIFY(stagingOf(grown) == staging && sweepOf(grown) == sweep);
            QCOMPARE(moduleLoads(grown).last().name, "R/4.2");
            QCOMPARE(withStaging(withSweep(withoutModule(grown, "R/4.2"), {}, "I"), {}), script);
        }
        QCOMPARE(withoutModule("#!/bin/sh\nmodule load a b c\n", "b"), "#!/bin/sh\nmodule load a c\n");
    }

    void keepsTextAsTextInTheRealShells()
    {
        const QStringList values{awkwardName, "`id` \"$HOME\" \\ \\' !! * ~ {a,b} ; # &", "(", "=", "", "-n", "a\\"};
        for (const Shell shell : {Shell::Bash, Shell::Tcsh}) {
            const QString start = "#!/bin/" + shellName(shell) + '\n' + assignment(shell, "field", "x") +
                                  "\n/usr/bin/printf '[%s]' \"$field\" \"$cell\" \"$other\"\n";
            for (const QString &value : values) {
                const QString script = withSweep(withVariable(start, "field", quoteFor(shell, value)),
                                                 Sweep{{"cell", "other"}, {{"no", "no"}, {value, "o"}}}, "TASK");
                QCOMPARE(variableOf(script, "field"), value);
                QCOMPARE(outputOf("env", {"TASK=2", shellName(shell), scratchFile("job", script.toUtf8())}),
                         '[' + value + "][" + value + "][o]");
            }
            const QString path = withVariable(start, "field", quotePathFor(shell, "~/a b/$USER:h/$USERS"))
                                     .replace(" \"$cell\" \"$other\"", "");
            QCOMPARE(outputOf("env", {"USER=ann", shellName(shell), scratchFile("job", path.toUtf8())}),
                     '[' + QDir::homePath() + "/a b/ann:h/$USERS]");
        }
    }

    void readsATableAsSpreadsheetsSaveIt()
    {
        const Sweep clean{{"learning_rate", "my_path"}, {{"0.1", "a, b"}, {"0.25", ""}}};
        for (const char *text : {"learning rate,path\n0.1,\"a, b\"\n0.25,\n",
                                 "\xef\xbb\xbfLearning Rate;PATH;;\r\n0.1;a, b;;\r\n;;;\r\n0.25\r\n",
                                 "My sweep, second try\n\nlearning-rate\tpath\n0.1\ta, b\n0.25\t\n",
                                 "sep=;\rlearning_rate;path\r0.1;a, b\r0.25;\r"})
            QCOMPARE(readTextFile(scratchFile("t.csv", text), 999).and_then(readSweepTable).value_or(Sweep()).text(),
                     clean.text());
        QCOMPARE(readSweepTable("```csv\na,b\n1,2\n```\n").value().text(), "a,b\n1,2");
        VERIFY_CONTAINS(messageOf(readSweepTable("a,b\n-,[mm]\n1,2")), "Line 2: This looks like a row of units");
        VERIFY_CONTAINS(messageOf(readSweepTable("1,2\n3,4")), "Line 1: The first row must give each column a name");
        VERIFY_CONTAINS(messageOf(readSweepTable("a,b\n1,2\n1,2\n1,2,3")), "Line 4: It has 3 cells");
        VERIFY_CONTAINS(messageOf(readSweepList(QString("x\n").repeated(10'001))), "at most 10000 rows");
    }

    void leavesASweepsValuesAsTheyWereTyped()
    {
        using Rows = QList<QStringList>;
        const Sweep lists = readSweepTable("gpus\tlayers\n0,1\t32,64\n0,1,2\t1,000\n").value_or(Sweep());
        QCOMPARE(lists.rows, Rows({{"0,1", "32,64"}, {"0,1,2", "1,000"}}));
        QVERIFY(readSweepTable(lists.text()) == lists && sweepOf(withSweep("#!/bin/sh\nx\n", lists, "I")) == lists);
        QCOMPARE(readSweepTable("name,steps\na,x|y\nb,z|w\n").value_or(Sweep()).rows,
                 Rows({{"a", "x|y"}, {"b", "z|w"}}));
    }

    void readsPandasTablesAndNamesARowOfTotals()
    {
        QCOMPARE(readSweepTable(",lr\n0,0.1\n1,0.2\n").value_or(Sweep()).columns, QStringList({"row_label", "lr"}));
        VERIFY_CONTAINS(messageOf(readSweepTable("run,n\na,1\nb,2\nTotal,3\n")),
                        "Line 4: This looks like a row of totals");
    }

    void offersDecimalPointsWhereCommasMayBeFractions()
    {
        const QString script =
            withSweep("#!/bin/bash\n#SBATCH -a 1-2 -t 5 --mem=1G\n\nrun $rate $gpus\n",
                      Sweep{{"rate", "gpus"}, {{"0,1", "0,1"}, {"2", "0,1,2"}}}, "SLURM_ARRAY_TASK_ID");
        QList<Finding> findings = checkerFor("speed")->check(script).findings;
        findings.removeIf([](const Finding &finding) { return finding.field != RequestField::Array; });
        QCOMPARE(findings.size(), 1);
        VERIFY_CONTAINS(findings.first().fix->apply(script), "1) rate=0.1 gpus=0,1 ;;");
    }

    void buildsConstraintsThatSlurmReadsAsMeant()
    {
        QCOMPARE(acceptingInstead(acceptingInstead(requiringAlso("intel", "haswell"), "skylake"), "x"),
                 "intel&(haswell|skylake|x)");
        QCOMPARE(requiringAlso(acceptingInstead("a", "b"), "c"), "(a|b)&c");
    }

    void readsBothModuleSystems()
    {
        QCOMPARE(readModuleNames("/opt/mf/Core:\nTACC\ngcc/\ngcc/9.4(default)\n#    CC/3.1\nbar/1.4 "
                                 "<H>\nYAML::Tiny/1.73\nfoo/1(@) <L>\nNo modules found\n"),
                 QStringList({"bar/1.4", "foo/1", "gcc/9.4", "TACC", "YAML::Tiny/1.73"}));
        REQUIRE_SAMPLES();
        for (const auto &[name, count] : {std::pair("module-t_avail.lmod", 4),
                                          {"module-t_avail.step9.lmod", 39},
                                          {"module-t_spider.step4.lmod", 54},
                                          {"module_avail-t.envmodules-3.2", 2}})
            QCOMPARE(
                readModuleNames(QString::fromUtf8(contentOf(samplePath("scheduler-output/modules/") + name + ".txt")))
                    .size(),
                count);
    }

    void takesRecipesFromTheUserAndNamesABadOne()
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/slipway/recipes");
        folder.mkpath(".");
        VERIFY_OK(writeFile(folder.filePath("serial.toml"),
                            "version = 1\r\ntitle = 'Ours'\r\ncommands = \"\"\"\r\nbash: a\r\ntcsh: b\r\n\"\"\"\r\n"));
        VERIFY_OK(writeFile(folder.filePath("bad.toml"),
                            "version = 1\ntitle = 'x'\ncommands = 'x'\noptions = '--mem=lots'\n"));
        const RecipeBook book = loadRecipes();
        QDir(folder).removeRecursively();
        VERIFY_CONTAINS(book.faults.value(0).message, "bad.toml:4: \"lots\" is not a valid value for --mem");
        QCOMPARE(commandsOf(scriptFrom(*book.find("serial"), Shell::Tcsh, *checkerFor("speed")).value()), "b");
    }

    void keepsTemplatesExactly()
    {
        const JobTemplate saved{"../a/é \"1\"", "#!/bin/sh\n\techo \'\'\'\"\"\" \\n é\\\n\n\""};
        VERIFY_OK(TemplateShelf::save(saved));
        const QString exported = scratchPath("x.toml");
        VERIFY_OK(writeTemplate(exported, saved));
        QCOMPARE(TemplateShelf::import(exported).value(), saved.name + " 2");
        QCOMPARE(TemplateShelf::import(scratchFile("plain.sh", "#!/bin/sh\r\nx\r\n")).value(), "plain");
        VERIFY_OK(TemplateShelf::remove(saved.name + " 2"));
        QList<Error> faults;
        QVERIFY(TemplateShelf::all(faults) == QList({saved, JobTemplate{"plain", "#!/bin/sh\nx\n"}}));
        VERIFY_CONTAINS(messageOf(readTemplate(scratchFile("new.toml", "version = 2\nscript = 'x'"))), "newer Slipway");
    }

    void aDraftIsOnDiskBeforeAnyCleanExit()
    {
        const QString path = scratchPath("draft.json");
        const QByteArray bytes = "\xef\xbb\xbf#!/bin/sh\r\n# caf\xe9\r\n";
        Draft draft(path);
        draft.start(bytes, "/x/job.sh");
        draft.setUploads({"/x/in"});
        QTRY_VERIFY(QFile::exists(path));
        const Draft afterACrash(scratchFile("draft.json", contentOf(path)));
        QCOMPARE(afterACrash.bytes(), bytes);
        QCOMPARE(afterACrash.uploads(), QStringList{"/x/in"});

        const QString newer = scratchFile("draft.json", R"({"version": 2})");
        VERIFY_CONTAINS(Draft(newer).restoreProblem().value_or(Error()).advice, "kept as");
        QCOMPARE(QFileInfo(newer).dir().entryList({"draft.json.*"}).size(), 1);
    }
};

SLIPWAY_SUITE(WizardScriptTest)
#include "WizardScriptTest.moc"
