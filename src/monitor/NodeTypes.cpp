#include "monitor/NodeTypes.h"

#include "core/HostList.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "monitor/Summary.h"
#include "schedulers/Registry.h"

#include <QLocale>
#include <QRegularExpression>

namespace slipway {
namespace {

struct NodeType
{
    QStringList figures;
    QStringList names;
    QStringList features;   ///< Those that all of them have.
    QStringList partitions; ///< Those that any is in.
};

QStringList figuresOf(const Node &node, const Hardware *hardware)
{
    QStringList gpus;
    for (const auto &[model, count] : node.gpus)
        gpus.append(QString("%1 × %2").arg(QString::number(count), describeGpu(model, hardware)));
    QStringList layout;
    if (node.sockets > 1)
        layout.append(Tr::tr("%n socket(s)", nullptr, node.sockets));
    if (node.threadsPerCore > 1)
        layout.append(Tr::tr("%n thread(s) per core", nullptr, node.threadsPerCore));
    const QString cpus = node.cpus > 0 ? QLocale().toString(node.cpus) : Tr::tr("Unknown");
    return {hardware && !hardware->cpuModel.isEmpty() ? hardware->cpuModel : Tr::tr("Unknown"),
            layout.isEmpty() ? cpus : cpus + " (" + layout.join(", ") + ')',
            node.memoryMiB ? displayMemory(*node.memoryMiB) : Tr::tr("Unknown"), gpus.join(", "),
            hardware ? hardware->interconnect : QString()};
}

/// With `isFine`, features and partitions tell types apart too.
QList<NodeType> typesOf(const QList<Node> &nodes, const Site &site, bool isFine)
{
    const QHash<QString, const Hardware *> hardware = hardwareByNode(site);
    QList<NodeType> types;
    QHash<QStringList, qsizetype> positions;
    for (const Node &node : nodes) {
        const QStringList figures = figuresOf(node, hardware.value(node.name));
        const QStringList key = isFine ? figures + node.features + node.partitions : figures;
        if (!positions.contains(key)) {
            positions.insert(key, types.size());
            types.append({figures, {}, node.features});
        }
        NodeType &type = types[positions[key]];
        type.names.append(node.name);
        type.features.removeIf([&node](const QString &feature) { return !node.features.contains(feature); });
        type.partitions += node.partitions;
        type.partitions.removeDuplicates();
    }
    return types;
}

QList<QStringList> withoutEmptyColumns(QList<QStringList> rows)
{
    for (qsizetype column = rows.first().size() - 1; column >= 0; --column) {
        if (std::all_of(rows.cbegin() + 1, rows.cend(),
                        [column](const QStringList &row) { return row[column].isEmpty(); }))
            std::ranges::for_each(rows, [column](QStringList &row) { row.removeAt(column); });
    }
    return rows;
}

} // namespace

QHash<QString, const Hardware *> hardwareByNode(const Site &site)
{
    QHash<QString, const Hardware *> byNode;
    for (const Hardware &hardware : site.hardware) {
        for (const QString &node : hardware.nodes)
            byNode.insert(node, &hardware);
    }
    return byNode;
}

QString describeGpu(const QString &model, const Hardware *hardware)
{
    static const QRegularExpression size(R"((?:[^a-z\d]|\A)(\d{1,3})gb?(?![\w.]))",
                                         QRegularExpression::CaseInsensitiveOption);
    const qint64 named = size.match(model).captured(1).toInt() * mibPerGiB;
    const std::optional<qint64> mib = named > 0 ? named : hardware ? hardware->gpuMemoryMiB : std::nullopt;
    const QString name = model.isEmpty() ? Tr::tr("Unknown model") : model;
    return mib ? name + " (" + displayMemory(*mib) + ')' : name;
}

QList<QStringList> nodeTypeTable(const Snapshot &snapshot, const Site &site)
{
    // Some sites give each rack a feature.
    constexpr qsizetype maxTypes = 40;
    constexpr qsizetype longestNames = 60;
    QList<NodeType> types = typesOf(snapshot.layout.nodes, site, true);
    if (types.size() > maxTypes)
        types = typesOf(snapshot.layout.nodes, site, false);
    QList<QStringList> rows{{Tr::tr("Nodes"), Tr::tr("Count"), Tr::tr("CPU model"), Tr::tr("Cores"), Tr::tr("Memory"),
                             Tr::tr("GPUs"), Tr::tr("Interconnect"), Tr::tr("Features"),
                             saysQueue(snapshot) ? Tr::tr("Queues") : Tr::tr("Partitions")}};
    for (const NodeType &type : std::as_const(types)) {
        const QString names = compressHostList(type.names);
        rows.append(QStringList{names.size() > longestNames ? names.first(longestNames) + "…" : names,
                                QLocale().toString(type.names.size())} +
                    type.figures + QStringList{type.features.join(", "), type.partitions.join(", ")});
    }
    return withoutEmptyColumns(rows);
}

QList<QStringList> partitionTable(const Snapshot &snapshot)
{
    QList<QStringList> rows{{saysQueue(snapshot) ? Tr::tr("Queue") : Tr::tr("Partition"), Tr::tr("Description"),
                             Tr::tr("Nodes"), Tr::tr("Time limit"), Tr::tr("Default time"), Tr::tr("Default memory"),
                             Tr::tr("Priority tier"), Tr::tr("Other limits")}};
    const QList<Partition> &partitions = snapshot.layout.partitions;
    const bool hasTiers =
        std::ranges::adjacent_find(partitions, std::not_equal_to(), &Partition::priorityTier) != partitions.end();
    for (Partition partition : partitions) {
        const std::optional<MemoryRequest> memory =
            partition.defaultMemory ? partition.defaultMemory : snapshot.layout.config.defaultMemory;
        const std::optional<Seconds> maxTime = std::exchange(partition.maxTime, {});
        rows.append({partition.isDefault ? Tr::tr("%1 (default)").arg(partition.name) : partition.name,
                     partition.description, QLocale().toString(partition.nodes.size()),
                     maxTime ? displayDuration(*maxTime) : QString(),
                     partition.defaultTime ? displayDuration(*partition.defaultTime) : QString(),
                     memory ? (memory->per == Per::Cpu ? Tr::tr("%1 per core") : Tr::tr("%1 per node"))
                                  .arg(displayMemory(memory->mib))
                            : QString(),
                     hasTiers ? QString::number(partition.priorityTier) : QString(), describeLimits(partition)});
    }
    return withoutEmptyColumns(rows);
}

} // namespace slipway
