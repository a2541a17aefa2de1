// usage: plan-bench LARGE_CLUSTER.toml. Prints how long the planner's answers take, as JSON.
#include "backend/simulated/BackgroundLoad.h"
#include "core/HostList.h"
#include "planner/JobVariants.h"
#include "simulation/EngineCluster.h"
#include "simulation/EngineJob.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace slipway;

namespace {

/// The profile's cluster, filled with its generated jobs until that many of them wait.
ForecastInput busyCluster(const QString &path, qsizetype waiting)
{
    Profile profile = readProfile(path).value();
    profile.load = 1;
    const BackgroundLoad load(profile);
    Snapshot snapshot{
        .time = fromEpoch(1'800'000'000), .user = "me", .accounts = profile.accounts, .layout = profile.layout};
    engine::Simulator simulator = makeSimulator(profile.layout, engine::Policy::Fcfs, snapshot.time).value();
    for (Instant span; waiting > 0; span += BackgroundLoad::span) {
        for (const auto &[number, user, tag, request, behaviour, submitted] : load.arrivals(span)) {
            const auto shape = simulator.shape(engineRequest(request));
            if (shape.index() != 0 || waiting == 0)
                continue;
            const auto id = simulator.submit({simulator.owner("", request.account.toStdString()), std::get<0>(shape),
                                              request.timeLimit->count(), behaviour});
            if (id.index() != 0)
                continue;
            const engine::ShapeSize size = simulator.size(std::get<0>(shape));
            Job job{QString::number(snapshot.jobs.size() + 1),
                    request.name,
                    user,
                    request.account,
                    request.partition,
                    JobState::Pending,
                    WaitReason::Priority,
                    "Priority",
                    size.nodes,
                    size.cpus,
                    size.gpus,
                    size.memoryMiB,
                    request.timeLimit};
            job.submitted = snapshot.time - std::chrono::hours(24) + span.time_since_epoch() / 10;
            QStringList hosts;
            for (const engine::Share &share : simulator.status(std::get<0>(id)).shares)
                hosts.append(profile.layout.nodes[share.node].name);
            if (hosts.isEmpty()) {
                --waiting;
                simulator.cancel(std::get<0>(id));
            } else {
                job.state = JobState::Running;
                job.hostList = compressHostList(hosts);
                job.started = snapshot.time - Seconds(behaviour.runtime * (snapshot.jobs.size() % 10) / 10);
            }
            snapshot.jobs.append(job);
        }
    }
    return {share(std::move(snapshot))};
}

double medianMilliseconds(int rounds, const std::function<void()> &work)
{
    std::vector<qint64> times(rounds);
    for (qint64 &time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = timer.elapsed();
    }
    std::ranges::sort(times);
    return static_cast<double>(times[times.size() / 2]);
}

} // namespace

int main(int argc, char *argv[])
try {
    const QCoreApplication application(argc, argv);
    const ForecastInput discovery = busyCluster(":/clusters/discovery.toml", 500);
    const VariantQuery question{"#!/bin/bash\n#SBATCH -c 4 --gpus=1 --mem=16G -t 4:00:00\n", std::chrono::hours(2),
                                0.9};
    QJsonObject figures{{"ways", findVariants(discovery, {}, question, Effort::First).value().ways.size()}};
    figures["ways_ms"] = medianMilliseconds(5, [&] { findVariants(discovery, {}, question, Effort::First).value(); });
    figures["ways_refined_ms"] =
        medianMilliseconds(1, [&] { findVariants(discovery, {}, question, Effort::Full).value(); });

    const ForecastInput large = busyCluster(QCoreApplication::arguments().value(1), 20'000);
    ForecastPtr first;
    ForecastPtr full;
    figures["running"] = large.snapshot->jobs.size() - 20'000;
    figures["staging_ms"] = medianMilliseconds(3, [&] { ForecastBuilder::of(large, Effort::First).value(); });
    figures["first_forecast_ms"] = medianMilliseconds(5, [&] { first = forecast(large, {}, Effort::First).value(); });
    figures["refined_forecast_ms"] = medianMilliseconds(1, [&] { full = forecast(large, {}, Effort::Full).value(); });
    double difference = 0;
    double wait = 0;
    int withAStart = 0;
    for (const auto &[id, outlook] : full->waiting.asKeyValueRange()) {
        if (const std::optional<Estimate> rough = first->waiting[id].start; rough && outlook.start) {
            difference += std::abs(static_cast<double>((rough->likely - outlook.start->likely).count()));
            wait += static_cast<double>((outlook.start->likely - large.snapshot->time).count());
            ++withAStart;
        }
    }
    figures["jobs_with_a_start"] = withAStart;
    figures["first_off_refined_percent"] = 100 * difference / wait;
    QTextStream(stdout) << QJsonDocument(figures).toJson();
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
