#include "schedulers/slurm/Listing.h"

#include "core/HostList.h"
#include "core/Language.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/HeadedTable.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

/// One row's cells by their columns' names. A column that the table lacks is empty.
class Cells
{
public:
    Cells(const HeadedTable &table, const HeadedTable::Row &row)
        : m_table(table)
        , m_row(row)
    {}

    QStringView operator()(std::initializer_list<QStringView> names) const
    {
        return valueOrEmpty(m_row.cells.value(m_table.column(names)));
    }
    [[nodiscard]] QString text(std::initializer_list<QStringView> names) const { return (*this)(names).toString(); }
    [[nodiscard]] bool has(QStringView name) const { return m_table.column({name}) >= 0; }

private:
    const HeadedTable &m_table;
    const HeadedTable::Row &m_row;
};

QStringView spelledOut(QStringView state)
{
    static const QHash<QStringView, QStringView> words{{u"PD", u"PENDING"},        {u"R", u"RUNNING"},
                                                       {u"CG", u"COMPLETING"},     {u"CF", u"CONFIGURING"},
                                                       {u"CD", u"COMPLETED"},      {u"CA", u"CANCELLED"},
                                                       {u"F", u"FAILED"},          {u"TO", u"TIMEOUT"},
                                                       {u"OOM", u"OUT_OF_MEMORY"}, {u"OUT_OF_ME+", u"OUT_OF_MEMORY"},
                                                       {u"NF", u"NODE_FAIL"},      {u"PR", u"PREEMPTED"},
                                                       {u"S", u"SUSPENDED"},       {u"RH", u"REQUEUE_HOLD"}};
    return words.value(state, state);
}

