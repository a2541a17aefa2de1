#include "schedulers/Modules.h"

namespace slipway {
namespace {

constexpr auto findProgram = "modules=${LMOD_CMD:-${MODULES_CMD:-$(command -v modulecmd)}}\n";

} // namespace

Query<ModuleList> modulesQuery()
{
    // Only spider lists the modules that appear once a compiler is loaded. Both write their lists to stderr.
    return {findProgram + QByteArray("[ -n \"$modules\" ] || exit 1\n"
                                     "[ -n \"$LMOD_CMD\" ] && \"$modules\" sh --terse spider 2>&1 >/dev/null\n"
                                     "\"$modules\" sh -t avail 2>&1 >/dev/null"),
            [](const CommandOutput &output) -> Result<ModuleList> {
                if (output.status != 0)
                    return ModuleList();
                return ModuleList{readModuleNames(QString::fromUtf8(output.out)), true};
            }};
}

QStringList readModuleNames(const QString &terse)
{
    // A name, then perhaps "(default)", "(@alias)", "<H>" or "{variant=a,b}". Not a folder's "/path:" or a bare "gcc/".
    static const QRegularExpression entry(R"(^([^\s#(<{]*[^\s(<{/:])(?: *(?:\(.*\)|<.*>|\{.*\}))* *\r?$)",
                                          QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch &match : entry.globalMatch(terse))
        names.append(match.captured(1));
    names.sort(Qt::CaseInsensitive);
    names.removeDuplicates();
    return names;
}

QByteArray moduleFunctionDefinition()
{
    return findProgram +
           QByteArray(
               R"sh([ -z "$modules" ] || type module >/dev/null 2>&1 || module() { eval "$("$modules" bash "$@")"; })sh");
}

QByteArray withModuleFunction(const QByteArray &command)
{
    return "{\n" +
           (findProgram +
            QByteArray(R"sh(env ${modules:+"BASH_FUNC_module%%=() { eval \"\$('$modules' bash \"\$@\")\"; }"} )sh")) +
           command + "\n}";
}

} // namespace slipway
