#include "schedulers/slurm/Listing.h"

#include "core/HostList.h"
#include "core/Language.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/NodeResources.h"
#include "schedulers/slurm/SacctParser.h"
#include "schedulers/slurm/Values.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

/// One row's cells by their columns' names. A column that the table lacks is empty.
class Cells
{
public:
    explicit Cells(const TableReader &table)
        : m_table(table)
    {}

    QStringView operator()(const QStringList &names) const { return valueOrEmpty(m_table.cell(m_table.column(names))); }
    [[nodiscard]] QString text(const QStringList &names) const { return (*this)(names).toString(); }
    [[nodiscard]] bool has(const QString &name) const { return m_table.has(name); }

private:
    const TableReader &m_table;
};

QStringView spelledOut(QStringView state)
{
    static const QHash<QStringView, QStringView> words{
        {u"PD", u"PENDING"},        {u"R", u"RUNNING"},    {u"CG", u"COMPLETING"}, {u"CF", u"CONFIGURING"},
        {u"CD", u"COMPLETED"},      {u"CA", u"CANCELLED"}, {u"F", u"FAILED"},      {u"TO", u"TIMEOUT"},
        {u"OOM", u"OUT_OF_MEMORY"}, {u"NF", u"NODE_FAIL"}, {u"PR", u"PREEMPTED"},  {u"S", u"SUSPENDED"},
        {u"RH", u"REQUEUE_HOLD"}};
    return words.value(state, state);
}

Job readJob(const Cells &cells)
{
    const QStringView place = cells({"nodelistreason"});
    const bool isReason = place.startsWith(u'(') && place.endsWith(u')');
    const QStringView reason = isReason ? valueOrEmpty(place.sliced(1).chopped(1)) : cells({"reason"});
    const QStringView resources = cells({"tresalloc"});
    const Tres tres = parseTres(resources);
    Job job{.id = cells.text({"jobid"}),
            .name = cells.text({"name"}),
            .user = cells.text({"user"}),
            .account = cells.text({"account"}),
            .partition = cells.text({"partition"}),
            .state = parseJobState(spelledOut(cells({"state", "st"})), reason),
            .reason = reason.toString(),
            .nodeCount = tres.nodes ? tres.nodes : parseCount(cells({"nodes"})),
            .cpus = tres.cpus ? tres.cpus : parseCount(cells({"cpus"})),
            .gpus = resources.isEmpty() ? std::nullopt : std::optional(tres.gpus),
            .memoryMiB = tres.memoryMiB,
            .timeLimit = parseDuration(cells({"timelimit"})),
            .hostList = isReason ? QString() : cells.text({"nodelistreason", "nodelist"}),
            .submitted = parseTimestamp(cells({"submittime"}))};
    job.extras.set(&JobExtras::constraint, cells.text({"features"}));
    job.qos = cells.text({"qos"});
    job.extras.set(&JobExtras::gpuModel, tres.gpuModel);
    addUntrackedGpus(job,
                     {cells({"tresperjob"}), cells({"trespernode", "gres"}), cells({"trespertask"}), cells({"tasks"})});
    setRunTimes(job, cells({"starttime"}), cells({"endtime"}));
    if (!isActive(job.state))
        std::tie(job.exitCode, job.signal) = parseExit(cells({"exitcode"}));
    return job;
}

class ListingReader
{
public:
    explicit ListingReader(Snapshot &snapshot)
        : m_snapshot(snapshot)
        , m_nodes(snapshot.layout.nodes)
    {}

    Result<> addJob(const Cells &cells)
    {
        Job job = readJob(cells);
        if (job.id.isEmpty() || !job.id.front().isDigit())
            return fail(ErrorKind::BadInput, Tr::tr("it has no job id"));
        if (const std::optional<Seconds> elapsed = parseDuration(cells({"time"}));
            elapsed && !job.started && holdsNodes(job.state))
            job.started = m_snapshot.time - *elapsed;
        return keep(job);
    }

