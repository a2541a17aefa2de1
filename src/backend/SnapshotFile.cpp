#include "backend/SnapshotFile.h"

#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace slipway {
namespace {

constexpr QLatin1String versionKey("slipway_snapshot");
constexpr Names<UsageLimit::Holder, 2> holderName{{"user", "account"}};

// Each describe() lists a type's fields once, for writing and for reading.

void describe(GpuGroup &gpus, const auto &field)
{
    field("model", gpus.model);
    field("count", gpus.count);
}

void describe(MemoryRequest &memory, const auto &field)
{
    field("mib", memory.mib);
    field("per", memory.per);
}

void describe(Node &node, const auto &field)
{
    field("name", node.name);
    field("state", node.state);
    field("reason", node.reason);
    field("sockets", node.sockets);
    field("threads_per_core", node.threadsPerCore);
    field("cpus", node.cpus);
    field("memory_mib", node.memoryMiB);
    field("gpus", node.gpus);
    field("features", node.features);
    field("weight", node.weight);
    field("partitions", node.partitions);
    field("cpus_allocated", node.cpusAllocated);
    field("memory_allocated_mib", node.memoryAllocatedMiB);
    field("gpus_allocated", node.gpusAllocated);
    field("gpus_allocated_by_group", node.gpusAllocatedByGroup);
    field("gpu_indices_allocated", node.gpuIndicesAllocated);
    field("load", node.load);
}

void describe(Partition &partition, const auto &field)
{
    field("name", partition.name);
    field("description", partition.description);
    field("nodes", partition.nodes);
    field("default", partition.isDefault);
    field("up", partition.isUp);
    field("default_time_s", partition.defaultTime);
    field("max_time_s", partition.maxTime);
    field("min_nodes", partition.minNodes);
    field("max_nodes", partition.maxNodes);
    field("max_cpus_per_node", partition.maxCpusPerNode);
    field("max_cpus_per_job", partition.maxCpusPerJob);
    field("default_memory", partition.defaultMemory);
    field("priority_tier", partition.priorityTier);
    field("priority_factor", partition.priorityFactor);
    field("allowed_accounts", partition.allowedAccounts);
    field("denied_accounts", partition.deniedAccounts);
    field("allowed_groups", partition.allowedGroups);
    field("allowed_qos", partition.allowedQos);
    field("max_memory_per_node_mib", partition.maxMemoryPerNodeMiB);
}

void describe(Reservation &reservation, const auto &field)
{
    field("name", reservation.name);
    field("start", reservation.start);
    field("end", reservation.end);
    field("nodes", reservation.nodes);
}

void describe(UsageLimit &limit, const auto &field)
{
    field("holder", limit.holder);
    field("name", limit.name);
    field("max_jobs", limit.maxJobs);
    field("max_cpus", limit.maxCpus);
    field("max_gpus", limit.maxGpus);
}

void describe(Job &job, const auto &field)
{
    field("id", job.id);
    field("name", job.name);
    field("user", job.user);
    field("account", job.account);
    field("partition", job.partition);
    field("state", job.state);
    field("reason", job.reason);
    field("nodes", job.nodeCount);
    field("cpus", job.cpus);
    field("gpus", job.gpus);
    field("memory_mib", job.memoryMiB);
    field("time_limit_s", job.timeLimit);
    field("node_list", job.hostList);
    field("submit", job.submitted);
    field("start", job.started);
    field("end", job.ended);
    field("exit_code", job.exitCode);
    field("signal", job.signal);
    field("peak_memory_mib", job.peakMemoryMiB);
    field("priority", job.priority);
    field("dependency", job.dependency);
}

void describe(GpuHolding &holding, const auto &field)
{
    field("job", holding.jobId);
    field("node", holding.node);
    field("gpus", holding.gpus);
    field("indices", holding.indices);
}

void describe(Snapshot &snapshot, const auto &field)
{
    field("time", snapshot.time);
    field("user", snapshot.user);
    field("accounts", snapshot.accounts);
    field("qos", snapshot.qos);
    field("nodes", snapshot.layout.nodes);
    field("partitions", snapshot.layout.partitions);
    field("reservations", snapshot.layout.reservations);
    field("limits", snapshot.layout.limits);
    field("settings", snapshot.layout.settings);
    field("scheduler", snapshot.scheduler);
    field("jobs", snapshot.jobs);
    field("own_gpus", snapshot.ownGpus);
}

const auto &namesOf(SchedulerKind /*value*/)
{
    return schedulerName;
}

const auto &namesOf(JobState /*value*/)
{
    return jobStateName;
}

const auto &namesOf(NodeState /*value*/)
{
    return nodeStateName;
}

const auto &namesOf(Per /*value*/)
{
    return perName;
}

const auto &namesOf(UsageLimit::Holder /*value*/)
{
    return holderName;
}

template <typename T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <typename T>
concept List = std::is_same_v<T, QList<typename T::value_type>>;
using Settings = QMap<QString, QString>;

/// Null for what is unknown or empty, which is then left out.
template <typename T>
QJsonValue toJson(const T &value)
{
    if constexpr (Optional<T>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (List<T>) {
        QJsonArray items;
        for (const auto &item : value)
            items.append(toJson(item));
        return items.isEmpty() ? QJsonValue() : items;
    } else if constexpr (std::is_same_v<T, Settings>) {
        QJsonObject object;
        for (const auto &[key, text] : value.asKeyValueRange())
            object.insert(key, text);
        return object;
    } else if constexpr (std::is_same_v<T, QString>) {
        return value.isEmpty() ? QJsonValue() : value;
    } else if constexpr (std::is_same_v<T, Instant>) {
        return toEpoch(value);
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return qint64{value.count()};
    } else if constexpr (std::is_enum_v<T>) {
        return namesOf(value)(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else {
        QJsonObject object;
        T copy = value; // describe() also serves reading, so it takes nothing constant.
        describe(copy, [&object](const char *key, const auto &member) {
            if (const QJsonValue json = toJson(member); !json.isNull())
                object.insert(QLatin1String(key), json);
        });
        return object;
    }
}

/// False if a value is not of its type. What is left out keeps its default.
template <typename T>
bool fromJson(const QJsonValue &json, T &value)
{
    constexpr double largestNumber = 1e15;
    const bool isCount = json.isDouble() && json.toDouble() >= 0 && json.toDouble() < largestNumber;
    if (json.isUndefined() || json.isNull())
        return true;
    if constexpr (Optional<T>) {
        return fromJson(json, value.emplace());
    } else if constexpr (List<T>) {
        return json.isArray() && std::ranges::all_of(json.toArray(), [&value](const QJsonValue &item) {
                   return fromJson(item, value.emplaceBack());
               });
    } else if constexpr (std::is_same_v<T, Settings>) {
        const QJsonObject object = json.toObject();
        return json.isObject() && std::ranges::all_of(object.keys(), [&](const QString &key) {
                   return fromJson(object[key], value[key]);
               });
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
        return json.isString();
    } else if constexpr (std::is_same_v<T, Instant> || std::is_same_v<T, Seconds>) {
        value = T(Seconds(json.toInteger()));
        return isCount;
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> parsed = namesOf(value).parse(json.toString());
        value = parsed.value_or(value);
        return parsed.has_value();
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = json.toVariant().value<T>();
        return std::is_same_v<T, bool>
                   ? json.isBool()
                   : isCount && json.toDouble() <= static_cast<double>(std::numeric_limits<T>::max());
    } else {
        bool isSound = json.isObject();
        describe(value, [&, object = json.toObject()](const char *key, auto &member) {
            isSound &= fromJson(object[QLatin1String(key)], member);
        });
        return isSound;
    }
}

} // namespace

QByteArray snapshotJson(const Snapshot &snapshot)
{
    QJsonObject object = toJson(snapshot).toObject();
    object.insert(versionKey, snapshotFormatVersion);
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

bool isSnapshotJson(QStringView text)
{
    return text.trimmed().startsWith(u'{') && (text.contains(versionKey) || text.contains(u"\"time_limit_s\""));
}

Result<Snapshot> readSnapshotJson(const QByteArray &json)
{
    QJsonParseError error{};
    const QJsonObject object = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(ErrorKind::BadInput, Tr::tr("The snapshot is damaged or cut short: %1.").arg(error.errorString()));
    if (object[versionKey].toInt() > snapshotFormatVersion)
        return fail(ErrorKind::BadInput, Tr::tr("The snapshot is from a newer Slipway."));
    Snapshot snapshot;
    const auto isImpossible = [](const Node &node) {
        constexpr int mostGpus = 1024;
        return node.threadsPerCore < 1 ||
               std::ranges::any_of(node.gpus, [](const GpuGroup &gpus) { return gpus.count > mostGpus; });
    };
    if (!object.contains(versionKey) || !fromJson(object, snapshot) ||
        std::ranges::any_of(snapshot.layout.nodes, isImpossible))
        return fail(ErrorKind::BadInput, Tr::tr("The snapshot is damaged: a value is not what its key calls for."));
    return snapshot;
}

} // namespace slipway
