// Times the checker on a cluster's profile, as scripts are typed into it a character at a time.
// Prints the 99th percentile and the slowest keystroke, in milliseconds, as a JSON array.

#include "recipes/Recipe.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "session/SourceProfiles.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

using namespace slipway;

namespace {

/// 5,000 associations under 500 accounts, limits at every level, and 10,000 running jobs that count against them.
SnapshotPtr withPolicies(Snapshot snapshot)
{
    using enum ResourceLimit::Span;
    const auto cores = [](ResourceLimit::Span span, qint64 most) {
        return ResourceLimit{span, ResourceLimit::Measure::Amount, resource::cpu, most};
    };
    SitePolicy policy;
    const QStringList qosNames{"normal", "long", "urgent"};
    for (const QString &name : qosNames)
        policy.qos.append({name, {cores(User, 4000), cores(Group, 500'000)}});
    for (int number = 0; number < 4500; ++number) {
        const QString account = QString("group%1").arg(number % 500);
        const QString user = QString("user%1").arg(number);
        policy.addAssociation(account) = {
            account, {}, {}, number % 500 < 10 ? "root" : QString("group%1").arg(number % 10), {cores(Group, 20'000)}};
        policy.addAssociation(account, user) = {account, user, {}, {}, {cores(Group, 8000)}, qosNames, "normal", true};
    }
    snapshot.layout.config.enforcesLimits = true;
    snapshot.setPolicy(policy);
    for (int number = 0; number < 10'000; ++number) {
        slipway::Job &job = snapshot.jobs.emplaceBack();
        job.id = QString::number(number);
        job.user = QString("user%1").arg(number % 4500);
        job.account = QString("group%1").arg(number % 500);
        job.qos = "normal";
        job.state = JobState::Running;
        job.cpus = 32;
    }
    return share(std::move(snapshot));
}

} // namespace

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
    checker.setSnapshot(withPolicies({.user = "user7", .layout = profile->layout}));
    ModuleList modules{.isComplete = true};
    for (int number = 0; number < 10'000; ++number)
        modules.names.append(QString("package%1/%2.0").arg(number / 4).arg(number % 4));
    checker.setModules(modules);

    // Every recipe, and requests that are costly to explain or to place.
    QStringList scripts;
    for (const Recipe &recipe : loadRecipes().entries)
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
