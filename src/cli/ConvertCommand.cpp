#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Files.h"
#include "schedulers/Registry.h"
#include "script/Conversion.h"
#include "script/ScriptFile.h"
#include "session/SourceProfiles.h"

namespace slipway::cli {
namespace {

Result<> run(const Invocation &invocation)
{
    for (const QString option : {"to", "read-as"}) {
        if ((option == "to" || invocation.isSet(option)) &&
            !schedulerIds().contains(invocation.value(option).toLower()))
            return fail(ErrorKind::BadInput, Tr::tr("--%1 takes one of: %2.").arg(option, schedulerIds().join(", ")));
    }
    const QString to = invocation.value("to").toLower();
    const QString from = invocation.value("read-as").toLower();
    const Result<Site> site = invocation.optionalSource().and_then(
        [](const std::optional<ClusterSource> &source) { return source ? siteOf(*source) : Site(); });
    return site.and_then([&](const Site &) { return readFile(invocation.arguments().first(), maxScriptBytes); })
        .and_then([&](const QByteArray &bytes) { return convertScript(scriptText(bytes), to, *site, from); })
        .map([&](const Conversion &conversion) {
            if (invocation.wantsJson()) {
                printJson(QJsonObject{{"from", conversion.from},
                                      {"to", conversion.to},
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
            .options = {{"to", Tr::tr("The scheduler to write for: %1.").arg(schedulerIds().join(", ")), "NAME"},
                        {"read-as", Tr::tr("The script's own scheduler, if its directives do not tell."), "NAME"}},
            .run = run};
}

} // namespace slipway::cli
