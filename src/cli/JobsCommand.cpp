#include "cli/Command.h"
#include "cli/JobOutput.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "monitor/JobInsight.h"
#include "session/Keeping.h"
#include "session/OpenBackend.h"
#include "session/Submitter.h"

namespace slipway::cli {
namespace {

QStringList toRow(const Job &job)
{
    return {job.id,
            job.name,
            job.user,
            jobStateName(job.state),
            job.partition,
            cell(job.cpus),
            cell(job.gpus),
            cell(job.timeLimit, durationLiteral),
            job.hostList.isEmpty() ? job.reason : job.hostList};
}

/// Listing the jobs is where a user looks after a submission whose outcome was unknown.
void reportSettled(ClusterBackend &backend, const ClusterSource &source, const BackendContext &context)
{
    if (const Result<Database *> database = context.database()) {
        Submitter submitter(backend, *database, source.key(), context.clock);
        for (const SubmissionResult &settlement : submitter.settle().value_or(QList<SubmissionResult>()))
            tell(settlement.text());
    }
}

/// The user's own jobs say too little of a limit or of maintenance.
Result<SnapshotPtr> pollToExplain(ClusterBackend &backend, PollScope scope, bool explains)
{
    const auto needsMore = [](const Job &job) {
        return job.waitsForALimit() || job.waitReason == WaitReason::Maintenance ||
               job.waitReason == WaitReason::Reservation || job.waitReason == WaitReason::PartitionTimeLimit;
    };
    const Result<SnapshotPtr> snapshot = backend.poll(scope);
    const bool pollsAgain =
        snapshot && explains && scope == PollScope::OwnJobs && std::ranges::any_of((*snapshot)->jobs, needsMore);
    return pollsAgain ? backend.pollCluster() : snapshot;
}

void printAsJson(const QList<Job> &jobs, ClusterBackend &backend, const SnapshotPtr &snapshot)
{
    int looksLeft = 5; // Each costs the scheduler as much as a poll.
    QJsonArray objects;
    for (const Job &job : jobs) {
        const bool isUnclear = job.waitsForALimit() && job.user == snapshot->user && !explainLimit(job, *snapshot);
        const JobInsight insight =
            isUnclear && looksLeft-- > 0 ? inspectJob(backend, job, snapshot).value_or(JobInsight()) : JobInsight();
        const std::optional<Explanation> explanation = explain(job, *snapshot, insight);
        QJsonObject object = jobJson(job);
        object["explanation"] =
            toJson(explanation ? (explanation->cause + ' ' + explanation->advice).trimmed() : QString());
        objects.append(object);
    }
    printJson(objects);
}

Result<> run(const Invocation &invocation)
{
    const PollScope scope = invocation.isSet("all-users") ? PollScope::Cluster : PollScope::OwnJobs;
    const auto backend = invocation.backend(scope);
    if (!backend)
        return fail(backend.error());
    if ((*backend)->capabilities().takesJobs)
        reportSettled(**backend, *invocation.source(), invocation.context());
    return pollToExplain(**backend, scope, invocation.wantsJson()).map([&](const SnapshotPtr &snapshot) {
        KeptIndex index;
        if (const Result<bool> kept = keepListedJobs(**backend, *snapshot, index); !kept)
            tell(kept.error().message);
        std::ranges::for_each(snapshot->warnings, tell);
        if (!snapshot->accountingProblem.isEmpty())
            tell(snapshot->accountingProblem);
        QList<Job> jobs = snapshot->jobs;
        if (!invocation.isSet("all-users") && !snapshot->user.isEmpty())
            jobs.removeIf([&snapshot](const Job &job) { return job.user != snapshot->user; });
        std::ranges::stable_sort(jobs, {}, &Job::submitted);
        if (invocation.wantsJson()) {
            printAsJson(jobs, **backend, snapshot);
            return;
        }
        printList(false, jobs, jobJson, toRow,
                  {Tr::tr("ID"), Tr::tr("NAME"), Tr::tr("USER"), Tr::tr("STATE"), Tr::tr("PARTITION"), Tr::tr("CPUS"),
                   Tr::tr("GPUS"), Tr::tr("LIMIT"), Tr::tr("NODES OR REASON")});
    });
}

} // namespace

Command jobsCommand()
{
    return {.name = "jobs",
            .syntax = "SOURCE",
            .summary = Tr::tr("List your jobs, with those that finished recently."),
            .options = {{"all-users", Tr::tr("List other users' active jobs too.")}},
            .run = run};
}

} // namespace slipway::cli