    /// Of a requeued job the last row counts.
    Result<> keep(const Job &job)
    {
        if (const auto known = m_indices.constFind(job.id); known != m_indices.constEnd()) {
            m_snapshot.jobs[*known] = job;
        } else {
            m_indices.insert(job.id, m_snapshot.jobs.size());
            m_snapshot.jobs.append(job);
        }
        return {};
    }

    /// A node is listed once for each of its partitions, and counts once.
    Result<> addNodes(const Cells &cells)
    {
        const Result<QStringList> names = expandHostList(cells({"nodelist", "hostnames"}));
        if (!names)
            return fail(names.error());
        if (Result<> spent = m_hosts.spend(names->size()); !spent)
            return spent;
        if ((cells({"cpus"}).endsWith(u'+') || cells({"memory"}).endsWith(u'+')) &&
            !std::exchange(m_snapshot.understatesNodes, true))
            m_snapshot.warnings.append(
                Tr::tr("A + marks the smallest of several nodes, which all are taken to be. sinfo -N lists each."));
        Partition *partition = addPartition(cells);
        for (const QString &name : *names) {
            if (!m_indices.contains(name)) {
                const Node node = readNode(name, cells, names->size() == 1);
                if (Result<> checked =
                        checkNodeCount(m_nodes.size() + 1).and_then([&node] { return checkLimits(node); });
                    !checked)
                    return checked;
                m_indices.insert(name, m_nodes.size());
                m_nodes.append(node);
            }
            if (partition && !m_nodes[m_indices[name]].partitions.contains(partition->name)) {
                m_nodes[m_indices[name]].partitions.append(partition->name);
                partition->nodes.append(name);
            }
        }
        return {};
    }

private:
    Partition *addPartition(const Cells &cells)
    {
        const QString written = cells.text({"partition"});
        const QString name = QString(written).remove('*');
        QList<Partition> &partitions = m_snapshot.layout.partitions;
        if (name.isEmpty())
            return nullptr;
        if (const auto known = std::ranges::find(partitions, name, &Partition::name); known != partitions.end())
            return &*known;
        return &partitions.emplaceBack(Partition{.name = name,
                                                 .isDefault = written.endsWith('*'),
                                                 .isUp = !cells.has("avail") || cells({"avail"}) == u"up",
                                                 .maxTime = parseDuration(cells({"timelimit"}))});
    }

    /// Where a row stands for several nodes, what is allocated is their sum, and a "+" marks the least of their sizes.
    static Node readNode(const QString &name, const Cells &cells, bool isAlone)
    {
        const auto least = [&cells](const char *column) { return cells.text({column}).remove('+'); };
        const QList<QStringView> cpuStates = cells({"cpusaiot"}).split(u'/');
        Node node{.name = name,
                  .state = parseNodeState(cells({"state"})),
                  .reason = cells({"reason"}) == u"none" ? QString() : cells.text({"reason"}),
                  .cpus = parseCount(least("cpus")).value_or(isAlone ? parseCount(cpuStates.value(3)).value_or(0) : 0),
                  .memoryMiB = parseMemoryMiB(least("memory")),
                  .gpus = parseGpus(cells({"gres"})),
                  .features = parseList(cells({"availfeatures"})),
                  .cpusAllocated = isAlone ? parseCount(cpuStates.first()) : std::nullopt,
                  .memoryAllocatedMiB = isAlone ? parseMemoryMiB(cells({"allocmem"})) : std::nullopt};
        node.isReserved = isSetAside(cells({"state"}));
        if (cells.has("gresused"))
            setGpusUsed(node, cells({"gresused"}));
        if (node.state == NodeState::Idle)
            node.cpusAllocated = node.gpusAllocated = 0;
        return node;
    }

    Snapshot &m_snapshot;
    QList<Node> &m_nodes;
    HostBudget m_hosts;
    QHash<QString, qsizetype> m_indices; ///< Of the jobs or the nodes that this listing has added.
};

