#include "planner/ChangePreview.h"

namespace slipway {

QList<Finding> checkChange(const Job &job, JobRequest request, const JobChange &change, const Snapshot &snapshot,
                           const ScriptDialect &dialect, const Site &site)
{
    request.array.reset();
    request.otherOptions.clear();
    request.name = job.name.simplified();
    request.commands = "true\n";
    change.applyTo(request);
    dialect.dropUnsupported(request);
    // It must not count against its own limits, and the variables of a login no longer bear on it.
    Snapshot others = snapshot;
    others.jobs.removeIf([&job](const Job &each) { return each.id == job.id; });
    others.layout.policy.environment = {};
    Checker checker(dialect, site);
    checker.setSnapshot(share(std::move(others)));
    const Result<QString> script = dialect.write(request);
    if (!script)
        return {{Severity::Error, 1, script.error().message}};
    QList<Finding> findings = checker.check(*script).findings;
    findings.removeIf([](const Finding &finding) {
        return finding.field == RequestField::None || finding.field >= RequestField::Output;
    });
    return findings;
}

Result<ForecastPtr> forecastChange(const Job &job, const JobChange &change, ForecastInput input, Effort effort,
                                   const std::stop_token &stop)
{
    Snapshot snapshot = *input.snapshot;
    const auto changed = std::ranges::find(snapshot.jobs, job.id, &Job::id);
    if (changed == snapshot.jobs.end())
        return fail(ErrorKind::Refused, Tr::tr("Job %1 is no longer waiting.").arg(job.id));
    changed->timeLimit = change.timeLimit ? change.timeLimit : changed->timeLimit;
    changed->partition = change.partition.value_or(changed->partition);
    changed->qos = change.qos.value_or(changed->qos);
    changed->extras.set(&JobExtras::dependencies, change.dependencies.value_or(changed->extras->dependencies));
    if (change.gpus) {
        changed->gpus = change.gpus->count * (change.gpus->per == Per::Node ? changed->nodeCount.value_or(1) : 1);
        changed->extras.set(&JobExtras::gpuModel, change.gpus->model);
    }
    // The scheduler's reason and estimate are about the job as it was.
    if (!change.fields().isEmpty() && changed->waitReason != WaitReason::BeginTime) {
        changed->waitReason = changed->extras->dependencies.isEmpty() ? WaitReason::None : WaitReason::Dependency;
        changed->extras.set(&JobExtras::expectedStart, {});
    }
    input.snapshot = share(std::move(snapshot));
    return forecast(input, {}, effort, stop);
}

} // namespace slipway
