// The commands that change jobs: submit, cancel, hold, release and update.

#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "script/ScriptFile.h"
#include "session/Submitter.h"

#include <QFileInfo>

#include <thread>

namespace slipway::cli {
namespace {

Result<QString> lookUp(Submitter &submitter, const Submitter::Attempt &attempt, Seconds gap)
{
    constexpr int tries = 4;
    tell(attempt.jobId.error().fullText());
    for (int left = tries; left > 0; --left) {
        const auto settled = submitter.settle({attempt.submission});
        for (const SubmissionResult &settlement : settled.value_or(QList<SubmissionResult>())) {
            tell(settlement.text());
            if (settlement.submission.tag == attempt.submission.tag && settlement.jobId)
                return *settlement.jobId;
        }
        if (left == 1 || (!settled && settled.error().kind == ErrorKind::LoginFailed))
            break;
        std::this_thread::sleep_for(gap);
    }
    return fail(ErrorKind::OutcomeUnknown, Tr::tr("The job has not been found yet, but it may still appear."),
                Tr::tr("Before you submit it again, run the jobs command, which goes on looking."));
}

Result<> submit(const Invocation &invocation)
{
    const Result<QByteArray> script = readScript(invocation.arguments().first());
    if (!script)
        return fail(script.error());
    const auto backend = invocation.backend();
    if (!backend)
        return fail(backend.error());
    const ClusterSource source = *invocation.source();
    Result<Submitter> submitter =
        Submitter::open(**backend, invocation.context().database(), source.key(), invocation.context().clock);
    if (!submitter)
        return fail(submitter.error());

    const Submitter::Attempt attempt =
        submitter->submit({*script, QFileInfo(invocation.arguments().first()).fileName()});
    const bool isUnknown = !attempt.jobId && attempt.jobId.error().kind == ErrorKind::OutcomeUnknown;
    return (isUnknown ? lookUp(*submitter, attempt, source.pace.floor) : attempt.jobId)
        .map([&invocation](const QString &id) {
            printAnswer(invocation.wantsJson(), {{"id", id}}, id.toUtf8() + '\n');
        });
}

Result<JobChange> changeIn(const Invocation &invocation)
{
    const auto text = [&invocation](const char *option) {
        return invocation.isSet(option) ? std::optional(invocation.value(option)) : std::nullopt;
    };
    JobChange change{.partition = text("partition"), .qos = text("qos")};
    if (text("time")) {
        change.timeLimit = parseDuration(*text("time"));
        if (change.timeLimit <= Seconds(0))
            return fail(ErrorKind::BadInput, Tr::tr("--time takes a time such as 90, 1:30:00 or 2-00:00:00."));
    }
    if (bool isNumber = false; text("throttle")) {
        change.maxConcurrent = text("throttle")->toInt(&isNumber);
        if (!isNumber || change.maxConcurrent < 0)
            return fail(ErrorKind::BadInput, Tr::tr("--throttle takes a number of tasks, or 0 for no limit."));
    }
    return change.check().map([&change] { return change; });
}

Result<> update(const Invocation &invocation)
{
    const QString id = invocation.arguments().first();
    return changeIn(invocation)
        .and_then([&](const JobChange &change) {
            return invocation.backend().and_then([&](const auto &backend) { return backend->update(id, change); });
        })
        .map([&] {
            if (invocation.wantsJson())
                printJson(QJsonObject{{"id", id}});
        });
}

Command controlCommand(JobAction action)
{
    const QMap<JobAction, std::pair<QString, QString>> texts{
        {JobAction::Cancel, {"cancel", Tr::tr("Cancel pending or running jobs.")}},
        {JobAction::Hold, {"hold", Tr::tr("Hold pending jobs.")}},
        {JobAction::Release, {"release", Tr::tr("Release held jobs.")}}};
    const auto run = [action](const Invocation &invocation) {
        return invocation.backend()
            .and_then([&](const auto &backend) { return backend->control(action, invocation.arguments()); })
            .map([&invocation] {
                if (invocation.wantsJson())
                    printJson(QJsonObject{{"ids", QJsonArray::fromStringList(invocation.arguments())}});
            });
    };
    return {.name = texts[action].first, .syntax = "SOURCE ID...", .summary = texts[action].second, .run = run};
}

} // namespace

QList<Command> controlCommands()
{
    return {{.name = "submit",
             .syntax = "SOURCE SCRIPT",
             .summary = Tr::tr("Submit a job script, and print the job's id."),
             .run = submit},
            controlCommand(JobAction::Cancel),
            controlCommand(JobAction::Hold),
            controlCommand(JobAction::Release),
            {.name = "update",
             .syntax = "SOURCE ID",
             .summary = Tr::tr("Change a queued job in place."),
             .options = {{"time", Tr::tr("Its time limit, written as for sbatch."), "TIME"},
                         {"partition", Tr::tr("Its partition or queue."), "NAME"},
                         {"qos", Tr::tr("Its QOS."), "NAME"},
                         {"throttle", Tr::tr("How many of an array's tasks may run at once, or 0 for all."), "N"}},
             .run = update}};
}

} // namespace slipway::cli
