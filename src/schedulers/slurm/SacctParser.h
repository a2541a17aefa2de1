#pragma once

#include "core/Cells.h"
#include "core/JobRecord.h"
#include "core/PastJob.h"
#include "core/TableReader.h"
#include "schedulers/slurm/StepPeaks.h"
#include "schedulers/slurm/Table.h"

#include <span>

namespace slipway::slurm {

/// Bytes, or a size with a unit, as sacct and sstat print what was used. Empty for 0, which means "never sampled".
std::optional<double> parseUsedMiB(QStringView text);
/// The value of one key in "cpu=00:01:00,mem=2G".
QStringView tresValue(QStringView tres, QStringView key);

/// The one reader of sacct's output. It turns rows into jobs, each with the steps below it folded in. docs/memory.md
/// gives the rules.
class SacctParser
{
public:
    using JobSink = std::function<Result<>(PastJob &&, qint64 line)>;
    using StepSink = std::function<void(const QString &jobId, const JobStep &step)>;
    using SkipSink = std::function<void(const QString &cause, qint64 line)>;
    /// Which of AllocTRES and ReqTRES counts where there are both.
    enum class Resources { Allocated, Requested };

    /// What Slipway itself asked for.
    static Result<QList<PastJob>> read(const Table &table, QByteArrayView output, StepSink stepSink = {});
    /// What a user saved. It fails on a time that cannot be read, and on the sink's error.
    static Result<> read(TableReader &table, const JobSink &jobSink, const SkipSink &skipSink,
                         Resources resources = Resources::Allocated);

private:
    using Row = std::span<const QStringView>;
    /// The position of the first of these columns that there is, or -1. Names are in lower case.
    using ColumnFinder = std::function<qsizetype(const QStringList &names)>;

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
        Eligible,
        Constraints,
        QosName,
        Gres,
        CoreSeconds,
        AdminComment,
        ColumnCount
    };

    SacctParser(const ColumnFinder &find, std::function<void(PastJob &&, qint64)> jobSink);

    /// Gives why the row was skipped, or nothing.
    QString take(Row row, qint64 line);
    void finish();
    [[nodiscard]] QStringView cell(Column column) const;
    std::optional<Instant> moment(Column column);
    std::optional<qint64> number(Column column);
    void beginJob();
    void readRequest();
    void addStep(QStringView id);
    std::optional<Seconds> elapsed();
    StepUse totalOf(QStringView key, Column average, Column largest, bool hasOneTask);
    void placeStep(StepUse &step);
    void addGpuUse();
    [[nodiscard]] bool lacksTimes() const;

    std::array<qsizetype, ColumnCount> m_columns{};
    std::function<void(PastJob &&, qint64)> m_jobSink;
    StepSink m_stepSink;
    Resources m_resources = Resources::Allocated;
    MomentReader m_moments;
    Row m_row;
    std::optional<Error> m_timeFault;
    bool m_hasBadNumber = false;

    std::optional<PastJob> m_job;
    qint64 m_jobLine = 0;
    std::vector<StepUse> m_steps;
    Seconds m_cpuTimeOfSteps{0};
    QString m_adminComment;
    std::optional<PastJob> m_earlierRun;
    bool m_wasCancelledBySystem = false;
};

} // namespace slipway::slurm
