#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "core/Units.h"

namespace slipway::cli {
namespace {

Result<> run(const Invocation &invocation)
{
    const std::optional<Seconds> duration = parseDuration(invocation.arguments().first());
    if (!duration)
        return fail(ErrorKind::BadInput, Tr::tr("Write the time as minutes, hours:minutes:seconds or days-hours."));
    return invocation.backend()
        .and_then([&](const auto &backend) {
            return backend->steer(steering::Advance{*duration}).and_then([&backend] { return backend->pollCluster(); });
        })
        .map([&invocation](const SnapshotPtr &snapshot) {
            if (invocation.wantsJson())
                printJson(QJsonObject{{"time", toEpoch(snapshot->time)}});
            else
                writeOut(toLocalDateTime(snapshot->time).toString(Qt::ISODate).toUtf8() + '\n');
        });
}

} // namespace

Command advanceCommand()
{
    return {.name = "advance",
            .syntax = "SOURCE TIME",
            .summary = Tr::tr("Move a simulated cluster's clock forward."),
            .minArguments = 1,
            .maxArguments = 1,
            .run = run};
}

} // namespace slipway::cli
