#include "backend/simulated/Checkpoint.h"

#include "core/JsonFields.h"
#include "core/Tr.h"
#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/SlurmDialect.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace slipway {
namespace {

constexpr Names<engine::MemoryPattern, 3> patternName{{"plateau", "growing", "late_spike"}};

std::optional<Instant> timeFromJson(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(fromEpoch(value.toInteger())) : std::nullopt;
}

QJsonObject runToJson(const Checkpoint::Run &run)
{
    QJsonArray shares;
    for (const auto &[node, resources] : run.shares) {
        QJsonArray gpus;
        for (int left = resources.gpuCount(); left > 0; left -= gpus.last().toInt())
            gpus.append(resources.gpus.at(gpus.size()));
        shares.append(
            QJsonObject{{"node", node}, {"cpus", resources.cpus}, {"memory_mib", resources.memoryMiB}, {"gpus", gpus}});
    }
    return {{"task", toJson(run.taskIndex)},
            {"state", jobStateName(run.state)},
            {"start", toJson(run.started)},
            {"end", toJson(run.ended)},
            {"shares", shares}};
}

Checkpoint::Run runFromJson(const QJsonValue &json)
{
    Checkpoint::Run run{json["task"].isDouble() ? std::optional(json["task"].toInt()) : std::nullopt,
                        jobStateName.parse(json["state"].toString()).value_or(JobState::Cancelled),
                        timeFromJson(json["start"]), timeFromJson(json["end"])};
    for (const QJsonValue share : json["shares"].toArray()) {
        engine::Resources resources{share["cpus"].toInt(), share["memory_mib"].toInt()};
        for (std::size_t i = 0; i < resources.gpus.size(); ++i)
            resources.gpus[i] = static_cast<std::uint8_t>(share["gpus"][static_cast<qsizetype>(i)].toInt());
        run.shares.append({share["node"].toString(), resources});
    }
    return run;
}

Result<QJsonObject> jobToJson(const Checkpoint::SavedJob &saved)
{
    const SimulatedJob &job = saved.job;
    QJsonArray runs;
    for (const Checkpoint::Run &run : saved.runs)
        runs.append(runToJson(run));
    return slurm::optionLine(job.request).map([&](const QString &options) {
        return QJsonObject{{"number", job.number},
                           {"user", job.user},
                           {"tag", job.tag},
                           {"options", options},
                           {"submit", toEpoch(job.submitted)},
                           {"runtime_s", qint64{job.behaviour.runtime}},
                           {"peak_memory_mib", job.behaviour.peakMemoryMiB},
                           {"exit_code", job.behaviour.exitCode},
                           {"busy_percent", toJson(job.behaviour.busyPercent)},
                           {"memory_pattern", patternName(job.behaviour.memoryPattern)},
                           {"array_cancelled", toJson(saved.arrayCancelled)},
                           {"runs", runs}};
    });
}

Result<Checkpoint::SavedJob> jobFromJson(const QJsonValue &json)
{
    return slurm::readOptionLine(json["options"].toString(), slurm::UnknownOptions::Keep)
        .map([&json](const JobRequest &request) {
            const Conduct behaviour{
                {json["runtime_s"].toInteger(), json["peak_memory_mib"].toInt(),
                 static_cast<std::uint8_t>(json["exit_code"].toInt()),
                 patternName.parse(json["memory_pattern"].toString()).value_or(engine::MemoryPattern::Plateau)},
                json["busy_percent"].isDouble() ? std::optional(json["busy_percent"].toInt()) : std::nullopt};
            Checkpoint::SavedJob saved{{json["number"].toInt(), json["user"].toString(), json["tag"].toString(),
                                        request, behaviour, fromEpoch(json["submit"].toInteger())},
                                       {},
                                       timeFromJson(json["array_cancelled"])};
            for (const QJsonValue run : json["runs"].toArray())
                saved.runs.append(runFromJson(run));
            return saved;
        });
}

} // namespace

SimulatedClock SimulatedClock::at(Instant realTime) const
{
    const Seconds elapsed = std::max(realTime - setAt, Seconds(0));
    if (speed <= 1 || elapsed <= unattendedLimit)
        return {time + elapsed * speed, realTime, speed};
    return {time + unattendedLimit * (speed - 1) + elapsed, realTime, 1};
}

Result<QByteArray> toJson(const Checkpoint &checkpoint)
{
    QJsonArray nodes;
    for (const auto &[name, change] : checkpoint.nodeChanges.asKeyValueRange())
        nodes.append(QJsonObject{{"name", name}, {"state", nodeStateName(change.state)}, {"reason", change.reason}});
    QJsonArray usage;
    for (const auto &[owner, cpuSeconds] : checkpoint.usage.asKeyValueRange())
        usage.append(QJsonObject{{"user", owner.first}, {"account", owner.second}, {"cpu_s", cpuSeconds}});
    QJsonArray jobs;
    for (const Checkpoint::SavedJob &job : checkpoint.jobs) {
        const Result<QJsonObject> json = jobToJson(job);
        if (!json)
            return fail(json.error());
        jobs.append(*json);
    }
    return QJsonDocument(QJsonObject{{"version", Checkpoint::formatVersion},
                                     {"time", toEpoch(checkpoint.clock.time)},
                                     {"set_at", toEpoch(checkpoint.clock.setAt)},
                                     {"speed", checkpoint.clock.speed},
                                     {"next_number", checkpoint.nextNumber},
                                     {"nodes", nodes},
                                     {"usage", usage},
                                     {"jobs", jobs}})
        .toJson(QJsonDocument::Compact);
}

Result<Checkpoint> checkpointFromJson(const QByteArray &json)
{
    const QJsonDocument root = QJsonDocument::fromJson(json);
    if (root["version"].toInt() != Checkpoint::formatVersion) {
        return fail(ErrorKind::BadInput,
                    root["version"].toInt() > Checkpoint::formatVersion
                        ? Tr::tr("This simulated cluster was saved by a newer Slipway.")
                        : Tr::tr("The saved state of this simulated cluster is damaged."),
                    Tr::tr("It has not been changed."));
    }
    Checkpoint checkpoint{
        {fromEpoch(root["time"].toInteger()), fromEpoch(root["set_at"].toInteger()), root["speed"].toInt()},
        root["next_number"].toInt()};
    for (const QJsonValue node : root["nodes"].toArray()) {
        checkpoint.nodeChanges[node["name"].toString()] = {
            nodeStateName.parse(node["state"].toString()).value_or(NodeState::Idle), node["reason"].toString()};
    }
    for (const QJsonValue owner : root["usage"].toArray())
        checkpoint.usage[{owner["user"].toString(), owner["account"].toString()}] = owner["cpu_s"].toDouble();
    for (const QJsonValue job : root["jobs"].toArray()) {
        const Result<Checkpoint::SavedJob> saved = jobFromJson(job);
        if (!saved)
            return fail(saved.error());
        checkpoint.jobs.append(*saved);
    }
    return checkpoint;
}

} // namespace slipway
