#include "schedulers/slurm/SlurmDialect.h"

#include <QRegularExpression>

namespace slipway::slurm {

const SchedulerTraits &SlurmDialect::traits() const
{
    using enum Meaning;
    // srun takes an array's task only by its own number.
    static const QString step = R"sh(srun --jobid="$(squeue -h -j "$job" -o %A)" --overlap --nodes=1 --ntasks=1 )sh"
                                "--job-name=slipway-shell";
    // The last task of an array has the array's own number, which alone would mean all the tasks.
    static const Requeueing requeueing{{"--requeue", "--open-mode=append"},
                                       {"--no-requeue", "--open-mode=truncate"},
                                       R"sh(attempt=$((${SLURM_RESTART_COUNT:-0} + 1))
job=${SLURM_ARRAY_JOB_ID:+${SLURM_ARRAY_JOB_ID}_}${SLURM_ARRAY_TASK_ID:-$SLURM_JOB_ID}
stop_steps() { scancel --signal=TERM "$job" 2>/dev/null; }
requeue() { scontrol requeue "$job"; }
finish() { :; }
)sh"};
    static const SchedulerTraits traits{
        .id = "slurm",
        .name = "Slurm",
        .directive = R"(#SBATCH\h+-)",
        .commands = "srun|sbatch|scontrol|squeue|sacct|sstat|scancel|sbcast",
        .variablePrefix = "SLURM",
        .variables = {{SubmitFolder, {"SLURM_SUBMIT_DIR"}},
                      {SubmitHost, {"SLURM_SUBMIT_HOST"}},
                      {JobId, {"SLURM_JOB_ID", "SLURM_JOBID"}},
                      {ArrayId, {"SLURM_ARRAY_JOB_ID"}},
                      {JobName, {"SLURM_JOB_NAME"}},
                      {Queue, {"SLURM_JOB_PARTITION"}},
                      {TaskIndex, {"SLURM_ARRAY_TASK_ID"}},
                      {FirstIndex, {"SLURM_ARRAY_TASK_MIN"}},
                      {LastIndex, {"SLURM_ARRAY_TASK_MAX"}},
                      {IndexStep, {"SLURM_ARRAY_TASK_STEP"}},
                      {CpusPerTask, {"SLURM_CPUS_PER_TASK"}},
                      {Tasks, {"SLURM_NTASKS", "SLURM_NPROCS"}},
                      {Nodes, {"SLURM_JOB_NUM_NODES", "SLURM_NNODES"}},
                      {CpusOnNode, {"SLURM_CPUS_ON_NODE"}}},
        .taskLauncher = "srun",
        .taskIdFormat = "_%1",
        .changeableFields = {RequestField::Time, RequestField::Partition, RequestField::Qos, RequestField::Gpus,
                             RequestField::Dependencies, RequestField::Array},
        .saysQueue = false,
        .listsAllResources = true,
        .startsInSubmitFolder = true,
        .needsShebang = true,
        .namesOutputAfterJob = false,
        .truncatesLogs = true,
        .listsEndedJobs = true,
        .isSimulated = true,
        .maxSampledJobs = 2,
        .entry = {R"(srun: job (\d+) queued and waiting)", step + " --pty", step + " --unbuffered --quiet"},
        .requeueing = requeueing};
    return traits;
}

/// Some are set only if the job has the option.
QString SlurmDialect::variableFor(Meaning meaning, const JobRequest &request) const
{
    const bool isSet = (meaning != Meaning::CpusPerTask || request.cpusPerTask) &&
                       (meaning != Meaning::Tasks || request.tasks || request.tasksPerNode);
    return isSet ? ScriptDialect::variableFor(meaning, request) : QString();
}

ExportedEnvironment SlurmDialect::takeEnvironment(QStringList &otherOptions) const
{
    static const QRegularExpression exported(R"(\A--export=(?i:ALL)(,\w+(=[^\s,'"#]*)?)*\z)");
    ExportedEnvironment environment;
    for (const QString &option : otherOptions.filter(exported))
        environment = {true, environment.assignments + option.split(',').mid(1)};
    otherOptions.removeIf([](const QString &option) { return option.contains(exported) || option == "--ignore-pbs"; });
    return environment;
}

/// Slurm passes all of it on unless it is told otherwise.
QStringList SlurmDialect::optionsFor(const ExportedEnvironment &environment) const
{
    if (!environment.isWhole && environment.assignments.isEmpty())
        return {};
    return {(QStringList{"--export=ALL"} + environment.assignments).join(',')};
}

} // namespace slipway::slurm
