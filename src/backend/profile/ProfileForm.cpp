#include "backend/profile/ProfileForm.h"

#include "core/HostList.h"
#include "core/Occupancy.h"
#include "core/Tr.h"
#include "core/Units.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr QLatin1String allNodes("ALL");

QStringList itemsOf(const QString &text)
{
    static const QRegularExpression separator(R"([,;\s]+)");
    return text.split(separator, Qt::SkipEmptyParts);
}

ProfileForm::NodeRow rowOf(const Node &node)
{
    QStringList gpus;
    for (const auto &[model, count] : node.gpus)
        gpus.append((model.isEmpty() ? model : model + ':') + QString::number(count));
    return {{},
            QString::number(node.cpus),
            node.memoryMiB ? memoryLiteral(*node.memoryMiB) : QString(),
            gpus.join(", "),
            node.features.join(", ")};
}

tl::unexpected<Error> misread(const QString &row, const QString &text, const QString &expected)
{
    return fail(ErrorKind::BadInput, Tr::tr("%1: \"%2\" cannot be read.").arg(row, text), expected);
}

Result<QStringList> hostsIn(const QString &text)
{
    static const QRegularExpression spaces(R"(\s*[,;]\s*|\s+)");
    return expandHostList(text.trimmed().replace(spaces, ","));
}

Result<Node> nodeOf(const ProfileForm::NodeRow &row)
{
    Node node{.cpus = row.cpus.trimmed().toInt(), .features = itemsOf(row.features)};
    if (node.cpus < 1)
        return misread(row.names, row.cpus, Tr::tr("Give the cores as a whole number."));
    if (const QString memory = row.memory.trimmed(); !memory.isEmpty()) {
        node.memoryMiB = parseMemoryMiB(memory.back().isDigit() ? memory + 'G' : memory);
        if (node.memoryMiB.value_or(0) < 1)
            return misread(row.names, memory, Tr::tr("Give the memory like 256G."));
    }
    for (const QString &item : itemsOf(row.gpus)) {
        bool isNumber = false;
        const int count = item.section(':', -1).toInt(&isNumber);
        if (!isNumber || count < 0)
            return misread(row.names, row.gpus, Tr::tr("Give the GPUs like 4, or like a100:4."));
        if (count > 0)
            node.gpus.append({item.contains(':') ? item.section(':', 0, -2) : QString(), count});
    }
    return node;
}

Result<QList<Node>> nodesOf(const ProfileForm &form, const QList<Node> &former)
{
    QHash<QString, const Node *> byName;
    for (const Node &node : former)
        byName.insert(node.name, &node);
    QList<Node> nodes;
    for (const ProfileForm::NodeRow &row : form.nodes) {
        if ((row.names + row.cpus + row.memory + row.gpus + row.features).trimmed().isEmpty())
            continue;
        const Result<QStringList> names = hostsIn(row.names);
        const Result<Node> typed = nodeOf(row);
        if (!names || !typed)
            return fail(names ? typed.error() : names.error());
        if (names->isEmpty())
            return fail(ErrorKind::BadInput, Tr::tr("Nodes need names, such as node[01-16]."));
        const Node sibling = *byName.value(names->first(), &*typed);
        for (const QString &name : *names) {
            const Node blank{
                .sockets = sibling.sockets, .threadsPerCore = sibling.threadsPerCore, .weight = sibling.weight};
            Node &node = nodes.emplaceBack(*byName.value(name, &blank));
            node.name = name;
            node.cpus = typed->cpus;
            node.memoryMiB = typed->memoryMiB;
            node.gpus = typed->gpus;
            node.features = typed->features;
        }
    }
    if (nodes.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Nodes need names, such as node[01-16]."));
    return nodes;
}

std::optional<Seconds> timeIn(const QString &text)
{
    static const QRegularExpression withUnit(R"(\A(\d{1,6})\s*(min|h|d)[a-z]*\z)");
    const QMap<QString, Seconds> units{
        {"min", std::chrono::minutes(1)}, {"h", std::chrono::hours(1)}, {"d", std::chrono::days(1)}};
    if (const QRegularExpressionMatch match = withUnit.match(text.toLower()); match.hasMatch())
        return match.captured(1).toInt() * units[match.captured(2)];
    // "48" and "1:30" are minutes to sbatch, and hours to most people.
    return text.count(':') == 2 || text.contains('-') ? parseDuration(text) : std::nullopt;
}

Result<Partition> partitionOf(const ProfileForm::PartitionRow &row, const ClusterLayout &former,
                              const QStringList &nodes)
{
    const Partition *known = row.formerName.isEmpty() ? nullptr : former.findPartition(row.formerName);
    Partition partition = known ? *known : Partition();
    partition.name = row.name.trimmed();
    partition.description = row.description.trimmed();
    if (itemsOf(partition.name) != QStringList{partition.name})
        return fail(ErrorKind::BadInput, Tr::tr("A partition needs a name of one word."));
    const QString time = row.maxTime.trimmed();
    partition.maxTime = timeIn(time);
    if (!time.isEmpty() && partition.maxTime.value_or(Seconds(0)) <= Seconds(0))
        return misread(partition.name, time, Tr::tr("Give the time limit like 12 h, 2 d or 2-00:00:00."));
    const bool hasAll = row.nodes.trimmed().compare(allNodes, Qt::CaseInsensitive) == 0;
    return (hasAll ? Result<QStringList>(nodes) : hostsIn(row.nodes))
        .and_then([&](const QStringList &members) -> Result<Partition> {
            const QSet<QString> defined(nodes.begin(), nodes.end());
            for (const QString &name : members) {
                if (!defined.contains(name))
                    return fail(ErrorKind::BadInput, Tr::tr("%1: there is no node %2.").arg(partition.name, name));
            }
            if (members.isEmpty())
                return fail(ErrorKind::BadInput, Tr::tr("%1: name its nodes, or write ALL.").arg(partition.name));
            partition.nodes = members;
            return partition;
        });
}

} // namespace