Job readJob(const Cells &cells)
{
    const QStringView place = cells({u"NODELIST(REASON)"});
    const bool isReason = place.startsWith(u'(') && place.endsWith(u')');
    const QStringView reason = isReason ? valueOrEmpty(place.sliced(1).chopped(1)) : cells({u"REASON"});
    const QStringView allocated = cells({u"ALLOCTRES", u"TRES_ALLOC"});
    const QStringView resources = allocated.isEmpty() ? cells({u"REQTRES"}) : allocated;
    const Tres tres = parseTres(resources);
    Job job{.id = cells.text({u"JOBID"}),
            .name = cells.text({u"NAME", u"JOBNAME"}),
            .user = cells.text({u"USER"}),
            .account = cells.text({u"ACCOUNT"}),
            .partition = cells.text({u"PARTITION"}),
            .state = parseJobState(spelledOut(cells({u"STATE", u"ST"})), reason),
            .reason = reason.toString(),
            .nodeCount = tres.nodes ? tres.nodes : parseCount(cells({u"NODES", u"NNODES"})),
            .cpus = tres.cpus ? tres.cpus : parseCount(cells({u"CPUS", u"ALLOCCPUS", u"NCPUS"})),
            .gpus = resources.isEmpty() ? std::nullopt : std::optional(tres.gpus),
            .memoryMiB = tres.memoryMiB,
            .timeLimit = parseDuration(cells({u"TIME_LIMIT", u"TIMELIMIT"})),
            .hostList = isReason ? QString() : cells.text({u"NODELIST(REASON)", u"NODELIST"}),
            .submitted = parseTimestamp(cells({u"SUBMIT_TIME", u"SUBMIT"}))};
    job.constraint = cells.text({u"CONSTRAINTS", u"FEATURES"});
    setRunTimes(job, cells({u"START_TIME", u"START"}), cells({u"END_TIME", u"END"}));
    if (!isActive(job.state))
        std::tie(job.exitCode, job.signal) = parseExit(cells({u"EXITCODE"}));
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
        const bool isStep = job.id.contains('.');
        job.id = job.id.section('.', 0, 0);
        if (const std::optional<Seconds> elapsed = parseDuration(cells({u"TIME"}));
            elapsed && !job.started && holdsNodes(job.state))
            job.started = m_snapshot.time - *elapsed;
        // A step stands in for its job only until the job's own row comes. Of a requeued job the last row counts.
        const auto known = m_indices.constFind(job.id);
        if (known == m_indices.constEnd()) {
            m_indices.insert(job.id, m_snapshot.jobs.size());
            m_snapshot.jobs.append(job);
        } else if (!isStep) {
            m_snapshot.jobs[*known] = job;
        }
        return {};
    }

    /// A node is listed once for each of its partitions, and counts once.
    Result<> addNodes(const Cells &cells)
    {
        const Result<QStringList> names = expandHostList(cells({u"NODELIST", u"HOSTNAMES"}));
        if (!names)
            return fail(names.error());
        if (Result<> spent = m_hosts.spend(names->size()); !spent)
            return spent;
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
        const QString written = cells.text({u"PARTITION"});
        const QString name = QString(written).remove('*');
        QList<Partition> &partitions = m_snapshot.layout.partitions;
        if (name.isEmpty())
            return nullptr;
        if (const auto known = std::ranges::find(partitions, name, &Partition::name); known != partitions.end())
            return &*known;
        return &partitions.emplaceBack(Partition{.name = name,
                                                 .isDefault = written.endsWith('*'),
                                                 .isUp = !cells.has(u"AVAIL") || cells({u"AVAIL"}) == u"up",
                                                 .maxTime = parseDuration(cells({u"TIMELIMIT"}))});
    }

    /// Where a row stands for several nodes, what is allocated is their sum, and a "+" marks the least of their sizes.
    static Node readNode(const QString &name, const Cells &cells, bool isAlone)
    {
        const QList<QStringView> cpuStates = cells({u"CPUS(A/I/O/T)"}).split(u'/');
        Node node{.name = name,
                  .state = parseNodeState(cells({u"STATE"})),
                  .reason = cells({u"REASON"}) == u"none" ? QString() : cells.text({u"REASON"}),
                  .cpus =
                      parseCount(cells({u"CPUS"})).value_or(isAlone ? parseCount(cpuStates.value(3)).value_or(0) : 0),
                  .memoryMiB = parseMemoryMiB(cells({u"MEMORY"})),
                  .gpus = parseGpus(cells({u"GRES"})),
                  .features = parseList(cells({u"AVAIL_FEATURES"})),
                  .cpusAllocated = isAlone ? parseCount(cpuStates.first()) : std::nullopt,
                  .memoryAllocatedMiB = isAlone ? parseMemoryMiB(cells({u"ALLOCMEM"})) : std::nullopt};
        if (cells.has(u"GRES_USED"))
            setGpusUsed(node, cells({u"GRES_USED"}));
        if (node.state == NodeState::Idle)
            node.cpusAllocated = node.gpusAllocated = 0;
        return node;
    }

    Snapshot &m_snapshot;
    QList<Node> &m_nodes;
    HostBudget m_hosts;
    QHash<QString, qsizetype> m_indices; ///< Of the jobs or the nodes that this listing has added.
};

} // namespace

bool readListing(const QString &text, Snapshot &snapshot)
{
    const std::optional<HeadedTable> table = HeadedTable::read(text);
    if (!table)
        return false;
    ListingReader reader(snapshot);
    const auto add = table->column({u"JOBID"}) >= 0 ? &ListingReader::addJob : &ListingReader::addNodes;
    for (const HeadedTable::Row &row : table->rows()) {
        const Result<> added = row.cells.size() == table->width()
                                   ? (reader.*add)(Cells(*table, row))
                                   : fail(ErrorKind::BadInput, Tr::tr("it has %n field(s), and the header has %1",
                                                                      nullptr, pluralCount(row.cells.size()))
                                                                   .arg(table->width()));
        if (!added)
            snapshot.warnings.append(
                Tr::tr("Skipped line %1: %2").arg(QString::number(row.line), added.error().message));
    }
    return true;
}

} // namespace slipway::slurm
