#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"

namespace slipway::cli {

Command controlCommand(JobAction action)
{
    const QMap<JobAction, std::pair<QString, QString>> texts{
        {JobAction::Cancel, {"cancel", Tr::tr("End jobs, whether they wait or run.")}},
        {JobAction::Hold, {"hold", Tr::tr("Keep waiting jobs from starting.")}},
        {JobAction::Release, {"release", Tr::tr("Let held jobs start.")}}};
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
            .leastArguments = 1,
            .mostArguments = Command::many,
            .run = run};
}

} // namespace slipway::cli
