#include "schedulers/slurm/Scontrol.h"

#include "core/HostList.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/NodeResources.h"
#include "schedulers/slurm/Settings.h"
#include "schedulers/slurm/Values.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

Result<Node> readNode(const Record &record)
{
    const std::optional<int> cpus = parseCount(record[record.has(u"CPUEfctv") ? u"CPUEfctv" : u"CPUTot"]);
    if (!cpus)
        return fail(ErrorKind::BadInput, Tr::tr("it has no CPU count"));

    static const QRegularExpression stamp(R"(\s*\[[^\]@]*@[^\]]*\]$)");
    Node node{.name = record[u"NodeName"].toString(),
              .state = parseNodeState(record[u"State"]),
              .reason = record[u"Reason"].toString().remove(stamp),
              .sockets = std::max(parseCount(record[u"Sockets"]).value_or(1), 1),
              .threadsPerCore = std::max(parseCount(record[u"ThreadsPerCore"]).value_or(1), 1),
              .cpus = *cpus,
              .memoryMiB = parseMemoryMiB(record[u"RealMemory"]),
              .gpus = parseGpus(record[u"Gres"]),
              .features = parseList(record[record.has(u"AvailableFeatures") ? u"AvailableFeatures" : u"Features"]),
              .weight = parseCount(record[u"Weight"]).value_or(1),
              .partitions = parseList(record[u"Partitions"]),
              .cpusAllocated = parseCount(record[u"CPUAlloc"]),
              .memoryAllocatedMiB = parseMemoryMiB(record[u"AllocMem"])};
    if (const Result<> checked = checkLimits(node); !checked)
        return fail(checked.error());
    node.isReserved = isSetAside(record[u"State"]);
    bool hasLoad = false;
    if (const double load = record[u"CPULoad"].toDouble(&hasLoad); hasLoad)
        node.load = load;
    leaveOutUnschedulable(node, record);

    if (record.has(u"GresUsed"))
        setGpusUsed(node, record[u"GresUsed"]);
    else if (node.gpus.isEmpty() || node.cpusAllocated == 0 || record[u"CfgTRES"].contains(u"gres/gpu"))
        setGpusUsedFromTres(node, record[u"AllocTRES"]);
    return node;
}

Result<Reservation> readReservation(const Record &record)
{
    const std::optional<Instant> start = parseTimestamp(record[u"StartTime"]);
    const std::optional<Instant> end = parseTimestamp(record[u"EndTime"]);
    if (!start || !end)
        return fail(ErrorKind::BadInput, Tr::tr("its times are not full dates"));
    return expandHostList(record[u"Nodes"]).map([&](const QStringList &nodes) {
        return Reservation{record[u"ReservationName"].toString(),
                           *start,
                           *end,
                           nodes,
                           parseList(record[u"Users"]),
                           parseList(record[u"Accounts"]),
                           parseList(record[u"Groups"]),
                           parseList(record[u"Flags"]),
                           record[u"PartitionName"].toString(),
                           record.has(u"CoreIDs")};
    });
}

QString displayedJobId(const Record &record)
{
    const QStringView tasks = record[u"ArrayTaskId"];
    if (tasks.isEmpty())
        return record[u"JobId"].toString();
    return QString(parseCount(tasks) ? "%1_%2" : "%1_[%2]").arg(record[u"ArrayJobId"], tasks);
}

