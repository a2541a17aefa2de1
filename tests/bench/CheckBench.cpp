// Times the checker on a cluster's profile, as scripts are typed into it a character at a time.
// Prints the 99th percentile and the slowest keystroke, in milliseconds, as a JSON array.

#include "recipes/Recipe.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "session/SourceProfiles.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

using namespace slipway;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const Result<Profile> profile = readProfile(QCoreApplication::arguments().value(1));
    if (!profile) {
        qWarning("usage: check-bench PROFILE.toml");
        return 2;
    }
    const slurm::SlurmDialect dialect;
    Checker checker(dialect, siteOf(defaultSource()).value_or(Site()));
    checker.setSnapshot(std::make_shared<const Snapshot>(Snapshot{.layout = profile->layout}));
    ModuleList modules{.isComplete = true};
    for (int number = 0; number < 10'000; ++number)
        modules.names.append(QString("package%1/%2.0").arg(number / 4).arg(number % 4));
    checker.setModules(modules);

    // Every recipe, and requests that are costly to explain or to place.
    QStringList scripts;
    for (const Recipe &recipe : loadRecipes().recipes)
        scripts.append(scriptFrom(recipe, Shell::Tcsh, checker).value_or(QString()));
    for (const char *options :
         {"-p gpu -N 900 --gres=gpu:a100:8 -c 128 --mem=900G -t 9-0",
          "-n 900000 --mem-per-cpu=8G -C '(icelake|milan)&rome'", "-p gpu --gpus=6000 -c 4 --mem-per-gpu=200G",
          "-N 6000 --ntasks-per-node=64 -x c[0001-5000] --mem=3T"})
        scripts.append(
            QString("#!/bin/bash\n#SBATCH %1\nmodule load package77/9.0 pakage1200 package2400\n./run\n").arg(options));

    std::vector<std::pair<double, QString>> times;

    for (const QString &script : std::as_const(scripts)) {
        for (qsizetype typed = 1; typed <= script.size(); ++typed) {
            QElapsedTimer timer;
            timer.start();
            std::ignore = checker.check(script.first(typed));
            times.emplace_back(static_cast<double>(timer.nsecsElapsed()) / 1e6, script.first(typed));
        }
    }
    std::ranges::sort(times);
    QTextStream(stdout) << '[' << times[times.size() * 99 / 100].first << ", " << times.back().first << "]\n";
    QTextStream(stderr) << "Slowest: " << times.back().second.simplified().right(100) << '\n';
}
