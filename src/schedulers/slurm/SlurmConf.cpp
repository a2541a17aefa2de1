#include "schedulers/slurm/SlurmConf.h"

#include "core/Files.h"
#include "core/HostList.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/Settings.h"
#include "schedulers/slurm/Values.h"
#include "schedulers/slurm/Words.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace slipway::slurm {
namespace {

constexpr qint64 mostConfBytes = 16 << 20;
constexpr int deepestInclude = 8;

struct Line
{
    QString path;
    int number = 0;
    QStringList words;

    [[nodiscard]] tl::unexpected<Error> error(const QString &cause) const
    {
        return fail(fileError(path, number, cause));
    }
    [[nodiscard]] bool defines(const QString &key) const
    {
        return words.first().startsWith(key + '=', Qt::CaseInsensitive);
    }

    /// Refers to this line's words.
    [[nodiscard]] Record record() const
    {
        Record pairs;
        for (const QStringView word : words) {
            const qsizetype equals = word.indexOf(u'=');
            pairs.append(word.left(equals), word.sliced(equals + 1));
        }
        return pairs;
    }
};

Result<> appendLines(const QString &path, int depth, QList<Line> &lines)
{
    const Result<QString> text = readTextFile(path, mostConfBytes);
    if (!text)
        return fail(text.error());
    static const QRegularExpression comment(R"((?<!\\)#.*)");
    static const QRegularExpression spacedEquals(R"(\s+=\s*)");
    Line line{path};
    QString joined;
    int number = 0;
    for (const QStringView physical : QStringView(*text).tokenize(u'\n')) {
        ++number;
        if (joined.isEmpty())
            line.number = number;
        joined += physical.toString().remove(comment).trimmed();
        if (joined.endsWith('\\')) {
            joined.chop(1);
            continue;
        }
        const Result<QStringList> words = splitWordTexts(std::exchange(joined, {}).replace(spacedEquals, "="));
        if (!words)
            return line.error(words.error().message);
        line.words = *words;
        if (line.words.size() == 2 && line.words.first().compare("include", Qt::CaseInsensitive) == 0) {
            if (depth == deepestInclude)
                return line.error(Tr::tr("Include is nested more than %1 deep.").arg(deepestInclude));
            // A copy of the cluster's folder keeps the file, but not its absolute path.
            const QDir folder = QFileInfo(path).dir();
            const QString beside = folder.filePath(QFileInfo(line.words.last()).fileName());
            const QString included = QFileInfo::exists(beside) ? beside : folder.filePath(line.words.last());
            if (!QFileInfo::exists(included))
                return line.error(Tr::tr("The included file %1 is missing.").arg(line.words.last()));
            if (Result<> read = appendLines(included, depth + 1, lines); !read)
                return read;
        } else if (!line.words.isEmpty()) {
            lines.append(line);
        }
    }
    return {};
}

Result<> checkNumbers(const Line &line, const Record &record)
{
    for (const QStringView key : {u"CPUs", u"Procs", u"Boards", u"Sockets", u"SocketsPerBoard", u"CoresPerSocket",
                                  u"ThreadsPerCore", u"RealMemory", u"Weight"}) {
        constexpr int mostOfAnyPart = 1024;
        const bool isPart = key != u"CPUs" && key != u"Procs" && key != u"RealMemory" && key != u"Weight";
        const std::optional<int> count = parseCount(record[key]);
        if (record.has(key) && (!count || (isPart && *count > mostOfAnyPart)))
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
              .memoryMiB = parseMemoryMiB(record[u"RealMemory"]),
              .gpus = parseGpus(record[u"Gres"]),
              .features = parseList(record[record.has(u"Features") ? u"Features" : u"Feature"]),
              .weight = count(u"Weight")};
    const qint64 threads = qint64(node.sockets) * count(u"CoresPerSocket") * node.threadsPerCore;
    node.cpus = parseCount(record[record.has(u"CPUs") ? u"CPUs" : u"Procs"])
                    .value_or(static_cast<int>(std::min<qint64>(threads, std::numeric_limits<int>::max())));
    if (const NodeState state = parseNodeState(record[u"State"]); state != NodeState::Unknown)
        node.state = state;
    return node;
}

class ConfReader
{
public:
    Result<ClusterLayout> read(const QList<Line> &lines)
    {
        // Partitions may stand above the nodes that they name.
        for (const bool partitions : {false, true}) {
            for (const Line &line : lines) {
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
    Result<> readLine(const Line &line)
    {
        Record record = line.record();
        if (line.defines("NodeName"))
            return readWithDefaults(line, record, u"NodeName", m_nodeDefaults, &ConfReader::addNodes);
        if (line.defines("PartitionName"))
            return readWithDefaults(line, record, u"PartitionName", m_partitionDefaults, &ConfReader::addPartition);
        if (line.defines("NodeSet"))
            addNodeSet(record);
        else if (line.defines("DownNodes"))
            markDown(record);
        else
            keepSetting(line.words.first().section('=', 0, 0), line.words.first().section('=', 1), m_layout.settings);
        return {};
    }

    Result<> readWithDefaults(const Line &line, Record &record, QStringView key, Record &defaults,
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
        if (m_layout.nodes.size() + names->size() > mostHostsInList)
            return fail(ErrorKind::BadInput, Tr::tr("A cluster may have at most %L1 nodes.").arg(mostHostsInList));
        Node node = nodeFrom(record);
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
        for (Node &node : m_layout.nodes) {
            if (names.contains(node.name)) {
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
    Record m_nodeDefaults;
    Record m_partitionDefaults;
    QHash<QString, QStringList> m_hostsNamed; ///< By a node's own name, a set's name, or ALL.
};

/// slurm.conf says how many GPUs a node has; gres.conf may add their models.
Result<> applyGresConf(const QList<Line> &lines, ClusterLayout &layout)
{
    QHash<QString, QMap<QString, int>> countsByNode; // Under an empty name, the lines that hold for every node.
    for (const Line &line : lines) {
        const Record record = line.record();
        if (record[u"Name"].compare(u"gpu", Qt::CaseInsensitive) != 0)
            continue;
        const Result<QStringList> names =
            record.has(u"NodeName") ? expandHostList(record[u"NodeName"]) : QStringList{QString()};
        const Result<QStringList> files = expandHostList(record[u"File"]);
        if (!names || !files)
            return line.error((names ? files : names).error().message);
        const int count = parseCount(record[u"Count"]).value_or(std::max(static_cast<int>(files->size()), 1));
        for (const QString &name : *names)
            countsByNode[name][record[u"Type"].toString()] += count;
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
    QList<Line> lines;
    if (const Result<> read = appendLines(path, 0, lines); !read)
        return fail(read.error());
    Result<ClusterLayout> layout = ConfReader().read(lines);

    const QString gresPath = QFileInfo(path).dir().filePath("gres.conf");
    if (!layout || !QFileInfo::exists(gresPath))
        return layout;
    QList<Line> gresLines;
    const Result<> applied =
        appendLines(gresPath, 0, gresLines).and_then([&] { return applyGresConf(gresLines, *layout); });
    return applied ? layout : fail(applied.error());
}

} // namespace slipway::slurm
