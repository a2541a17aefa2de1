#include "core/Cells.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "engine/Constraint.h"
#include "schedulers/slurm/Values.h"
#include "services/workload/Formats.h"

namespace slipway {
namespace {

class AccountingReader
{
public:
    AccountingReader(TableReader &table, Workload &workload)
        : m_table(table)
        , m_workload(workload)
    {}

    Result<> read()
    {
        if (m_id < 0 || m_submit < 0 || m_end < 0 || (m_cpus < 0 && m_requested < 0 && m_allocated < 0))
            return m_table.lines().fault(
                Tr::tr("Accounting needs the columns JobID, Submit, Start, End, and NCPUS or AllocTRES."));
        for (Result<bool> hasRow = m_table.next(); hasRow != false; hasRow = m_table.next()) {
            const qint64 line = m_table.lines().lineNumber();
            if (!hasRow || !mendAccountingRow(m_table))
                m_workload.skipped.add(Tr::tr("not as many fields as the header"), line);
            else if (const Result<> added = value(m_id).contains(u'.') ? Result<>() : readJob(line); !added)
                return m_table.lines().fault(added.error().message);
        }
        return {};
    }

private:
    [[nodiscard]] QStringView value(qsizetype column) const { return slurm::valueOrEmpty(m_table.cell(column)); }

    Result<> readJob(qint64 line)
    {
        const JobRequest asked = request();
        const bool hadNoNodes = m_hosts >= 0 && value(m_hosts).isEmpty();
        if (value(m_start).isEmpty() || value(m_end).isEmpty() || hadNoNodes || !(asked.tasks || asked.tasksPerNode)) {
            m_workload.skipped.add(value(m_end).isEmpty() ? Tr::tr("not finished") : Tr::tr("never ran"), line);
            return {};
        }
        // A job that was held, or that waited for another, could not have started before it became eligible.
        const Result<Instant> submitted = readMomentCell(value(value(m_eligible).isEmpty() ? m_submit : m_eligible));
        const Result<Instant> started = readMomentCell(value(m_start));
        const Result<Instant> ended = readMomentCell(value(m_end));
        for (const Result<Instant> *moment : {&submitted, &started, &ended}) {
            if (!*moment)
                return fail(moment->error());
        }
        if (*ended < *started) {
            m_workload.skipped.add(Tr::tr("ends before it starts"), line);
            return {};
        }
        return m_workload.add(value(m_id), {*submitted, *ended - *started, m_workload.demandOf(asked),
                                            m_workload.ownerIndex(value(m_user), value(m_account)),
                                            static_cast<std::uint32_t>(line)});
    }

    [[nodiscard]] JobRequest request() const
    {
        const slurm::Tres tres = slurm::parseTres(value(value(m_requested).isEmpty() ? m_allocated : m_requested));
        const int cpus = tres.cpus.value_or(slurm::parseCount(value(m_cpus)).value_or(0));
        const std::optional<int> knownNodes = m_nodes >= 0 ? slurm::parseCount(value(m_nodes)) : tres.nodes;
        const int nodes = std::max(knownNodes.value_or(1), 1);

        JobRequest asked{.partition = value(m_partition).toString(),
                         .timeLimit = parseDuration(value(m_limit)),
                         .constraint = value(m_constraint).toString()};
        if (knownNodes)
            asked.nodes = {nodes, nodes};
        if (cpus > 0 && nodes > 1 && cpus % nodes == 0)
            asked.tasksPerNode = cpus / nodes;
        else if (cpus > 0)
            asked.tasks = cpus;
        if (tres.gpus > 0)
            asked.gpus = tres.gpus % nodes == 0 ? GpuRequest{tres.gpus / nodes, tres.gpuModel, Per::Node}
                                                : GpuRequest{tres.gpus, tres.gpuModel};

        // Before Slurm 21.08, ReqMem ends in c or n, for per CPU or per node.
        const QStringView memory = value(m_memory);
        const bool isOldStyle = memory.endsWith(u'c') || memory.endsWith(u'n');
        const std::optional<qint64> mib = parseMemoryMiB(isOldStyle ? memory.chopped(1) : memory);
        if (isOldStyle && mib)
            asked.memory = {*mib, memory.endsWith(u'c') ? Per::Cpu : Per::Node};
        else if (const std::optional<qint64> total = tres.memoryMiB ? tres.memoryMiB : mib)
            asked.memory = {*total / nodes, Per::Node};
        return asked;
    }

    TableReader &m_table;
    Workload &m_workload;
    qsizetype m_id = m_table.column({"jobid", "jobidraw"});

    qsizetype m_user = m_table.column({"user", "uid"});
    qsizetype m_account = m_table.column({"account"});
    qsizetype m_partition = m_table.column({"partition"});
    qsizetype m_submit = m_table.column({"submit"});
    qsizetype m_eligible = m_table.column({"eligible"});
    qsizetype m_start = m_table.column({"start"});
    qsizetype m_end = m_table.column({"end"});
    qsizetype m_limit = m_table.column({"timelimit", "timelimitraw"});
    qsizetype m_nodes = m_table.column({"nnodes", "allocnodes", "reqnodes"});
    qsizetype m_cpus = m_table.column({"ncpus", "alloccpus", "reqcpus"});
    qsizetype m_memory = m_table.column({"reqmem"});
    qsizetype m_requested = m_table.column({"reqtres"});
    qsizetype m_allocated = m_table.column({"alloctres"});
    qsizetype m_constraint = m_table.column({"constraints"});
    qsizetype m_hosts = m_table.column({"nodelist"});
};

} // namespace

bool mendAccountingRow(TableReader &table)
{
    if (!table.hasSurplusCells())
        return !table.lacksCells();
    const auto value = [&table](const char *name) { return slurm::valueOrEmpty(table.cell(table.column({name}))); };
    const auto makesSense = [&] {
        const auto isTime = [&value](const char *name) { return value(name).isEmpty() || readMomentCell(value(name)); };
        return (!table.has("submit") || !value("submit").isEmpty()) &&
               std::ranges::all_of(std::array{"submit", "start", "end"}, isTime) &&
               engine::Constraint::parse(value("constraints").toString().toStdString());
    };
    return table.mergeExtraCellsInto(table.column({"constraints"}), makesSense) ||
           table.mergeExtraCellsInto(table.column({"jobname"}), makesSense) || !table.hasExtraCells();
}

Result<> readAccounting(TableReader &table, Workload &workload)
{
    return AccountingReader(table, workload).read();
}

} // namespace slipway