bool isListing(const TableReader &table)
{
    const auto has = [&table](const QStringList &names) { return table.column(names) >= 0; };
    return (has({"jobid"}) && has({"state", "st", "name", "jobname", "alloccpus"})) ||
           (has({"nodelist", "hostnames"}) && has({"state", "partition", "cpus"}));
}

/// A name or a reason may hold the separator. squeue's last column is a reason in parentheses, which may be a sentence.
void mergeFreeText(TableReader &table)
{
    const qsizetype place = table.column({"nodelistreason"});
    const QList<QStringView> &cells = table.cells();
    if (place >= 0 && place == table.width() - 1 && cells.last().endsWith(u')')) {
        qsizetype start = place;
        while (start < cells.size() && !cells[start].startsWith(u'('))
            ++start;
        table.mergeCellsFrom(start);
    }
    table.mergeExtraCellsInto(table.column({"name", "reason"}));
}

} // namespace

std::optional<Error> damageToColumns(const QString &text)
{
    static const QRegularExpression heading(
        R"((?m)^(\h*JobID[\w+\h]*+)\n((?:[\w+\h]++\n){0,9})(-{3}[- ]*+)\n([- ]{3,}+\n)?)");
    constexpr qsizetype maxHeading = 10'000;
    const QRegularExpressionMatch match = heading.match(text.left(maxHeading));
    const bool isSqueezed = !match.captured(1).contains('\t') && !match.captured(1).contains("  ") &&
                            match.capturedLength(1) + 2 < match.capturedLength(3) &&
                            match.captured(3).trimmed().contains(' ');
    if (!isSqueezed && match.capturedLength(2) == 0 && !match.hasCaptured(4))
        return {};
    return Error{ErrorKind::BadInput,
                 match.hasCaptured(4) || !isSqueezed
                     ? Tr::tr("This seems to be the output of sacct with its lines wrapped.")
                     : Tr::tr("This seems to be the output of sacct with the spaces between its columns squeezed."),
                 Tr::tr("Its columns cannot be told apart. Save it with sacct -P > FILE.")};
}

bool readListing(const QString &text, SavedOutput &saved)
{
    Snapshot &snapshot = saved.snapshot;
    constexpr int maxLinesAbove = 10; // A prompt or a date.
    LineReader lines = LineReader::ofText(text);
    std::optional<TableReader> table;
    for (std::optional<QStringView> line; !table && lines.lineNumber() <= maxLinesAbove && (line = lines.next());)
        table = TableReader::withHeader(lines, line->toString(), isListing);
    if (!table)
        return false;

    ListingReader reader(snapshot);
    const auto skip = [&](const QString &cause, qint64 line) {
        snapshot.warnings.append(Tr::tr("Skipped line %1: %2").arg(QString::number(saved.linesAbove + line), cause));
    };
    if (table->column({"jobname", "alloccpus", "ncpus", "alloctres", "reqtres", "elapsed", "submit", "start", "end",
                       "exitcode"}) >= 0 &&
        !table->has("name")) {
        const Result<> read = SacctParser::read(
            *table,
            [&](const PastJob &job, qint64) {
                if (job.started || job.isFinal)
                    saved.pastJobs.append(job);
                return reader.keep(job);
            },
            skip);
        if (!read)
            snapshot.warnings.append(read.error().message);
        return true;
    }
    const auto add = table->has("jobid") ? &ListingReader::addJob : &ListingReader::addNodes;
    for (Result<bool> hasRow = table->next(); hasRow != false; hasRow = table->next()) {
        const qint64 line = lines.lineNumber();
        table->joinBrokenLines();
        mergeFreeText(*table);
        const Result<> added = hasRow && !table->lacksCells() && !table->hasExtraCells()
                                   ? (reader.*add)(Cells(*table))
                                   : fail(ErrorKind::BadInput, Tr::tr("it has %n field(s), and the header has %1",
                                                                      nullptr, pluralCount(table->cells().size()))
                                                                   .arg(table->width()));
        if (!added)
            skip(added.error().message, line);
    }
    return true;
}

} // namespace slipway::slurm
