#include "check/Checks.h"
#include "core/Spelling.h"
#include "core/Tr.h"

namespace slipway {
namespace {

void checkInterpreter(Check &check)
{
    static const QStringList shells{"bash", "tcsh", "sh", "csh", "zsh", "ksh", "dash", "ash", "rbash"};
    const QString line = check.script.section('\n', 0, 0);
    const QString path = line.sliced(2).simplified().section(' ', 0, 0);
    const QString name = path.section('/', -1);
    const auto changingTo = [&](const QString &meant) {
        return replacingLine(Tr::tr("Use %1").arg(meant), 1,
                             QString(line).replace(line.indexOf(path), path.size(), meant));
    };
    if (shells.contains(name) && !path.startsWith('/')) {
        check.reportAt(Severity::Error, 1, Tr::tr("The shell's path must start with a slash."),
                       changingTo(path == name ? "/bin/" + name : '/' + path));
    } else if (const QString meant = closestSpelling(name, shells); !meant.isEmpty() && meant != name) {
        check.reportAt(Severity::Warning, 1, Tr::tr("%1 looks like a typo for %2.").arg(name, meant),
                       changingTo(path.chopped(name.size()) + meant));
    }
}

} // namespace

void checkFileForm(const QString &original, Check &check)
{
    // A fix is given the plain script, so these two have nothing left to do.
    const auto plain = [](const QString &script) { return script; };
    if (original.startsWith(QChar(0xfeff))) {
        check.reportAt(Severity::Error, 1,
                       Tr::tr("The file starts with a byte-order mark, so the scheduler does not see its #! line."),
                       Fix{Tr::tr("Remove it"), plain});
    }
    const qsizetype lineEnd = original.indexOf(original.contains('\n') ? "\r\n" : "\r");
    if (lineEnd >= 0) {
        check.reportAt(Severity::Error, lineAt(original, lineEnd),
                       Tr::tr("The file has DOS line ends (CR), which the cluster refuses."),
                       Fix{Tr::tr("Convert them"), plain});
    }
    if (const qsizetype nul = check.script.indexOf(QChar(0)); nul >= 0) {
        check.reportAt(
            Severity::Error, lineAt(check.script, nul),
            Tr::tr("The file holds NUL bytes. If an editor saved it as UTF-16 or \"Unicode\", save it as UTF-8."));
        check.findings.remove(0, check.findings.size() - 1);
        return;
    }
    if (const qsizetype damaged = check.script.indexOf(QChar::ReplacementCharacter); damaged >= 0) {
        check.reportAt(
            Severity::Note, lineAt(check.script, damaged),
            Tr::tr("This line is not UTF-8. It is sent as it is, but editing the script here would replace the "
                   "characters marked %1.")
                .arg(QChar(QChar::ReplacementCharacter)));
    }

    if (check.script.startsWith("#!")) {
        checkInterpreter(check);
        return;
    }
    if (lineOfPython(check))
        return;
    const bool isNeeded = check.checker.dialect().traits().needsShebang;
    const auto shebang =
        std::ranges::find_if(check.lines, [](const ScriptLine &line) { return line.text.trimmed().startsWith(u"#!"); });
    if (shebang == check.lines.end()) {
        const QString line = "#!" + check.checker.site().interpreter(Shell::Bash);
        check.reportAt(
            isNeeded ? Severity::Error : Severity::Note, 1,
            (isNeeded ? Tr::tr("The first line must name the script's shell, such as %1.")
                      : Tr::tr("Without a first line such as %1, the script runs in your login shell or the queue's."))
                .arg(line),
            Fix{Tr::tr("Add it"), [line](const QString &script) { return line + '\n' + script; }});
        return;
    }
    check.reportAt(isNeeded ? Severity::Error : Severity::Note, 1,
                   Tr::tr("The #! line must be the very first thing in the file."),
                   Fix{Tr::tr("Move it up"),
                       [number = shebang->number, line = shebang->text.trimmed().toString()](const QString &script) {
                           return line + '\n' + removingLine({}, number).apply(script);
                       }});
}

} // namespace slipway
