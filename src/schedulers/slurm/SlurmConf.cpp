#include "schedulers/slurm/SlurmConf.h"

#include "core/HostList.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/ConfLines.h"
#include "schedulers/slurm/NodeResources.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/Settings.h"
#include "schedulers/slurm/Values.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace slipway::slurm {
namespace {

Result<> checkNumbers(const ConfLine &line, const Record &record)
{
    for (const QStringView key : {u"CPUs", u"Procs", u"Boards", u"Sockets", u"SocketsPerBoard", u"CoresPerSocket",
                                  u"ThreadsPerCore", u"RealMemory", u"Weight"}) {
        constexpr int maxOfAnyPart = 1024;
        const bool isPart = key != u"CPUs" && key != u"Procs" && key != u"RealMemory" && key != u"Weight";
        const std::optional<int> count = parseCount(record[key]);
        if (record.has(key) && (!count || (isPart && *count > maxOfAnyPart)))
            return line.error(Tr::tr("\"%2\" is not a valid number for %1.").arg(key, record[key]));
    }
    for (const QStringView key : {u"MaxTime", u"DefaultTime"}) {
        static const QRegularExpression noLimit(R"(\A(|infinite|unlimited|none)\z)",
                                                QRegularExpression::CaseInsensitiveOption);
        if (!parseDuration(record[key]) && !noLimit.match(record[key].toString()).hasMatch())
            return line.error(Tr::tr("%1 must be a time such as 7-00:00:00, not \"%2\".").arg(key, record[key]));
    }
    return {};
}

Node nodeFrom(const Record &record)
{
    const auto count = [&record](QStringView key) { return std::max(parseCount(record[key]).value_or(1), 1); };
    Node node{.reason = record[u"Reason"].toString(),
              .sockets = record.has(u"Sockets") ? count(u"Sockets") : count(u"Boards") * count(u"SocketsPerBoard"),
              .threadsPerCore = count(u"ThreadsPerCore"),
              .memoryMiB = parseMemoryMiB(record[u"RealMemory"]).value_or(1),
              .gpus = parseGpus(record[u"Gres"]),
              .features = parseList(record[record.has(u"Features") ? u"Features" : u"Feature"]),
              .weight = count(u"Weight")};
    const qint64 threads = qint64(node.sockets) * count(u"CoresPerSocket") * node.threadsPerCore;
    node.cpus = parseCount(record[record.has(u"CPUs") ? u"CPUs" : u"Procs"])
                    .value_or(static_cast<int>(std::min<qint64>(threads, std::numeric_limits<int>::max())));
    leaveOutUnschedulable(node, record);
    if (const NodeState state = parseNodeState(record[u"State"]); state != NodeState::Unknown)
        node.state = state;
    return node;
}

class ConfReader
{
public:
    Result<ClusterLayout> read(const QList<ConfLine> &lines)
    {
        // Partitions may stand above the nodes that they name.
        for (const bool partitions : {false, true}) {
            for (const ConfLine &line : lines) {
                if (line.defines("PartitionName") != partitions)
                    continue;
                if (const Result<> done = readLine(line); !done)
                    return fail(done.error());
            }
        }
        m_layout.linkNodesToPartitions();
        return m_layout;
    }

private:
    Result<> readLine(const ConfLine &line)
    {
        Record record = line.record();
        if (line.defines("NodeName"))
            return readWithDefaults(line, record, u"NodeName", m_nodeDefaults, &ConfReader::addNodes);
        if (line.defines("PartitionName"))
            return readWithDefaults(line, record, u"PartitionName", m_partitionDefaults, &ConfReader::addPartition);
        if (line.defines("NodeSet") || line.defines("DownNodes")) {
            const qsizetype named = expandHostList(record[line.defines("NodeSet") ? u"Nodes" : u"DownNodes"])
                                        .value_or(QStringList())
                                        .size();
            if (const Result<> spent = m_hosts.spend(named); !spent)
                return line.error(spent.error().message);
        }
        if (line.defines("NodeSet"))
            addNodeSet(record);
        else if (line.defines("DownNodes"))
            markDown(record);
        else
            keepSetting(line.words.first().section('=', 0, 0), line.words.first().section('=', 1), m_layout.config);
        return {};
    }

    Result<> readWithDefaults(const ConfLine &line, Record &record, QStringView key, Record &defaults,
                              Result<> (ConfReader::*add)(const Record &))
    {
        if (Result<> checked = checkNumbers(line, record); !checked)
            return checked;
        record.inherit(defaults);
        if (record[key].compare(u"DEFAULT", Qt::CaseInsensitive) == 0)
            defaults = record;
        else if (const Result<> added = (this->*add)(record); !added)
            return line.error(added.error().message);
        return {};
    }

    Result<> addNodes(const Record &record)
    {
        const Result<QStringList> names = expandHostList(record[u"NodeName"]);
        if (!names)
            return fail(names.error());
        Node node = nodeFrom(record);
        if (Result<> checked =
                checkNodeCount(m_layout.nodes.size() + names->size()).and_then([&node] { return checkLimits(node); });
            !checked)
            return checked;
        for (const QString &name : *names) {
            if (m_hostsNamed.contains(name))
                return fail(ErrorKind::BadInput, Tr::tr("The node %1 is defined twice.").arg(name));
            node.name = name;
            m_layout.nodes.append(node);
            m_hostsNamed[name] = QStringList{name};
            m_hostsNamed["ALL"].append(name);
        }
        return {};
    }

