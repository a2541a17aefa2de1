#include "backend/profile/PolicyToml.h"
#include "backend/profile/Profile.h"
#include "backend/profile/SiteToml.h"
#include "core/Files.h"
#include "core/HostList.h"
#include "core/Occupancy.h"
#include "core/Tr.h"
#include "engine/Types.h"
#include "schedulers/Registry.h"
#include "schedulers/slurm/Settings.h"

#include <QFileInfo>

namespace slipway {
namespace {

class ProfileReader
{
public:
    Profile read(TomlFields &root, const QString &defaultName)
    {
        root.checkVersion(Profile::formatVersion);
        m_profile.name = root.text("name").value_or(defaultName);
        m_profile.title = root.text("title").value_or(m_profile.name);
        m_profile.scheduler = root.choice("scheduler", schedulerIds()).value_or(m_profile.scheduler);
        m_profile.assumptions = root.texts("assumptions");
        m_profile.accounts = root.texts("accounts");

        root.require({"nodes", "partitions"});
        root.forEachTable("nodes", [this](TomlFields &fields) { readNodes(fields); });
        root.forEachTable("outages", [this](TomlFields &fields) { readOutage(fields); });
        root.forEachTable("partitions", [this](TomlFields &fields) { readPartition(fields); });
        root.forEachTable("reservations", [this](TomlFields &fields) { readReservation(fields); });
        root.forEachTable("limits", [this](TomlFields &fields) { readLimit(fields); });
        root.forEachTable("slurm", [this](TomlFields &fields) { readSettings(fields); });
        root.forEachTable("background", [this](TomlFields &fields) { readBackground(fields); });
        m_profile.layout.policy = readPolicy(root);
        m_profile.site = readSite(root);
        m_profile.layout.linkNodesToPartitions();
        return m_profile;
    }

private:
    void readNodes(TomlFields &fields)
    {
        constexpr int maxCpus = 1 << 20;
        fields.require({"names", "cpus"});
        const QStringList names = fields.hosts("names");
        Node node{.sockets = fields.count("sockets", 1).value_or(1),
                  .threadsPerCore = fields.count("threads_per_core", 1).value_or(1),
                  .cpus = fields.count("cpus", 1, maxCpus).value_or(0),
                  .memoryMiB = fields.memoryMiB("memory"),
                  .features = fields.texts("features"),
                  .weight = fields.count("weight", 0).value_or(1)};
        if (node.cpus % node.threadsPerCore != 0)
            fields.complain("cpus",
                            Tr::tr("\"cpus\" counts threads, so it must be a multiple of \"threads_per_core\"."));
        fields.forEachTable("gpus", [&node](TomlFields &gpus) {
            gpus.require({"count"});
            node.gpus.append(
                {gpus.text("model").value_or(QString()), gpus.count("count", 1, engine::maxGpusPerModel).value_or(0)});
        });
        if (node.gpus.size() > qsizetype{engine::maxGpuModelsPerNode})
            fields.complain("gpus", Tr::tr("A node may have at most %1 GPU models.").arg(engine::maxGpuModelsPerNode));

        QList<Node> &nodes = m_profile.layout.nodes;
        if (nodes.size() + names.size() > maxHostsInList) {
            fields.complain("names", Tr::tr("A cluster may have at most %L1 nodes.").arg(maxHostsInList));
            return;
        }
        for (const QString &name : names) {
            if (m_nodeIndex.contains(name))
                fields.complain("names", Tr::tr("The node %1 is defined twice.").arg(name));
            m_nodeIndex.insert(name, nodes.size());
            node.name = name;
            nodes.append(node);
        }
    }

    QStringList knownNodes(TomlFields &fields)
    {
        fields.require({"nodes"});
        QStringList names = fields.hosts("nodes");
        if (names == QStringList{"ALL"})
            names = namesOf(m_profile.layout.nodes);
        const auto unknown =
            std::ranges::find_if(names, [this](const QString &name) { return !m_nodeIndex.contains(name); });
        if (unknown == names.end())
            return names;
        fields.complain("nodes", Tr::tr("No [[nodes]] table defines %1.").arg(*unknown));
        return {};
    }

    void readOutage(TomlFields &fields)
    {
        const std::optional<NodeState> state = nodeStateName.parse(fields.text("state").value_or("drained"));
        const QString reason = fields.text("reason").value_or(QString());
        if (state != NodeState::Drained && state != NodeState::Down)
            fields.complain("state", Tr::tr("The state must be \"drained\" or \"down\"."));
        for (const QString &name : knownNodes(fields)) {
            Node &node = m_profile.layout.nodes[m_nodeIndex[name]];
            node.state = state.value_or(NodeState::Drained);
            node.reason = reason;
        }
    }

