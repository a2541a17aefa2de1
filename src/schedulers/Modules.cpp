#include "schedulers/Modules.h"

#include "core/ShellQuote.h"
#include "schedulers/Batch.h"

#include <QSet>

namespace slipway {
namespace {

constexpr auto findProgram = "modules=${LMOD_CMD:-${MODULES_CMD:-$(command -v modulecmd)}}\n";

/// Both tools write their lists to stderr, unless Lmod is told otherwise.
QByteArray listingPreamble()
{
    return terminalEnvironment() + "export LMOD_REDIRECT=no\n" + findProgram;
}

} // namespace

Query<ModuleList> modulesQuery()
{
    Batch batch;
    batch.require("available", R"sh("$modules" sh -t avail 2>&1 >/dev/null)sh");
    // Only spider lists the modules that appear once a compiler is loaded.
    batch.attempt("all", R"sh("${LMOD_CMD:-false}" sh --terse spider 2>&1 >/dev/null)sh");
    batch.attempt("defaults", R"sh("${LMOD_CMD:-false}" sh -t -d avail 2>&1 >/dev/null)sh");
    const auto read = [batch](const CommandOutput &output) -> Result<ModuleList> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        if (!sections.value("available").succeeded)
            return ModuleList();
        const QString available = sections.value("available").text;
        const QString marked = available.split('\n').filter(QRegularExpression("[(:]default[):]")).join('\n');
        ModuleList modules{readModuleNames(available + '\n' + sections.value("all").text), true,
                           readModuleNames(marked + '\n' + sections.value("defaults").text)};
        const QStringList direct = readModuleNames(available);
        const QSet<QString> isDirect(direct.begin(), direct.end());
        std::ranges::copy_if(modules.names, std::back_inserter(modules.nested),
                             [&isDirect](const QString &name) { return !isDirect.contains(name); });
        return modules;
    };
    return {listingPreamble() + "[ -n \"$modules\" ] || exit 1\n" + batch.script(), read};
}

Query<ModuleList> prerequisitesQuery(const ModuleList &modules, const QStringList &names)
{
    Batch batch;
    for (qsizetype index = 0; index < names.size(); ++index) {
        batch.attempt(QByteArray::number(index),
                      "\"$modules\" sh --terse spider " + shellQuote(names[index]) + " 2>&1 >/dev/null");
    }
    const auto read = [=](const CommandOutput &output) -> Result<ModuleList> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        const auto isModule = [&modules](const QString &word) { return modules.names.contains(word); };
        ModuleList completed = modules;
        for (qsizetype index = 0; index < names.size(); ++index) {
            QList<QStringList> &sets = completed.prerequisites[names[index]];
            for (const QString &line : sections.value(QByteArray::number(index)).text.split('\n')) {
                const QStringList set = line.simplified().split(' ');
                if (std::ranges::all_of(set, isModule) && !set.contains(names[index]))
                    sets.append(set);
            }
        }
        return completed;
    };
    return {listingPreamble() + batch.script(), read};
}

QByteArray terminalEnvironment()
{
    // Through a file, since what a start-up file leaves running would keep a pipe open.
    return R"sh(if [ "$from_login_shell" ] && SLIPWAY_EXPORTS=$(mktemp); then
    here=$PWD kept=$SLIPWAY_EXPORTS
    SLIPWAY_EXPORTS=$kept timeout -s KILL 10 "$SHELL" -ic \
        'exec /bin/sh -c '\''kept=$SLIPWAY_EXPORTS; unset SLIPWAY_EXPORTS; export -p >"$kept"'\' </dev/null >/dev/null 2>&1
    command eval "$(cat "$kept")" 2>/dev/null
    rm -f "$kept"; cd "$here"
fi
)sh";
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
            QByteArray(R"sh(env ${modules:+"BASH_FUNC_module%%=() { eval \"\$('$modules' bash \"\$@\")\"; }"} \
${MODULES_CMD:+"BASH_FUNC_ml%%=() { module ml \"\$@\"; }"} )sh")) +
           command + "\n}";
}

} // namespace slipway
