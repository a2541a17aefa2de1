#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Files.h"
#include "services/SourceProfiles.h"
#include "services/Submitter.h"
#include "services/check/Checker.h"
#include "services/convert/Conversion.h"

namespace slipway::cli {
namespace {

Result<> run(const Invocation &invocation)
{
    const std::optional<SchedulerKind> to = schedulerName.parse(invocation.value("to"));
    const std::optional<SchedulerKind> from = schedulerName.parse(invocation.value("read-as"));
    if (!to || (invocation.isSet("read-as") && !from))
        return fail(ErrorKind::BadInput,
                    Tr::tr("--%1 takes one of: %2.").arg(to ? "read-as" : "to", schedulerName.list()));
    const Result<Site> site = invocation.optionalSource().and_then(
        [](const std::optional<ClusterSource> &source) { return source ? siteOf(*source) : Site(); });
    return site.and_then([&](const Site &) { return readFile(invocation.arguments().first(), mostScriptBytes); })
        .and_then([&](const QByteArray &bytes) { return convertScript(scriptText(bytes), *to, *site, from); })
        .map([&](const Conversion &conversion) {
            if (invocation.wantsJson()) {
                printJson(QJsonObject{{"from", schedulerName(conversion.from)},
                                      {"to", schedulerName(conversion.to)},
                                      {"script", conversion.script},
                                      {"losses", QJsonArray::fromStringList(conversion.losses)}});
                return;
            }
            writeOut(conversion.script.toUtf8());
            for (const QString &loss : conversion.losses)
                tell(loss);
        });
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .syntax = "SCRIPT --to NAME",
            .summary = Tr::tr("Rewrite a job script for another scheduler."),
            .leastArguments = 1,
            .mostArguments = 1,
            .options = {{"to", Tr::tr("The scheduler to write for: %1.").arg(schedulerName.list()), "NAME"},
                        {"read-as", Tr::tr("The script's own scheduler, if its directives do not tell."), "NAME"}},
            .run = run};
}

} // namespace slipway::cli
