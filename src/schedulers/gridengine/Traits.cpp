#include "schedulers/gridengine/GridEngineDialect.h"
#include "schedulers/gridengine/Values.h"
#include "schedulers/qsub/Threads.h"

namespace slipway::gridengine {

const SchedulerTraits &GridEngineDialect::traits() const
{
    using enum Meaning;
    // Exit status 99 asks for another run. Grid Engine does not count them.
    static const Requeueing requeueing{{"-r y"}, {"-r n", "-r no"}, R"sh(tally=~/.slipway/attempts-$JOB_ID.$SGE_TASK_ID
mkdir -p ~/.slipway && echo >>"$tally" && attempt=$(wc -l <"$tally") || exit
stop_steps() { :; }
requeue() { exit 99; }
finish() { rm -f "$tally"; }
)sh"};
    static const SchedulerTraits traits{.id = "gridengine",
                                        .name = "Grid Engine",
                                        .directive = R"(#\$\h*-)",
                                        .commands = qsub::commandNames,
                                        .variablePrefix = "SGE_",
                                        .variables = {{SubmitFolder, {"SGE_O_WORKDIR"}},
                                                      {SubmitHost, {"SGE_O_HOST"}},
                                                      {JobId, {"JOB_ID"}},
                                                      {ArrayId, {"JOB_ID"}},
                                                      {JobName, {"JOB_NAME"}},
                                                      {Queue, {"QUEUE"}},
                                                      {TaskIndex, {"SGE_TASK_ID"}},
                                                      {FirstIndex, {"SGE_TASK_FIRST"}},
                                                      {LastIndex, {"SGE_TASK_LAST"}},
                                                      {IndexStep, {"SGE_TASK_STEPSIZE"}},
                                                      {SlotsOfEachHost, {"PE_HOSTFILE"}},
                                                      {Nodes, {"NHOSTS"}},
                                                      {Cpus, {"NSLOTS"}}},
                                        .killNoticeOption = "-notify",
                                        .memoryResources = memoryNames,
                                        .changeableFields = {RequestField::Time, RequestField::Partition,
                                                             RequestField::Dependencies, RequestField::Array},
                                        .firstArrayIndex = 1,
                                        .appendsToLogs = true,
                                        .dependsOnSuccess = false,
                                        .entry = {R"(Your job (\d+) \(.*\) has been submitted)"},
                                        .requeueing = requeueing};
    return traits;
}

/// Hosts are listed only for a job with a parallel environment.
QString GridEngineDialect::hostListCommand(const JobRequest &request) const
{
    return request.totalCpus() == 1 ? "hostname" : R"(awk '{ for (i = 0; i < $2; i++) print $1 }' "$PE_HOSTFILE")";
}

QString GridEngineDialect::countCommand(Meaning meaning) const
{
    return qsub::countFromCores(meaning, "NSLOTS");
}

bool GridEngineDialect::spansNodes(const QString &parallelEnvironment) const
{
    return gridengine::spansNodes(parallelEnvironment);
}

} // namespace slipway::gridengine
