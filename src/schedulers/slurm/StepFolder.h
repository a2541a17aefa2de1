#pragma once

#include "core/Cells.h"
#include "core/PastJob.h"

#include <span>

namespace slipway::slurm {

/// Bytes, or a size with a unit, as sacct and sstat print what was used. Empty for 0, which means "never sampled".
std::optional<double> parseUsedMiB(QStringView text);
/// The value of one key in "cpu=00:01:00,mem=2G".
QStringView tresValue(QStringView tres, QStringView key);

/// Turns sacct's rows into jobs, each with the steps below it folded in. docs/memory.md gives the rules.
class StepFolder
{
public:
    using Row = std::span<const QStringView>;
    /// The position of the first of these columns that there is, or -1. Names are in lower case.
    using ColumnFinder = std::function<qsizetype(const QStringList &names)>;
    enum class Outcome { Taken, NoId, CutId, StrayStep };

    StepFolder(const ColumnFinder &find, std::function<void(PastJob &&)> finished);

    /// Fails on a time or a number that cannot be read.
    Result<Outcome> take(Row row);
    /// Due after the last row.
    void finish();

private:
    enum Column {
        Id,
        Name,
        User,
        Account,
        Partition,
        State,
        Exit,
        Submit,
        Start,
        End,
        Elapsed,
        ElapsedRaw,
        Limit,
        Nodes,
        Cpus,
        Tasks,
        Memory,
        Requested,
        Allocated,
        Hosts,
        CpuTime,
        MaxRss,
        AveRss,
        MaxVm,
        AveVm,
        Usage,
        Folder,
        ColumnCount
    };

    struct Total
    {
        double mib = 0;
        const char *field = nullptr;
        bool isPartial = false;
    };

    struct Step
    {
        Total resident;
        std::optional<Instant> started;
        std::optional<Instant> ended;
    };

    [[nodiscard]] QStringView cell(Column column) const;
    std::optional<Instant> moment(Column column);
    std::optional<qint64> number(Column column);
    void beginJob();
    void readRequest();
    void addStep(QStringView id);
    Total totalOf(QStringView key, Column average, Column largest, bool hasOneTask);
    [[nodiscard]] Total concurrentPeak() const;

    std::array<qsizetype, ColumnCount> m_columns{};
    std::function<void(PastJob &&)> m_finished;
    MomentReader m_moments;
    Row m_row;
    std::optional<Error> m_fault;

    std::optional<PastJob> m_job;
    std::vector<Step> m_steps; ///< Those that srun started.
    Total m_script;
    Total m_extern;
    bool m_wasCancelledBySystem = false;
};

} // namespace slipway::slurm
