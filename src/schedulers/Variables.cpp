#include "schedulers/Variables.h"

#include <QRegularExpression>

namespace slipway {
namespace {

/// In the order of Meaning, and of SchedulerKind within a row.
constexpr std::array<std::array<const char *, 4>, 17> names{{
    {"SLURM_SUBMIT_DIR", "PBS_O_WORKDIR", "PBS_O_WORKDIR", "SGE_O_WORKDIR"},
    {"SLURM_SUBMIT_HOST", "PBS_O_HOST", "PBS_O_HOST", "SGE_O_HOST"},
    {"SLURM_JOB_ID", "PBS_JOBID", "PBS_JOBID", "JOB_ID"},
    {"SLURM_ARRAY_JOB_ID", "PBS_ARRAY_ID", "", "JOB_ID"},
    {"SLURM_JOB_NAME", "PBS_JOBNAME", "PBS_JOBNAME", "JOB_NAME"},
    {"SLURM_JOB_PARTITION", "PBS_QUEUE", "PBS_QUEUE", "QUEUE"},
    {"SLURM_ARRAY_TASK_ID", "PBS_ARRAY_INDEX", "PBS_ARRAYID", "SGE_TASK_ID"},
    {"SLURM_ARRAY_TASK_MIN", "", "", "SGE_TASK_FIRST"},
    {"SLURM_ARRAY_TASK_MAX", "", "", "SGE_TASK_LAST"},
    {"SLURM_ARRAY_TASK_STEP", "", "", "SGE_TASK_STEPSIZE"},
    {"", "PBS_NODEFILE", "PBS_NODEFILE", ""},
    {"", "", "", "PE_HOSTFILE"},
    {"SLURM_CPUS_PER_TASK", "NCPUS", "", ""},
    {"SLURM_NTASKS", "", "", ""},
    {"SLURM_JOB_NUM_NODES", "", "PBS_NUM_NODES", "NHOSTS"},
    {"SLURM_CPUS_ON_NODE", "", "PBS_NUM_PPN", ""},
    {"", "", "PBS_NP", "NSLOTS"},
}};

/// Slurm sets some only if the job has the option.
bool isSet(Meaning meaning, SchedulerKind kind, const JobRequest &request)
{
    if (kind != SchedulerKind::Slurm)
        return true;
    return (meaning != Meaning::CpusPerTask || request.cpusPerTask) &&
           (meaning != Meaning::Tasks || request.tasks || request.tasksPerNode);
}

} // namespace

QString variableFor(Meaning meaning, SchedulerKind kind)
{
    return names.at(static_cast<std::size_t>(meaning)).at(static_cast<std::size_t>(kind));
}

std::optional<Meaning> meaningOf(const QString &variable, SchedulerKind kind)
{
    static const QHash<QString, QString> olderNames{
        {"SLURM_JOBID", "SLURM_JOB_ID"}, {"SLURM_NNODES", "SLURM_JOB_NUM_NODES"}, {"SLURM_NPROCS", "SLURM_NTASKS"}};
    const QString name = olderNames.value(variable, variable);
    for (std::size_t row = 0; row < names.size(); ++row) {
        if (name == variableFor(static_cast<Meaning>(row), kind))
            return static_cast<Meaning>(row);
    }
    return {};
}

std::optional<qint64> valueOf(Meaning meaning, const JobRequest &request)
{
    const QList<IndexRange> ranges = request.array.value_or(ArrayRequest()).ranges;
    const auto ofArray = [&ranges](int IndexRange::*part) {
        return ranges.size() == 1 ? std::optional<qint64>(ranges.first().*part) : std::nullopt;
    };
    switch (meaning) {
    case Meaning::FirstIndex: return ofArray(&IndexRange::first);
    case Meaning::LastIndex: return ofArray(&IndexRange::last);
    case Meaning::IndexStep: return ofArray(&IndexRange::step);
    case Meaning::CpusPerTask: return request.cpusPerTask.value_or(1);
    case Meaning::Tasks: return request.totalTasks();
    case Meaning::Nodes: return request.spreadsFreely() ? std::nullopt : std::optional<qint64>(request.leastNodes());
    case Meaning::CpusOnNode: return request.cpusPerNode();
    case Meaning::Cpus: return request.totalCpus();
    default: return {};
    }
}

QString equivalentVariable(Meaning meaning, SchedulerKind kind, const JobRequest &request)
{
    if (const QString same = variableFor(meaning, kind); !same.isEmpty() && isSet(meaning, kind, request))
        return same;
    // One task has all the job's CPUs, and tasks of one CPU are as many as the CPUs.
    QList<Meaning> alike;
    if (request.totalTasks() == 1 && meaning != Meaning::Tasks)
        alike = {Meaning::CpusPerTask, Meaning::Cpus, Meaning::CpusOnNode};
    else if (request.cpusPerTask.value_or(1) == 1)
        alike = {Meaning::Tasks, Meaning::Cpus};
    for (const Meaning other : alike.contains(meaning) ? alike : QList<Meaning>()) {
        if (const QString name = variableFor(other, kind); !name.isEmpty() && isSet(other, kind, request))
            return name;
    }
    return {};
}

bool isSetByScript(const QString &script, const QString &variable)
{
    return script.contains(QRegularExpression(QString(R"(\b%1\s*=|\b(setenv|for|read)\s+%1\b|\$\?%1)").arg(variable)));
}

} // namespace slipway