Result<Job> readJob(const Record &record)
{
    if (!record.has(u"JobState"))
        return fail(ErrorKind::BadInput, Tr::tr("it has no state"));

    QStringView resources = record[u"AllocTRES"];
    if (resources.isEmpty())
        resources = record[record.has(u"ReqTRES") ? u"ReqTRES" : u"TRES"];
    const Tres tres = parseTres(resources);
    const QStringView user = record[u"UserId"];
    Job job{.id = displayedJobId(record),
            .name = record.verbatim(u"JobName").toString(),
            .user = user.left(user.indexOf(u'(')).toString(),
            .account = record[u"Account"].toString(),
            .partition = record[u"Partition"].toString(),
            .state = parseJobState(record[u"JobState"], record[u"Reason"]),
            .reason = record[u"Reason"].toString(),
            .nodeCount = tres.nodes,
            .cpus = tres.cpus ? tres.cpus : parseCount(record[u"NumCPUs"]),
            .gpus = resources.isEmpty() ? std::nullopt : std::optional(tres.gpus),
            .memoryMiB = tres.memoryMiB,
            .timeLimit = parseDuration(record[u"TimeLimit"]),
            .hostList = record[u"NodeList"].toString(),
            .submitted = parseTimestamp(record[u"SubmitTime"])};
    job.extras = JobExtras{record[u"Features"].toString(), tres.gpuModel, record[u"Reservation"].toString(),
                           record[u"Licenses"].toString()};
    addUntrackedGpus(job, {record[u"TresPerJob"], record[record.has(u"TresPerNode") ? u"TresPerNode" : u"Gres"],
                           record[u"TresPerTask"], record[u"NumTasks"]});
    job.qos = record[u"QOS"].toString();
    job.restarts = parseCount(record[u"Restarts"]);
    setRunTimes(job, record[u"StartTime"], record[u"EndTime"]);
    if (job.state == JobState::Completed || job.state == JobState::Failed)
        std::tie(job.exitCode, job.signal) = parseExit(record[u"ExitCode"]);
    if (isWaiting(job.state)) {
        if (const QStringView priority = record[u"Priority"]; !priority.isEmpty())
            job.priority = priority.toLongLong();
        job.extras.set(&JobExtras::dependency, record[u"Dependency"].toString());
    }
    return job;
}

template <typename T>
void readAll(QStringView text, QStringView firstKey, Result<T> (*read)(const Record &), QList<T> &into,
             QStringList &warnings)
{
    HostBudget hosts;
    for (const QStringView lines : recordTexts(text, firstKey)) {
        const Record record(lines);
        Result<T> item = read(record);
        if constexpr (requires { item->nodes; }) {
            if (const Result<> spent = hosts.spend(item ? item->nodes.size() : 0); !spent) {
                warnings.append(spent.error().message);
                return;
            }
        }
        if (item)
            into.append(std::move(*item));
        else
            warnings.append(Tr::tr("Skipped %1=%2: %3").arg(firstKey, record[firstKey], item.error().message));
    }
}

/// Neighbours are mostly alike, and their lists are most of a large cluster's memory.
void shareLists(QList<Node> &nodes)
{
    for (qsizetype index = 1; index < nodes.size(); ++index) {
        const auto share = [&](auto Node::*list) {
            if (nodes[index].*list == nodes[index - 1].*list)
                nodes[index].*list = nodes[index - 1].*list;
        };
        share(&Node::gpus);
        share(&Node::features);
        share(&Node::partitions);
        share(&Node::gpusAllocatedByGroup);
        share(&Node::gpuIndicesAllocated);
    }
}

void readSettings(QStringView text, SchedulingConfig &config)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        const qsizetype equals = line.indexOf(u'=');
        if (equals > 1 && line.sliced(equals - 1).startsWith(u" = "))
            keepSetting(line.first(equals).trimmed(), line.sliced(equals + 2), config);
    }
}

} // namespace

