#include "cli/JobOutput.h"

#include "cli/Output.h"

namespace slipway::cli {

QJsonObject jobJson(const Job &job)
{
    return {{"id", job.id},
            {"name", job.name},
            {"user", json(job.user)},
            {"account", json(job.account)},
            {"state", jobStateName(job.state)},
            {"partition", json(job.partition)},
            {"cpus", json(job.cpus)},
            {"gpus", json(job.gpus)},
            {"time_limit_s", json(job.timeLimit)},
            {"reason", json(job.reason)},
            {"node_list", json(job.hostList)},
            {"submit", json(job.submitted)},
            {"start", json(job.started)},
            {"end", json(job.ended)},
            {"exit_code", json(job.exitCode)},
            {"qos", json(job.qos)},
            {"restarts", json(job.restarts)}};
}

QJsonObject requestJson(const JobRequest &request)
{
    return {{"name", json(request.name)},
            {"partition", json(request.partition)},
            {"account", json(request.account)},
            {"nodes", request.nodes ? QJsonValue(request.nodes->least) : QJsonValue()},
            {"tasks", json(request.tasks)},
            {"tasks_per_node", json(request.tasksPerNode)},
            {"cpus_per_task", json(request.cpusPerTask)},
            {"memory_per_node_mib", json(request.memoryPerNodeMiB())},
            {"gpus", request.totalGpus()},
            {"time_limit_s", json(request.timeLimit)}};
}

} // namespace slipway::cli
