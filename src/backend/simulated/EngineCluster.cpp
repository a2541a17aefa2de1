#include "backend/simulated/EngineCluster.h"

#include "backend/simulated/EngineJob.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/Values.h"

#include <QHash>

namespace slipway {
namespace {

class Settings
{
public:
    explicit Settings(const QMap<QString, QString> &values)
        : m_values(values)
    {}

    [[nodiscard]] bool has(const char *key) const { return m_values.contains(key); }
    [[nodiscard]] QString text(const char *key) const { return m_values.value(key); }
    [[nodiscard]] bool mentions(const char *key, const char *word) const
    {
        return text(key).contains(word, Qt::CaseInsensitive);
    }
    [[nodiscard]] int count(const char *key, int usual) const { return slurm::parseCount(text(key)).value_or(usual); }
    [[nodiscard]] engine::Time duration(const char *key, engine::Time usual) const
    {
        return parseDuration(text(key)).value_or(Seconds(usual)).count();
    }

    /// A "name=number" in SchedulerParameters.
    [[nodiscard]] std::optional<int> parameter(const QString &name) const
    {
        for (const QString &item : text("SchedulerParameters").split(',')) {
            if (item.trimmed().startsWith(name + '=', Qt::CaseInsensitive))
                return item.section('=', 1).toInt();
        }
        return {};
    }

