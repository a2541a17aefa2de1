#include "cli/JobOutput.h"

#include "cli/Output.h"

namespace slipway::cli {

QJsonObject jobJson(const Job &job)
{
    return {{"id", job.id},
            {"name", job.name},
            {"user", toJson(job.user)},
            {"account", toJson(job.account)},
            {"state", jobStateName(job.state)},
            {"partition", toJson(job.partition)},
            {"cpus", toJson(job.cpus)},
            {"gpus", toJson(job.gpus)},
            {"time_limit_s", toJson(job.timeLimit)},
            {"reason", toJson(job.reason)},
            {"node_list", toJson(job.hostList)},
            {"submit", toJson(job.submitted)},
            {"start", toJson(job.started)},
            {"end", toJson(job.ended)},
            {"exit_code", toJson(job.exitCode)},
            {"qos", toJson(job.qos)},
            {"restarts", toJson(job.restarts)}};
}

QJsonObject requestJson(const JobRequest &request)
{
    return {{"name", toJson(request.name)},
            {"partition", toJson(request.partition)},
            {"account", toJson(request.account)},
            {"nodes", request.nodes ? QJsonValue(request.nodes->least) : QJsonValue()},
            {"tasks", toJson(request.tasks)},
            {"tasks_per_node", toJson(request.tasksPerNode)},
            {"cpus_per_task", toJson(request.cpusPerTask)},
            {"memory_per_node_mib", toJson(request.memoryPerNodeMiB())},
            {"gpus", request.totalGpus()},
            {"time_limit_s", toJson(request.timeLimit)}};
}

} // namespace slipway::cli
