#include "planner/Scenario.h"

#include "async/Pool.h"
#include "backend/simulated/BackgroundLoad.h"
#include "core/HostList.h"
#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {
namespace {

Result<Workload> generated(Profile profile, const WorkloadChoice &choice, int seed)
{
    constexpr std::size_t maxJobs = 200'000;
    profile.load = choice.loadPercent / 100.0;
    profile.seed = seed;
    const BackgroundLoad load(profile);
    Workload workload;
    for (Instant span; span < Instant(std::chrono::days(choice.days)); span += BackgroundLoad::span) {
        for (const SimulatedJob &job : load.arrivals(span)) {
            std::ignore =
                workload.add(QString::number(workload.jobs.size() + 1),
                             {job.submitted, Seconds(job.behaviour.runtime), workload.demandIndex(job.request),
                              workload.ownerIndex(job.user, job.request.account)});
        }
        if (workload.jobs.size() > maxJobs)
            return fail(ErrorKind::BadInput,
                        Tr::tr("That would be more than %L1 jobs. Choose fewer days.").arg(maxJobs));
    }
    return workload;
}

void setLimits(ClusterLayout &layout, const Scenario &scenario)
{
    if (scenario.maxJobsPerUser == 0 && scenario.maxCpusPerUser == 0)
        return;
    const auto found = std::ranges::find_if(layout.limits, [](const UsageLimit &limit) {
        return limit.holder == UsageLimit::Holder::User && limit.name.isEmpty();
    });
    UsageLimit &limit = found == layout.limits.end() ? layout.limits.emplaceBack() : *found;
    limit.maxJobs = scenario.maxJobsPerUser > 0 ? scenario.maxJobsPerUser : limit.maxJobs;
    limit.maxCpus = scenario.maxCpusPerUser > 0 ? scenario.maxCpusPerUser : limit.maxCpus;
}

} // namespace

Result<ClusterLayout> changed(ClusterLayout layout, const Scenario &scenario)
{
    const Partition *found = layout.findPartition(scenario.partition);
    const Result<QStringList> drained = expandHostList(scenario.drainedNodes);
    if (!drained)
        return fail(drained.error());
    if (!found && (scenario.newNodes > 0 || scenario.maxHours > 0))
        return fail(ErrorKind::BadInput, Tr::tr("There is no partition %1.").arg(scenario.partition));
    const qsizetype partition = found ? found - layout.partitions.constData() : -1;
    for (const QString &name : *drained) {
        const auto node = std::ranges::find(layout.nodes, name, &Node::name);
        if (node == layout.nodes.end())
            return fail(ErrorKind::BadInput, Tr::tr("There is no node %1.").arg(name));
        node->state = NodeState::Drained;
    }
    // Jobs ask for GPUs by model, so one that nobody asks for would stay idle.
    QString model = scenario.newGpuModel;
    for (const Node &node : std::as_const(layout.nodes)) {
        if (model.isEmpty() && partition >= 0 && node.partitions.contains(layout.partitions[partition].name))
            model = node.gpus.value(0).model;
    }
    for (int number = 1; number <= scenario.newNodes; ++number) {
        Node node{.name = QString("added-%1").arg(layout.nodes.size() + 1),
                  .cpus = scenario.cpusPerNewNode,
                  .memoryMiB = scenario.gibPerNewNode * mibPerGiB};
        if (scenario.gpusPerNewNode > 0)
            node.gpus = {{model, scenario.gpusPerNewNode}};
        layout.partitions[partition].nodes.append(layout.nodes.emplaceBack(node).name);
    }
    if (scenario.maxHours > 0) {
        Partition &limited = layout.partitions[partition];
        limited.maxTime = std::chrono::hours(scenario.maxHours);
        limited.defaultTime = std::min(limited.defaultTime, limited.maxTime);
    }
    setLimits(layout, scenario);
    layout.config.isMultifactor = scenario.hasFairShare.value_or(layout.config.isMultifactor);
    if (scenario.hasFairShare == true && layout.config.fairShareWeight == 0)
        layout.config.fairShareWeight = 10'000;
    layout.linkNodesToPartitions();
    return layout;
}

Result<Comparison> compareScenarios(const Profile &profile, const QList<Scenario> &scenarios,
                                    const WorkloadChoice &choice, const std::stop_token &stop)
{
    const QList<Scenario> all = QList{Scenario()} + scenarios;
    Comparison comparison(all.size());
    for (int seed = 1; seed <= (choice.path.isEmpty() ? generatedWorkloads : 1); ++seed) {
        const Result<Workload> workload =
            choice.path.isEmpty() ? generated(profile, choice, seed) : readWorkload(choice.path);
        if (!workload)
            return fail(workload.error());
        std::vector<Result<Replay>> results(all.size(), fail(ErrorKind::Cancelled, {}));
        inParallel(static_cast<int>(all.size()), stop, [&](int index) {
            Workload own = *workload;
            results[index] = changed(profile.layout, all[index]).and_then([&](const ClusterLayout &layout) {
                return replay(own, layout, all[index].policy, {}, stop);
            });
        });
        for (qsizetype index = 0; const Result<Replay> &result : results) {
            if (!result)
                return fail(result.error().kind,
                            (index > 0 ? all[index].name + ": " : QString()) + result.error().message,
                            result.error().advice);
            comparison[index++].append(*result);
        }
    }
    return comparison;
}

} // namespace slipway
