#include "services/plan/Campaign.h"

#include "core/ArrayIndices.h"
#include "services/plan/Ways.h"

namespace slipway {
namespace {

using Done = std::function<void(const QStringList &, const std::optional<Error> &)>;

int tasksIn(const JobRequest &request)
{
    return request.array ? static_cast<int>(arrayIndices(*request.array).size()) : 1;
}

/// The script's own indices stay, unless the step has another number of them.
Result<JobRequest> requestOf(const CampaignStep &step, const ScriptDialect &dialect)
{
    return dialect.read(step.script).map([&step](JobRequest request) {
        if (tasksIn(request) != step.tasks)
            request.array = {{{1, step.tasks}}};
        if (request.array)
            request.array->mostAtOnce = step.mostAtOnce;
        return request;
    });
}

Result<QString> scriptOf(const CampaignStep &step, const QStringList &earlierIds, const ClusterSession &session)
{
    const ScriptDialect &dialect = session.capabilities().dialectFor(step.script);
    if (&dialect != &dialectFor(step.script, *session.snapshot()))
        return fail(ErrorKind::BadInput, Tr::tr("The script is written for another scheduler."),
                    Tr::tr("Convert it under New job."));
    return requestOf(step, dialect).and_then([&](JobRequest request) {
        // Grid Engine can wait for an end, but not for a success.
        const auto kind =
            dialect.kind() == SchedulerKind::GridEngine ? Dependency::Kind::AfterAny : Dependency::Kind::AfterOk;
        if (step.after)
            request.dependencies.append({kind, earlierIds[*step.after]});
        return dialect.edit(step.script, request);
    });
}

void submitNext(ClusterSession &session, const QList<CampaignStep> &steps, const QStringList &ids, QObject *receiver,
                const Done &done)
{
    if (ids.size() == steps.size()) {
        done(ids, {});
        return;
    }
    const Result<QString> script = scriptOf(steps[ids.size()], ids, session);
    if (!script) {
        done(ids, script.error());
        return;
    }
    session.submit({script->toUtf8()}, receiver, [=, &session](const Submitter::Attempt &attempt) {
        if (attempt.jobId)
            submitNext(session, steps, ids + QStringList{*attempt.jobId}, receiver, done);
        else
            done(ids, attempt.jobId.error());
    });
}

} // namespace

CampaignStep CampaignStep::of(const QString &script, const Snapshot &snapshot)
{
    const QString plain = plainScript(script);
    const JobRequest request = dialectFor(plain, snapshot).inspect(plain).request;
    return {plain, tasksIn(request), request.array ? request.array->mostAtOnce : std::nullopt};
}

Result<QList<PlannedJob>> plannedJobsOf(const QList<CampaignStep> &steps, const Snapshot &snapshot)
{
    QList<PlannedJob> jobs;
    for (const CampaignStep &step : steps) {
        const Result<JobRequest> request = requestOf(step, dialectFor(step.script, snapshot));
        const QString which = Tr::tr("Step %1:").arg(jobs.size() + 1) + ' ';
        if (!request)
            return fail(request.error().kind, which + request.error().message);
        if (request->timeLimit && step.runtime > request->timeLimit)
            return fail(ErrorKind::BadInput,
                        which + Tr::tr("It takes longer than its time limit, so it would be killed."));
        jobs.append({*request, step.runtime, step.after ? QList<qsizetype>{*step.after} : QList<qsizetype>()});
    }
    return jobs;
}

void submitCampaign(ClusterSession &session, const QList<CampaignStep> &steps, QObject *receiver, const Done &done)
{
    // A fault in a later step must not leave the earlier ones queued.
    const QStringList standIns(steps.size(), "1");
    for (const CampaignStep &step : steps) {
        if (const Result<QString> script = scriptOf(step, standIns, session); !script) {
            done({}, script.error());
            return;
        }
    }
    submitNext(session, steps, {}, receiver, done);
}

} // namespace slipway
