// The commands push and pull.

#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Language.h"
#include "files/Project.h"
#include "files/WaitingJobs.h"

#include <QFileInfo>
#include <QLocale>

#include <future>

namespace slipway::cli {
namespace {

void print(const CopyProgress &progress, bool asJson)
{
    const qint64 bytes = progress.bytes - progress.resumedBytes;
    for (const QString &name : progress.keptFiles)
        tell(Tr::tr("%1 has changed only in the target, and is left as it is.").arg(name));
    if (asJson)
        printJson(QJsonObject{
            {"files", progress.files}, {"bytes", bytes}, {"kept", QJsonArray::fromStringList(progress.keptFiles)}});
    else
        say(Tr::tr("Copied %Ln file(s), %1.", nullptr, pluralCount(progress.files))
                .arg(QLocale().formattedDataSize(bytes, 1)));
}

/// What is in no conflict is copied.
Result<> copy(Copier &copier, RemoteFiles &files, const Invocation &invocation)
{
    Result<CopyProgress> progress = copier.step(files);
    const QStringList conflicts = progress ? progress->conflicts : QStringList();
    if (!conflicts.isEmpty())
        progress =
            copier.resolve(invocation.isSet("overwrite") ? Copier::Resolution::Replace : Copier::Resolution::Skip);
    const bool changesJobs = progress && !progress->waitingJobs.isEmpty();
    while (progress && !progress->isDone)
        progress = copier.step(files);
    if (!progress) {
        copier.abandon(files);
        if (changesJobs)
            progress.error().advice =
                Tr::tr("Nothing was copied. Wait for them to start, or add --change-waiting-jobs.");
        return fail(progress.error());
    }
    print(*progress, invocation.wantsJson());
    if (progress->skippedFiles == 0)
        return {};
    return fail(ErrorKind::Refused,
                Tr::tr("These may have changed on both sides, and were left as they are:") + '\n' +
                    conflicts.join('\n'),
                Tr::tr("--overwrite replaces them."));
}

Result<> sync(const Invocation &invocation, Direction direction)
{
    const bool isPush = direction == Direction::Up;
    const QStringList folders = invocation.arguments();
    if (folders.contains(QString()))
        return fail(ErrorKind::BadInput, Tr::tr("Name both folders."));
    if (isPush && !QFileInfo(folders.first()).isDir())
        return fail(ErrorKind::BadInput, Tr::tr("%1: %2").arg(folders.first(), Tr::tr("It is not a folder.")));
    return invocation.backend().and_then([&](const std::unique_ptr<ClusterBackend> &backend) {
        return backend->files().and_then([&](RemoteFiles *files) {
            const ProjectSync project{folders[isPush ? 0 : 1], folders[isPush ? 1 : 0], backend->kept(),
                                      invocation.isSet("overwrite")};
            if (!isPush)
                return copy(*project.pull(), *files, invocation);
            if (invocation.isSet("change-waiting-jobs"))
                return copy(*project.push({}), *files, invocation);
            // Asked beside the comparison, which saves three round trips.
            auto waiting = std::async(std::launch::async, waitingJobsIn, std::ref(*backend), project.remote);
            return copy(*project.push([&waiting] { return waiting.get(); }), *files, invocation);
        });
    });
}

QCommandLineOption overwriteOption()
{
    return {"overwrite", Tr::tr("Also replace the files that have changed in the target.")};
}

} // namespace

QList<Command> projectCommands()
{
    return {{.name = "push",
             .syntax = "SOURCE LOCAL REMOTE",
             .summary = Tr::tr("Send a folder's changes to the cluster."),
             .options = {overwriteOption(),
                         {"change-waiting-jobs", Tr::tr("Go on although jobs wait to start in that folder.")}},
             .run = [](const Invocation &invocation) { return sync(invocation, Direction::Up); }},
            {.name = "pull",
             .syntax = "SOURCE REMOTE LOCAL",
             .summary = Tr::tr("Fetch a folder's changes from the cluster."),
             .options = {overwriteOption()},
             .run = [](const Invocation &invocation) { return sync(invocation, Direction::Down); }}};
}

} // namespace slipway::cli