Result<Partition> readPartition(const Record &record)
{
    const auto nodes = expandHostList(record[u"Nodes"]);
    if (!nodes)
        return fail(nodes.error());
    const auto is = [&record](QStringView key, QStringView value) {
        return record[key].compare(value, Qt::CaseInsensitive) == 0;
    };
    const int priority = parseCount(record[u"Priority"]).value_or(1); // The old name for both.
    Partition partition{.name = record.verbatim(u"PartitionName").toString(),
                        .nodes = *nodes,
                        .isDefault = is(u"Default", u"YES"),
                        .isUp = !record.has(u"State") || is(u"State", u"UP"),
                        .defaultTime = parseDuration(record[u"DefaultTime"]),
                        .maxTime = parseDuration(record[u"MaxTime"]),
                        .maxNodes = parseCount(record[u"MaxNodes"]),
                        .maxCpusPerNode = parseCount(record[u"MaxCPUsPerNode"]),
                        .priorityTier = parseCount(record[u"PriorityTier"]).value_or(priority),
                        .priorityFactor = parseCount(record[u"PriorityJobFactor"]).value_or(priority)};
    if (const std::optional<int> least = parseCount(record[u"MinNodes"]); least > 1)
        partition.minNodes = least;
    partition.defaultMemory = defaultMemory(record[u"DefMemPerCPU"], record[u"DefMemPerNode"]);
    if (!is(u"AllowAccounts", u"ALL"))
        partition.allowedAccounts = parseList(record[u"AllowAccounts"]);
    if (!is(u"AllowGroups", u"ALL"))
        partition.allowedGroups = parseList(record[u"AllowGroups"]);
    if (!is(u"AllowQos", u"ALL"))
        partition.allowedQos = parseList(record[u"AllowQos"]);
    partition.deniedAccounts = parseList(record[u"DenyAccounts"]);
    if (const std::optional<qint64> most = parseMemoryMiB(record[u"MaxMemPerNode"]); most > 0)
        partition.maxMemoryPerNodeMiB = most;
    if (const std::optional<qint64> most = parseMemoryMiB(record[u"MaxMemPerCPU"]); most > 0)
        partition.maxMemoryPerCpuMiB = most;
    partition.qos = record[u"QoS"].toString();
    partition.billingWeights = record[u"TRESBillingWeights"].toString();
    partition.deniedQos = parseList(record[u"DenyQos"]);
    if (is(u"RootOnly", u"YES"))
        partition.allowedUsers = QStringList{"root"};
    partition.preemptMode = parsePreemptMode(record[u"PreemptMode"]);
    if (const std::optional<int> grace = parseCount(record[u"GraceTime"]); grace > 0)
        partition.graceTime = Seconds(*grace);
    partition.isHidden = is(u"Hidden", u"YES");
    partition.isExclusive = is(u"OverSubscribe", u"EXCLUSIVE");
    partition.needsReservation = is(u"ReqResv", u"YES");
    partition.needsTimeLimit = partition.defaultTime == Seconds(0);
    if (partition.needsTimeLimit)
        partition.defaultTime.reset();
    return partition;
}

QList<GpuHolding> readGpuHoldings(QStringView text)
{
    static const QRegularExpression share(R"(\sNodes=(\S+) CPU_IDs=\S+ Mem=\d+ GRES=(\S+))");
    QList<GpuHolding> holdings;
    for (const QStringView line : text.tokenize(u'\n')) {
        for (const QRegularExpressionMatch &match : share.globalMatch(line.toString())) {
            const QString id = displayedJobId(Record(line));
            for (const QString &node : expandHostList(match.capturedView(1)).value_or(QStringList())) {
                for (const QStringView item : splitOutsideBrackets(match.capturedView(2))) {
                    for (const GpuGroup &gpus : parseGpus(item))
                        holdings.append({id, node, gpus, parseGpuIndices(item)});
                }
            }
        }
    }
    return holdings;
}

std::optional<Instant> momentOfListing(QStringView text)
{
    for (const Record &record : splitRecords(text, u"JobId")) {
        const std::optional<Instant> start = parseTimestamp(record[u"StartTime"]);
        const std::optional<Seconds> runTime = parseDuration(record[u"RunTime"]);
        if (record[u"JobState"] == u"RUNNING" && start && runTime)
            return *start + *runTime + readJob(record).value_or(Job()).extras->suspendedFor.value_or(Seconds(0));
    }
    return {};
}

bool isScontrolOutput(QStringView text)
{
    // slurm.conf has NodeName= and PartitionName= too, but none of these.
    static constexpr std::array<QStringView, 7> signs{u"CPUTot=",
                                                      u"TotalNodes=",
                                                      u"JobState=",
                                                      u"ReservationName=",
                                                      u"Configuration data as of",
                                                      u"No reservations in the system",
                                                      u"No jobs in the system"};
    return std::ranges::any_of(signs, [text](QStringView sign) { return text.contains(sign); });
}

void readScontrol(QStringView text, Snapshot &snapshot)
{
    ClusterLayout &layout = snapshot.layout;
    readAll(text, u"NodeName", readNode, layout.nodes, snapshot.warnings);
    shareLists(layout.nodes);
    readAll(text, u"PartitionName", readPartition, layout.partitions, snapshot.warnings);
    readAll(text, u"ReservationName", readReservation, layout.reservations, snapshot.warnings);
    readAll(text, u"JobId", readJob, snapshot.jobs, snapshot.warnings);
    readSettings(text, layout.config);
}

} // namespace slipway::slurm
