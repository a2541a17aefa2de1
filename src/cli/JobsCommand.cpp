#include "cli/Command.h"
#include "cli/JobOutput.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "core/Units.h"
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

Result<> run(const Invocation &invocation)
{
    const PollScope scope = invocation.isSet("all-users") ? PollScope::Cluster : PollScope::OwnJobs;
    const auto backend = invocation.backend(scope);
    if (!backend)
        return fail(backend.error());
    if ((*backend)->capabilities().takesJobs)
        reportSettled(**backend, *invocation.source(), invocation.context());
    return (*backend)->poll(scope).map([&invocation](const SnapshotPtr &snapshot) {
        std::ranges::for_each(snapshot->warnings, tell);
        if (!snapshot->accountingProblem.isEmpty())
            tell(snapshot->accountingProblem);
        QList<Job> jobs = snapshot->jobs;
        if (!invocation.isSet("all-users") && !snapshot->user.isEmpty())
            jobs.removeIf([&snapshot](const Job &job) { return job.user != snapshot->user; });
        std::ranges::stable_sort(jobs, {}, &Job::submitted);
        printList(invocation.wantsJson(), jobs, jobJson, toRow,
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