    void addNodeSet(const Record &record)
    {
        QStringList members = expandHostList(record[u"Nodes"]).value_or(QStringList());
        for (const Node &node : std::as_const(m_layout.nodes)) {
            if (node.features.contains(record[u"Feature"]))
                members.append(node.name);
        }
        m_hostsNamed[record[u"NodeSet"].toString()] = members;
    }

    void markDown(const Record &record)
    {
        const QStringList names = expandHostList(record[u"DownNodes"]).value_or(QStringList());
        const QSet<QString> down(names.begin(), names.end());
        for (Node &node : m_layout.nodes) {
            if (down.contains(node.name)) {
                node.state = record.has(u"State") ? parseNodeState(record[u"State"]) : NodeState::Down;
                node.reason = record[u"Reason"].toString();
            }
        }
    }

    Result<> addPartition(const Record &record)
    {
        Result<Partition> partition = readPartition(record);
        if (!partition)
            return fail(partition.error());
        for (const QString &name : std::exchange(partition->nodes, {})) {
            const auto hosts = m_hostsNamed.constFind(name.compare("all", Qt::CaseInsensitive) == 0 ? "ALL" : name);
            if (hosts == m_hostsNamed.constEnd())
                return fail(ErrorKind::BadInput, Tr::tr("No NodeName line defines %1.").arg(name));
            if (Result<> spent = m_hosts.spend(hosts->size()); !spent)
                return spent;
            partition->nodes += *hosts;
        }
        partition->nodes.removeDuplicates();
        // Of several defaults, Slurm takes the last.
        for (Partition &earlier : m_layout.partitions)
            earlier.isDefault = earlier.isDefault && !partition->isDefault;
        m_layout.partitions.append(*partition);
        return {};
    }

    ClusterLayout m_layout;
    HostBudget m_hosts;
    Record m_nodeDefaults;
    Record m_partitionDefaults;
    QHash<QString, QStringList> m_hostsNamed; ///< By a node's own name, a set's name, or ALL.
};

/// slurm.conf says how many GPUs a node has; gres.conf may add their models.
Result<> applyGresConf(const QList<ConfLine> &lines, ClusterLayout &layout)
{
    QHash<QString, QMap<QString, int>> countsByNode; // Under an empty name, the lines that hold for every node.
    HostBudget hosts;
    for (const ConfLine &line : lines) {
        const Record record = line.record();
        if (record[u"Name"].compare(u"gpu", Qt::CaseInsensitive) != 0)
            continue;
        const Result<QStringList> names =
            record.has(u"NodeName") ? expandHostList(record[u"NodeName"]) : QStringList{QString()};
        const Result<QStringList> files = expandHostList(record[u"File"]);
        if (!names || !files)
            return line.error((names ? files : names).error().message);
        if (const Result<> spent = hosts.spend(names->size() + files->size()); !spent)
            return line.error(spent.error().message);
        const int count = parseCount(record[u"Count"]).value_or(std::max(static_cast<int>(files->size()), 1));
        for (const QString &name : *names) {
            int &total = countsByNode[name][record[u"Type"].toString()];
            if (const Result<> checked = checkLimits({.gpus = {{{}, total}, {{}, count}}}); !checked)
                return line.error(checked.error().message);
            total += count;
        }
    }
    for (Node &node : layout.nodes) {
        Node described;
        const QMap<QString, int> counts = countsByNode.value(node.name, countsByNode.value(QString()));
        for (const auto &[model, count] : counts.asKeyValueRange())
            described.gpus.append({model, count});
        if (node.gpus.size() != 1 || !node.gpus.first().model.isEmpty())
            continue;
        if (described.gpuCount() == node.gpuCount())
            node.gpus = described.gpus;
        else if (described.gpus.size() == 1)
            node.gpus.first().model = described.gpus.first().model;
    }
    return {};
}

} // namespace

bool isSlurmConf(QStringView text)
{
    static const QRegularExpression confLine(R"(^\s*(SlurmctldHost|ControlMachine|ClusterName|PartitionName)\s*=)",
                                             QRegularExpression::MultilineOption |
                                                 QRegularExpression::CaseInsensitiveOption);
    return !isScontrolOutput(text) && text.toString().contains(confLine);
}

Result<ClusterLayout> readSlurmConf(const QString &path)
{
    Result<ClusterLayout> layout =
        readConfLines(path).and_then([](const QList<ConfLine> &lines) { return ConfReader().read(lines); });

    const QString gresPath = QFileInfo(path).dir().filePath("gres.conf");
    if (!layout || !QFileInfo::exists(gresPath))
        return layout;
    const Result<> applied = readConfLines(gresPath).and_then(
        [&layout](const QList<ConfLine> &lines) { return applyGresConf(lines, *layout); });
    return applied ? layout : fail(applied.error());
}

} // namespace slipway::slurm
