#include "schedulers/pbs/PbsDialect.h"
#include "schedulers/pbs/Shape.h"
#include "schedulers/qsub/Threads.h"

#include <QRegularExpression>

namespace slipway::pbs {
namespace {

SchedulerTraits traitsOf(const QString &id, const QString &name, QMap<Meaning, QStringList> variables)
{
    using enum Meaning;
    variables.insert({{SubmitFolder, {"PBS_O_WORKDIR"}},
                      {SubmitHost, {"PBS_O_HOST"}},
                      {JobId, {"PBS_JOBID"}},
                      {JobName, {"PBS_JOBNAME"}},
                      {Queue, {"PBS_QUEUE"}},
                      {HostOfEachTask, {"PBS_NODEFILE"}}});
    return {.id = id,
            .name = name,
            .directive = R"(\h*#PBS\h+-)",
            .commands = qsub::commandNames,
            .variablePrefix = "PBS_",
            .variables = variables,
            .taskIdFormat = "[%1]",
            .otherOptionMarker = chunkExtra.toString(),
            .changeableFields = {RequestField::Time, RequestField::Partition, RequestField::Dependencies,
                                 RequestField::Array},
            .takesSeveralQueues = false,
            .entry = {.queuedNotice = R"(qsub: waiting for job (\S+) to start)",
                      .adopter = id == "torque" ? R"(pbs_track -j "$job" --)"
                                                : R"(pbs_attach -j "$job" env PBS_JOBID="$job")"}};
}

} // namespace

const SchedulerTraits &PbsDialect::traits() const
{
    using enum Meaning;
    static const SchedulerTraits pro = traitsOf(
        "pbspro", "PBS Pro", {{ArrayId, {"PBS_ARRAY_ID"}}, {TaskIndex, {"PBS_ARRAY_INDEX"}}, {CpusPerTask, {"NCPUS"}}});
    static const SchedulerTraits torque = traitsOf(
        "torque", "Torque",
        {{TaskIndex, {"PBS_ARRAYID"}}, {Nodes, {"PBS_NUM_NODES"}}, {CpusOnNode, {"PBS_NUM_PPN"}}, {Cpus, {"PBS_NP"}}});
    return isPro() ? pro : torque;
}

QString PbsDialect::hostListCommand(const JobRequest & /*request*/) const
{
    return R"(cat "$PBS_NODEFILE")";
}

QString PbsDialect::countCommand(Meaning meaning) const
{
    if (meaning == Meaning::Nodes)
        return "sort -u $PBS_NODEFILE | wc -l";
    if (!isPro())
        return qsub::countFromCores(meaning, "PBS_NP");
    return meaning == Meaning::Tasks ? "cat $PBS_NODEFILE | wc -l" : "";
}

/// A script that suits both is Torque's, unless the cluster runs PBS Pro.
double PbsDialect::affinityTo(const QString &script) const
{
    const auto has = [&script](const QString &inDirective, const QString &variables) {
        return script.contains(
            QRegularExpression(QString(R"((?m)^\s*#PBS\b[^#\n]*(%1)|\b(%2)\b)").arg(inDirective, variables)));
    };
    if (!isPro())
        return has(R"(:gpus=|\bprocs=|\s-[tdw]\s|walltime=\d+:\d+:\d+:)",
                   "PBS_ARRAYID|PBS_NP|PBS_NUM_PPN|PBS_NUM_NODES")
                   ? 4
                   : 0.5;
    if (has(R"((select|place)=|\s-J)", "PBS_ARRAY_INDEX"))
        return 6;
    return has(R"(ngpus=|\s-P\s)", "NCPUS") ? 2 : 0; // In Torque, -P is for root alone.
}

} // namespace slipway::pbs
