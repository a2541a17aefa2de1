#include "check/Checks.h"
#include "core/Tr.h"

namespace slipway {
namespace {

/// A construct of one shell that the other does not have.
struct Idiom
{
    QRegularExpression sign; ///< Looked for outside quotes.
    const char *name;
    QRegularExpression whole;          ///< A line that can be rewritten,
    const char *translation = nullptr; ///< and what it becomes.
};

const QList<Idiom> &idiomsOf(Shell shell)
{
    using Re = QRegularExpression;
    static const QString word = R"re(((?:"[^"]*"|'[^']*'|`[^`]*`|[^\s"'`;()])*))re";
    static const QString end = R"((\s*(?:#.*)?)\z)";
    static const QList<Idiom> bash{
        {Re(R"(\A\s*export\s)"), "export", Re(R"(\A(\s*)export\s+(\w+)=)" + word + end), R"(\1setenv \2 \3\4)"},
        {Re(R"(\$\()"), "$( )", Re(R"(\$\(([^()`]*)\))"), R"(`\1`)"},
        {Re(R"(\A\s*[A-Za-z_]\w*=)"), "NAME=value", Re(R"(\A(\s*)(\w+)=)" + word + end), R"(\1set \2 = \3\4)"},
        {Re(R"(\s2>|\s&>)"), "2>", Re(R"(\s(>>?)\s*(\S+)\s+2>&1)"), R"( \1& \2)"},
        {Re(R"(\A\s*((if|elif|while)\s+\[|for\s+\w+\s+in\s))"), "if [ ] / for ... in"},
        {Re(R"(\$\{\w+(:[-=+]|[%#/]))"), "${NAME:-value}"},
        {Re(R"(\A\s*(set\s+-[eux]|ulimit\s|trap\s))"), "set -e / ulimit / trap"},
        {Re(R"(\A\s*(source|\.)\s+\S*/activate\s*\z)"), "activate", Re(R"((?:source|\.)\s+(\S*/activate))"),
         R"(source \1.csh)"}};
    static const QList<Idiom> tcsh{
        {Re(R"(\A\s*setenv\s)"), "setenv", Re(R"(\A(\s*)setenv\s+(\w+)\s+)" + word + end), R"(\1export \2=\3\4)"},
        {Re(R"(\A\s*set\s+[A-Za-z_]\w*\s*=)"), "set NAME = value", Re(R"(\A(\s*)set\s+(\w+)\s*=\s*)" + word + end),
         R"(\1\2=\3\4)"},
        {Re(R"(\A\s*(foreach\s|endif\b))"), "foreach / endif"},
        {Re(R"(\A\s*source\s+\S*/activate\.csh)"), "activate.csh", Re(R"(/activate\.csh)"), "/activate"}};
    return shell == Shell::Bash ? bash : tcsh;
}

} // namespace

void checkShellSyntax(Check &check, Shell shell)
{
    if (const std::optional<int> line = lineOfOpenQuote(check.script))
        check.reportAt(Severity::Warning, *line,
                       Tr::tr("A quote on this line is never closed, so the job stops here."));
    const Shell other = shell == Shell::Bash ? Shell::Tcsh : Shell::Bash;
    for (const Check::Command &line : std::as_const(check.commands)) {
        if (line.code.contains("detectCores(")) {
            check.reportAt(Severity::Warning, line.number,
                           Tr::tr("detectCores() counts all the node's cores, not those that the job was given."));
        }
        const QList<Idiom> &idioms = idiomsOf(other);
        const auto idiom =
            std::ranges::find_if(idioms, [&line](const Idiom &known) { return line.code.contains(known.sign); });
        if (idiom == idioms.end())
            continue;

        const QString text = line.text.toString();
        const QString firstLine = check.script.section('\n', 0, 0);
        const QString keptLine = firstLine.startsWith("#!") ? QString() : '\n' + firstLine;
        const Fix fix = idiom->translation && text.contains(idiom->whole)
                            ? replacingLine(Tr::tr("Rewrite it for %1").arg(shellName(shell)), line.number,
                                            QString(text).replace(idiom->whole, idiom->translation))
                            : replacingLine(Tr::tr("Run the script with %1").arg(shellName(other)), 1,
                                            "#!" + check.checker.site().interpreter(other) + keptLine);
        // bash takes `set a = b` without complaint, and some sites give it a setenv.
        check.reportAt(shell == Shell::Tcsh ? Severity::Error : Severity::Warning, line.number,
                       Tr::tr("This is %1 syntax (%2), but the first line says that %3 runs the script.")
                           .arg(shellName(other), idiom->name, shellName(shell)),
                       fix);
    }
}

} // namespace slipway
