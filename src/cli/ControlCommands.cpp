// The commands that change jobs: submit, cancel, hold and release.

#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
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
            if (invocation.wantsJson())
                printJson(QJsonObject{{"id", id}});
            else
                writeOut(id.toUtf8() + '\n');
        });
}

} // namespace

Command submitCommand()
{
    return {.name = "submit",
            .syntax = "SOURCE SCRIPT",
            .summary = Tr::tr("Submit a job script, and print the job's id."),
            .minArguments = 1,
            .maxArguments = 1,
            .run = submit};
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
    return {.name = texts[action].first,
            .syntax = "SOURCE ID...",
            .summary = texts[action].second,
            .minArguments = 1,
            .maxArguments = Command::many,
            .run = run};
}

} // namespace slipway::cli
