#include "check/Checks.h"
#include "core/Tr.h"

namespace slipway {
namespace {

using Command = Check::Command;

/// A pattern for a command's name, where the shell would take it for one.
QRegularExpression command(const QString &pattern)
{
    return QRegularExpression(R"((?:\A|[;&|(])\s*(?:(?:time|exec|do|then|else|\w+=\S*)\s+)*+)" + pattern);
}

const Command *findCommand(const Check &check, const QRegularExpression &pattern)
{
    const auto found =
        std::ranges::find_if(check.commands, [&](const Command &each) { return each.code.contains(pattern); });
    return found == check.commands.end() ? nullptr : &*found;
}

void checkAdministration(Check &check)
{
    static const QRegularExpression installs =
        command(R"((?:sudo\s+)?(?:apt|apt-get|yum|dnf)\s+(?:-\S+\s+)*(?:install|update|upgrade)\b)");
    static const QRegularExpression sudo = command(R"(sudo\s)");
    if (const Command *line = findCommand(check, installs))
        check.reportAt(
            Severity::Warning, line->number,
            Tr::tr("Only the cluster's staff can install system packages. Use a module, conda or a container."));
    else if (const Command *other = findCommand(check, sudo))
        check.reportAt(Severity::Note, other->number, Tr::tr("Few clusters let their users run sudo."));
}

void checkOwnComputer(Check &check)
{
    static const QRegularExpression drive(R"((?<![^\s="'])[A-Z]:(?:\\[A-Z]\w|/Users/))");
    for (const Command &line : std::as_const(check.commands)) {
        if (line.text.contains(u':') && line.text.toString().contains(drive))
            check.reportAt(
                Severity::Warning, line.number,
                Tr::tr("This is a path on a Windows computer. The job sees only the cluster's files, so copy "
                       "yours there first."));
    }
}

/// conda activate is a shell function, which a script does not inherit.
void checkConda(Check &check)
{
    static const QRegularExpression activates = command(R"(conda\s+activate\b)");
    static const QRegularExpression mayDefineIt = command(R"((?:source|\.|eval|module|ml|use|spack)\s)");
    static const QRegularExpression readsStartUpFiles(R"(\s-\w*[li]|--login|csh|zsh)");
    const Command *line = findCommand(check, activates);
    const Command *definition = line ? findCommand(check, mayDefineIt) : nullptr;
    if (!line || (definition && definition <= line) || check.request().interpreter.contains(readsStartUpFiles))
        return;
    // A site's modules may export the function, and qsub may run the script in the login shell.
    check.reportAt(
        check.checker.dialect().traits().needsShebang ? Severity::Warning : Severity::Note, line->number,
        Tr::tr("conda activate fails in a script that has not set conda up. Load conda's module first, or its "
               "shell hook."),
        replacingLine(Tr::tr("Add the hook"), line->number,
                      "eval \"$(conda shell.bash hook)\"\n" + line->text.toString()));
}

void checkContainerGpus(Check &check)
{
    static const QRegularExpression runs(R"(\b(?:singularity|apptainer)\s+(?:exec|run)\b)");
    // A variable among the options may hold the flag, and a job that builds an image only tries it.
    static const QRegularExpression mayPassGpus(
        R"((?:singularity|apptainer) build|--(?:nv|rocm)|_(?:NV|ROCM)\b|\b(?:exec|run)\s+(?:\\\s+)?"?\$\{?\w*(?i:opt|arg|flag|gpu|nv))");
    const Command *line = check.request().totalGpus() > 0 ? findCommand(check, runs) : nullptr;
    if (line && !check.script.contains(mayPassGpus))
        check.reportAt(
            Severity::Note, line->number,
            Tr::tr("Without --nv, the container cannot use NVIDIA GPUs, unless the site passes them on by default."),
            Fix{Tr::tr("Add --nv"), [](QString script) {
                    return script.replace(QRegularExpression('(' + runs.pattern() + ')'), R"(\1 --nv)");
                }});
}

/// Any other program might reach the other nodes by itself.
void checkIdleNodes(Check &check)
{
    static const QRegularExpression interpreter = command(R"((?:python[\d.]*|Rscript)\s)");
    static const QRegularExpression plain(
        R"(\A\s*(?:\w+=\S*\s*\z|(?:time\s+)?(?:python[\d.]*|Rscript|module|ml|source|\.|conda|eval|cd|echo|export|setenv|set|date|pwd|hostname|mkdir|cp|mv|rm)(?:\s|\z)))");
    static const QRegularExpression mayReachThem(
        R"((?i)srun|mpi|ssh|node|host|launch|distrib|parallel|torchrun|\bray\b|dask|scoop|deepspeed|NTASKS)");
    const int nodes = check.request().minNodes();
    const Command *line = nodes > 1 ? findCommand(check, interpreter) : nullptr;
    if (line && !check.reading.request.commands.contains(mayReachThem) &&
        std::ranges::all_of(check.commands, [](const Command &each) { return each.code.contains(plain); }))
        check.reportAt(
            Severity::Warning, line->number,
            Tr::tr("This runs on one node. Unless the program starts work on the others itself, %1 of the job's "
                   "%2 nodes stay idle.")
                .arg(nodes - 1)
                .arg(nodes));
}

void checkArrayIndex(Check &check)
{
    const QString variable = check.checker.dialect().taskIndexVariable();
    if (check.request().array && !check.commands.isEmpty() && !check.script.contains(variable))
        check.report(Severity::Note, RequestField::Array,
                     Tr::tr("No command uses $%1. Unless the program reads it itself, every task of the array "
                            "does the same work.")
                         .arg(variable));
}

} // namespace

std::optional<int> lineOfPython(const Check &check)
{
    static const QRegularExpression python(
        R"(\A(?:from [\w.]+ import \S|import [\w.]+(?: as \w+|(?:, *[\w.]+)*)\s*\z|def \w+\(.*\):|print\(.*\)\s*\z))");
    for (const ScriptLine &line : check.lines) {
        if (QStringView(u"fidp").contains(line.text.front()) && line.text.toString().contains(python))
            return line.number;
    }
    return {};
}

void checkCommands(Check &check)
{
    if (const std::optional<int> line = lineOfPython(check)) {
        check.reportAt(Severity::Error, *line,
                       Tr::tr("This is Python, but a shell runs a job script. Save the program in a file of "
                              "its own, and run that here, as in: python main.py"));
        return;
    }
    checkAdministration(check);
    checkOwnComputer(check);
    checkConda(check);
    checkContainerGpus(check);
    checkIdleNodes(check);
    checkArrayIndex(check);
}

} // namespace slipway