    void readPartition(TomlFields &fields)
    {
        constexpr int largestPriority = 65533;
        fields.require({"name"});
        Partition partition{
            .name = fields.text("name").value_or(QString()),
            .description = fields.text("description").value_or(QString()),
            .nodes = knownNodes(fields),
            .isDefault = fields.flag("default").value_or(false),
            .isUp = fields.flag("up").value_or(true),
            .defaultTime = fields.duration("default_time"),
            .maxTime = fields.duration("max_time"),
            .minNodes = fields.count("min_nodes", 1),
            .maxNodes = fields.count("max_nodes", 0),
            .maxCpusPerNode = fields.count("max_cpus_per_node", 0),
            .maxCpusPerJob = fields.count("max_cpus_per_job", 0),
            .priorityTier = fields.count("priority_tier", 0, largestPriority).value_or(1),
            .priorityFactor = fields.count("priority_factor", 0, largestPriority).value_or(1),
            .allowedAccounts = fields.texts("allowed_accounts"),
            .allowedQos = fields.texts("allowed_qos"),
            .maxMemoryPerNodeMiB = fields.memoryMiB("max_memory_per_node"),
            .maxMemoryPerCpuMiB = fields.memoryMiB("max_memory_per_cpu"),
            .qos = fields.text("qos").value_or(QString()),
            .deniedQos = fields.texts("denied_qos"),
            .preemptMode =
                fields.choice("preempt_mode", QStringList{"requeue", "cancel", "suspend"}).value_or(QString()),
            .graceTime = fields.duration("grace_time"),
            .isExclusive = fields.flag("exclusive").value_or(false),
            .billingWeights = fields.text("billing_weights").value_or(QString())};
        for (const auto &[key, per] :
             {std::pair("default_memory_per_node", Per::Node), std::pair("default_memory_per_cpu", Per::Cpu)}) {
            if (const std::optional<qint64> mib = fields.memoryMiB(key);
                mib && std::exchange(partition.defaultMemory, {{*mib, per}}))
                fields.complain(key, Tr::tr("The default memory is per node or per CPU, not both."));
        }

        const ClusterLayout &layout = m_profile.layout;
        if (!partition.name.isEmpty() && layout.findPartition(partition.name))
            fields.complain("name", Tr::tr("The partition %1 is defined twice.").arg(partition.name));
        if (const Partition *other = layout.findPartition({}); other && partition.isDefault)
            fields.complain("default", Tr::tr("The partition %1 is the default already.").arg(other->name));
        if (partition.maxTime && partition.defaultTime > partition.maxTime)
            fields.complain("default_time", Tr::tr("The default time is longer than \"max_time\"."));
        m_profile.layout.partitions.append(partition);
    }

    void readReservation(TomlFields &fields)
    {
        fields.require({"start", "end"});
        const QString name = fields.text("name").value_or(QString());
        const QStringList nodes = knownNodes(fields);
        const std::optional<Instant> start = fields.moment("start");
        const std::optional<Instant> end = fields.moment("end");
        if (start && end && *end <= *start)
            fields.complain("end", Tr::tr("The reservation ends before it starts."));
        m_profile.layout.reservations.append({name, start.value_or(Instant()), end.value_or(Instant()), nodes,
                                              fields.texts("users"), fields.texts("accounts"), fields.texts("groups"),
                                              fields.texts("flags")});
    }

    void readLimit(TomlFields &fields)
    {
        const std::optional<QString> user = fields.text("user");
        const std::optional<QString> account = fields.text("account");
        if (user.has_value() == account.has_value())
            fields.complain("account", Tr::tr("A limit needs either \"user\" or \"account\"; \"*\" stands for each."));
        const QString name = user.value_or(account.value_or(QString()));
        m_profile.layout.limits.append({user ? UsageLimit::Holder::User : UsageLimit::Holder::Account,
                                        name == "*" ? QString() : name, fields.count("max_jobs", 0),
                                        fields.count("max_cpus", 0), fields.count("max_gpus", 0)});
    }

    void readSettings(TomlFields &fields)
    {
        for (const QByteArray &key : fields.otherKeys()) {
            const QString value = fields.text(key.constData()).value_or(QString());
            if (const Result<> checked = slurm::checkSetting(QString::fromUtf8(key), value); !checked)
                fields.complain(key.constData(), checked.error().message);
            slurm::keepSetting(QString::fromUtf8(key), value, m_profile.layout.config);
        }
    }

    void readBackground(TomlFields &fields)
    {
        constexpr int maxUsers = 999;
        m_profile.load = fields.number("load", 0, 2).value_or(m_profile.load);
        m_profile.users = fields.count("users", 1, maxUsers).value_or(m_profile.users);
        m_profile.seed = fields.count("seed", 0).value_or(m_profile.seed);
    }

    Profile m_profile;
    QHash<QString, qsizetype> m_nodeIndex;
};

} // namespace

Result<Profile> readProfile(const QString &path)
{
    return readTextFile(path, Profile::maxBytes).and_then([&path](const QString &text) {
        return parseProfile(text, path);
    });
}

Result<Profile> parseProfile(const QString &text, const QString &path)
{
    Profile profile;
    const auto read = [&](TomlFields &root) {
        profile = ProfileReader().read(root, QFileInfo(path).completeBaseName());
    };
    return readToml(text, path, read).map([&profile] { return profile; });
}

} // namespace slipway