ProfileForm formOf(const Profile &profile)
{
    ProfileForm form{profile.title, profile.scheduler, qRound(100 * profile.load)};
    const QList<Node> &nodes = profile.layout.nodes;
    const auto shownOf = [](const Node &node) { return std::tie(node.cpus, node.memoryMiB, node.gpus, node.features); };
    for (qsizetype next = 0; next < nodes.size();) {
        const Node &first = nodes[next];
        QStringList names;
        for (; next < nodes.size() && shownOf(nodes[next]) == shownOf(first); ++next)
            names.append(nodes[next].name);
        form.nodes.emplaceBack(rowOf(first)).names = compressHostList(names);
    }
    for (const Partition &partition : profile.layout.partitions) {
        form.partitions.insert(partition.isDefault ? 0 : form.partitions.size(),
                               {partition.name,
                                partition.nodes.size() == nodes.size() ? allNodes : compressHostList(partition.nodes),
                                partition.maxTime ? durationLiteral(*partition.maxTime) : QString(),
                                partition.description, partition.name});
    }
    return form;
}

Result<Profile> withForm(Profile profile, const ProfileForm &form)
{
    const Result<QList<Node>> nodes = nodesOf(form, profile.layout.nodes);
    if (!nodes)
        return fail(nodes.error());
    QList<Partition> partitions;
    const QStringList nodeNames = namesOf(*nodes);
    for (const ProfileForm::PartitionRow &row : form.partitions) {
        if ((row.name + row.nodes + row.maxTime + row.description).trimmed().isEmpty())
            continue;
        Result<Partition> partition = partitionOf(row, profile.layout, nodeNames);
        if (!partition)
            return fail(partition.error());
        partition->isDefault = partitions.isEmpty();
        partitions.append(*partition);
    }
    if (partitions.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("A cluster needs a partition."));
    profile.title = form.title.trimmed();
    profile.scheduler = form.scheduler;
    if (form.loadPercent != qRound(100 * profile.load))
        profile.load = form.loadPercent / 100.0;
    profile.layout.nodes = *nodes;
    profile.layout.partitions = partitions;
    profile.layout.linkNodesToPartitions();
    return profile;
}

Profile starterProfile()
{
    return withForm({.layout = {.config = {.stated = {{"DefMemPerCPU", "2048"}}}}},
                    {Tr::tr("My cluster"),
                     defaultScheduler,
                     85,
                     {{"node[01-16]", "32", "128G"}, {"gpu[1-2]", "32", "256G", "a100:4"}},
                     {{"batch", "node[01-16]", "7 d"}, {"gpu", "gpu[1-2]", "2 d"}}})
        .value();
}

} // namespace slipway
