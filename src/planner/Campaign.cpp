#include "planner/Campaign.h"

#include "core/ArrayIndices.h"
#include "planner/JobVariants.h"
#include "script/ScriptFile.h"

namespace slipway {
namespace {

struct Submission
{
    QList<CampaignStep> steps;
    QObject *receiver = nullptr;
    CampaignCallback done;
    CampaignCallback unconfirmed;
    ClusterSession::Activity activity;
};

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
            request.array->maxConcurrent = step.maxConcurrent;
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
        const auto kind = dialect.traits().dependsOnSuccess ? Dependency::Kind::AfterOk : Dependency::Kind::AfterAny;
        if (step.after)
            request.dependencies.append({kind, JobId(earlierIds[*step.after]).withoutCluster()});
        return dialect.edit(step.script, request);
    });
}

/// A job's number means nothing on another cluster.
bool followsStepElsewhere(const CampaignStep &step, const QList<CampaignStep> &steps, const ClusterSession &session)
{
    const auto clustersOf = [&session](const CampaignStep &of) {
        return session.capabilities().dialectFor(of.script).inspect(of.script).clusters;
    };
    return step.after && (clustersOf(step) != clustersOf(steps[*step.after]) || clustersOf(step).size() > 1);
}

void submitNext(ClusterSession &session, const Submission &submission, const QStringList &ids)
{
    if (ids.size() == submission.steps.size()) {
        submission.done(ids, {});
        return;
    }
    const Result<QString> script = scriptOf(submission.steps[ids.size()], ids, session);
    if (!script) {
        submission.done(ids, script.error());
        return;
    }
    const auto goOn = [submission, ids, &session](const Result<QString> &jobId) {
        if (jobId)
            submitNext(session, submission, ids + QStringList{*jobId});
        else
            submission.done(ids, jobId.error());
    };
    session.submit({script->toUtf8()}, submission.receiver, goOn,
                   [tell = submission.unconfirmed, ids](const Error &error) { tell(ids, error); });
}

} // namespace

CampaignStep CampaignStep::of(const QString &script, const Snapshot &snapshot)
{
    const QString plain = plainScript(script);
    const JobRequest request = dialectFor(plain, snapshot).inspect(plain).request;
    return {plain, tasksIn(request), request.array ? request.array->maxConcurrent : std::nullopt};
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

void submitCampaign(ClusterSession &session, const QList<CampaignStep> &steps, QObject *receiver,
                    const CampaignCallback &done, const CampaignCallback &unconfirmed)
{
    // A fault in a later step must not leave the earlier ones queued.
    const QStringList standIns(steps.size(), "1");
    for (const CampaignStep &step : steps) {
        if (const Result<QString> script = scriptOf(step, standIns, session); !script) {
            done({}, script.error());
            return;
        }
        if (followsStepElsewhere(step, steps, session)) {
            done({}, Error{ErrorKind::BadInput, Tr::tr("A step can wait only for one that names the same cluster.")});
            return;
        }
    }
    submitNext(session,
               {steps, receiver, done, unconfirmed, session.beginActivity(Tr::tr("A campaign is being submitted."))},
               {});
}

} // namespace slipway
