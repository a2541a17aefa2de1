#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"

namespace slipway::cli {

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