    [[nodiscard]] int positiveParameter(const QString &name, engine::Time usual) const
    {
        const std::optional<int> value = parameter(name);
        return value > 0 ? *value : static_cast<int>(usual);
    }

private:
    const QMap<QString, QString> &m_values;
};

engine::PriorityRules priorityRules(const Settings &settings)
{
    engine::PriorityRules rules;
    rules.ageWeight = settings.count("PriorityWeightAge", 0);
    rules.fairShareWeight = settings.count("PriorityWeightFairShare", 0);
    rules.sizeWeight = settings.count("PriorityWeightJobSize", 0);
    rules.partitionWeight = settings.count("PriorityWeightPartition", 0);
    rules.favoursSmall = settings.mentions("PriorityFavorSmall", "yes");
    rules.maxAge = settings.duration("PriorityMaxAge", rules.maxAge);
    rules.halfLife = settings.duration("PriorityDecayHalfLife", rules.halfLife);
    rules.period = settings.duration("PriorityCalcPeriod", rules.period);
    rules.phase = toEpoch(slurm::parseTimestamp(settings.text("BOOT_TIME")).value_or(Instant()));
    // Slurm charges a job at its end as a side effect of enforcing limits, which "safe" and "all" imply.
    const char *enforce = "AccountingStorageEnforce";
    rules.chargesEndedJobs = !settings.has(enforce) || settings.mentions(enforce, "limits") ||
                             settings.mentions(enforce, "safe") || settings.mentions(enforce, "all");
    return rules;
}

engine::SlurmRules slurmRules(const Settings &settings)
{
    constexpr engine::Time minute = 60;
    engine::SlurmRules rules;
    rules.mainInterval = settings.positiveParameter("sched_interval", rules.mainInterval);
    rules.mainDelay = std::max<engine::Time>(settings.parameter("batch_sched_delay").value_or(rules.mainDelay), 0);
    rules.mainDepth = settings.positiveParameter("default_queue_depth", rules.mainDepth);
    rules.backfills = !settings.mentions("SchedulerType", "builtin") && settings.parameter("bf_interval") != -1;
    rules.backfillInterval = settings.positiveParameter("bf_interval", rules.backfillInterval);
    rules.backfillResolution = settings.positiveParameter("bf_resolution", rules.backfillResolution);
    rules.backfillWindow = minute * settings.positiveParameter("bf_window", rules.backfillWindow / minute);
    rules.backfillDepth = settings.positiveParameter("bf_max_job_test", rules.backfillDepth);
    if (settings.mentions("PriorityType", "multifactor"))
        rules.multifactor = priorityRules(settings);
    return rules;
}

engine::Node engineNode(const Node &node, bool givesWholeCores)
{
    engine::Node converted{
        .name = node.name.toStdString(),
        .cpus = std::max(node.cpus, 1),
        .threadsPerCore =
            givesWholeCores && node.cpus > 0 && node.cpus % node.threadsPerCore == 0 ? node.threadsPerCore : 1,
        .memoryMiB = static_cast<int>(std::min<qint64>(node.memoryMiB.value_or(0), engine::noLimit / 4)),
        .features = stdStrings(node.features),
        .weight = node.weight,
        .condition = conditionOf(node.state)};
    for (const GpuGroup &group : node.gpus)
        converted.gpus.push_back({group.model.toStdString(), group.count});
    return converted;
}

engine::Partition enginePartition(const Partition &partition, const std::optional<MemoryRequest> &clusterDefault)
{
    engine::Partition converted{.name = partition.name.toStdString(),
                                .isDefault = partition.isDefault,
                                .isUp = partition.isUp,
                                .maxTime = partition.maxTime.value_or(Seconds(engine::unlimited)).count(),
                                .minNodes = partition.minNodes.value_or(1),
                                .maxNodes = partition.maxNodes.value_or(engine::noLimit),
                                .maxCpusPerNode = partition.maxCpusPerNode.value_or(engine::noLimit),
                                .maxCpusPerJob = partition.maxCpusPerJob.value_or(engine::noLimit),
                                .priorityTier = partition.priorityTier,
                                .priorityFactor = partition.priorityFactor,
                                .allowedAccounts = stdStrings(partition.allowedAccounts)};
    if (partition.defaultTime)
        converted.defaultTime = partition.defaultTime->count();
    if (const auto &memory = partition.defaultMemory ? partition.defaultMemory : clusterDefault)
        converted.defaultMemory = engineMemory(*memory);
    return converted;
}

engine::Cluster engineCluster(const ClusterLayout &layout)
{
    const Settings settings(layout.settings);
    engine::Cluster cluster;
    cluster.slurm = slurmRules(settings);
    cluster.sharesNodes = !settings.mentions("SelectType", "linear");
    cluster.tracksMemory =
        (!settings.has("SelectTypeParameters") || settings.mentions("SelectTypeParameters", "memory")) &&
        std::ranges::all_of(layout.nodes, [](const Node &node) { return node.memoryMiB.has_value(); });
    cluster.enforcesPartitionLimits =
        settings.has("EnforcePartLimits") && !settings.mentions("EnforcePartLimits", "no");
    cluster.maxArraySize = settings.count("MaxArraySize", cluster.maxArraySize);

    QHash<QString, engine::NodeId> idByName;
    for (const Node &node : layout.nodes) {
        idByName.insert(node.name, static_cast<engine::NodeId>(cluster.nodes.size()));
        cluster.nodes.push_back(engineNode(node, !settings.mentions("SelectTypeParameters", "CR_CPU")));
    }
    const auto idsOf = [&idByName](const QStringList &names) {
        std::vector<engine::NodeId> ids;
        for (const QString &name : names) {
            if (const auto found = idByName.constFind(name); found != idByName.constEnd())
                ids.push_back(*found);
        }
        return ids;
    };

    const auto defaultMemory = slurm::defaultMemory(settings.text("DefMemPerCPU"), settings.text("DefMemPerNode"));
    for (const Partition &partition : layout.partitions)
        cluster.partitions.emplace_back(enginePartition(partition, defaultMemory)).nodes = idsOf(partition.nodes);
    for (const Reservation &reservation : layout.reservations)
        cluster.maintenance.push_back({toEpoch(reservation.start), toEpoch(reservation.end), idsOf(reservation.nodes)});
    for (const UsageLimit &limit : layout.limits) {
        using Holder = engine::UsageLimit::Holder;
        cluster.limits.push_back({limit.holder == UsageLimit::Holder::User ? Holder::User : Holder::Account,
                                  limit.name.toStdString(), limit.maxJobs.value_or(engine::noLimit),
                                  limit.maxCpus.value_or(engine::noLimit), limit.maxGpus.value_or(engine::noLimit)});
    }
    return cluster;
}

template <typename Made, typename... Arguments>
Result<Made> make(const ClusterLayout &layout, Arguments... arguments)
{
    // A node that is down may not report its size, and none is needed.
    const auto lacksItsSize = [](const Node &node) { return node.cpus == 0 && node.state != NodeState::Down; };
    if (layout.nodes.isEmpty() || layout.partitions.isEmpty() || std::ranges::any_of(layout.nodes, lacksItsSize)) {
        return fail(ErrorKind::BadInput, Tr::tr("A simulation needs both the cluster's nodes and its partitions."),
                    Tr::tr("Save the output of scontrol show node and of scontrol show partition in one folder."));
    }
    try {
        return Made(engineCluster(layout), arguments...);
    } catch (const std::invalid_argument &fault) {
        return fail(ErrorKind::BadInput,
                    Tr::tr("This cluster cannot be simulated: %1.").arg(QString::fromUtf8(fault.what())));
    }
}

} // namespace

Result<engine::Simulator> makeSimulator(const ClusterLayout &layout, engine::Policy policy, Instant start)
{
    return make<engine::Simulator>(layout, policy, toEpoch(start));
}

Result<engine::Fitter> makeFitter(const ClusterLayout &layout)
{
    return make<engine::Fitter>(layout);
}

engine::NodeCondition conditionOf(NodeState state)
{
    if (state <= NodeState::Allocated)
        return engine::NodeCondition::Up;
    return state <= NodeState::Drained ? engine::NodeCondition::Drained : engine::NodeCondition::Down;
}

} // namespace slipway
