#include "apps/Diagnosis.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {

bool needsUnpacking(const QString &output)
{
    static const QRegularExpression mountFailure(R"(FATAL:.*(fuse|FUSE|loop device))");
    return output.contains(mountFailure);
}

std::optional<Error> diagnoseApp(const QString &output)
{
    const QString staff = Tr::tr("Only the cluster's staff can change that.");
    if (needsUnpacking(output))
        return Error{ErrorKind::Refused, Tr::tr("The image cannot be mounted, since you have no access to FUSE there."),
                     Tr::tr("It can be unpacked instead, which is slower and needs room in the node's /tmp.")};
    static const QRegularExpression unprotected(R"(Slipway cannot protect this program: ([^\r\n]*))");
    if (const QRegularExpressionMatch match = unprotected.match(output); match.hasMatch())
        return Error{ErrorKind::NeedsConsent,
                     Tr::tr("The program was not started, or was stopped, because other users could reach it."),
                     Tr::tr("The node says: %1").arg(match.captured(1))};

    const QList<std::tuple<const char *, QString, QString>> known{
        {R"(There is no (xauth)\.)", Tr::tr("The login node has no %1, so it cannot forward a display."), staff},
        {R"((DISPLAY) is not set\.)", Tr::tr("The login node refused to forward the display, so %1 is not set there."),
         Tr::tr("Its sshd may have X11Forwarding off, or your home folder may be too full for .Xauthority.")},
        {R"((X11) forwarding not available|unrecognized option '--(x11)')",
         Tr::tr("The display reaches the login node, but Slurm is set up without %1."), staff},
        {R"((Could not retrieve magic cookie)\.)", Tr::tr("Slurm cannot pass the display on: %1."),
         Tr::tr("Check that your home folder has room for .Xauthority.")},
        {R"((?i)((?:can't|cannot|unable to) open display))",
         Tr::tr("The program on the node could not reach the display: %1."),
         Tr::tr("\"Check my set-up\" tries each link.")},
        {R"((setenv): (?:command )?not found)", Tr::tr("The command runs in bash, which has no %1."),
         Tr::tr("Write export NAME=value.")},
        {R"(There is no Jupyter in ([^\r\n]*)\.)", Tr::tr("There is no Jupyter in %1."),
         Tr::tr("Give the folder of an environment in which it is installed.")},
        {R"(There is no (VNC) server or Xpra\.)", Tr::tr("The node has no %1 server or Xpra."),
         Tr::tr("Run it in an image that has one, or use a plain X11 window.")},
        {R"(cd: ([^\r\n]*): No such file)", Tr::tr("The node has no folder %1."), {}},
        {R"((\w+): parameter (?:null or )?not set)", Tr::tr("The job has no variable $%1."),
         Tr::tr("For a dollar sign itself, write \\$.")},
        {R"(mount source ([^\r\n]*) doesn't exist)", Tr::tr("The folder to bind, %1, does not exist on the node."), {}},
        {R"(could not open image ([^\r\n:]*):)", Tr::tr("The node cannot open the image %1."), {}},
        {R"(unknown (?:shorthand )?flag: (\S+))", Tr::tr("The container's runtime has no option %1."), {}},
        {R"re(Unable to locate a modulefile for '([^']*)'|module\(s\) are unknown: "([^"]*)")re",
         Tr::tr("The node has no module %1."),
         {}},
        {R"((ssh: [^\r\n]*|\S*: Permission denied \([^\r\n]*|Host key verification failed|Access denied[^\r\n]*))",
         Tr::tr("The login node cannot reach the job's node: %1"),
         Tr::tr("With this scheduler, only ssh leads into a job that is already running.")},
        {R"(([^\s:]+): (?:command )?not found(?!,)|(?:env|bash|line \d+): \W*?([\w/.~-]+)\W*: No such file)",
         Tr::tr("The node has no command %1."), Tr::tr("Load the module that provides it, or give its full path.")},
        {R"(srun: error: (Unable to allocate[^\r\n]*)|qsub: (?!waiting|job )([^\r\n]*)|(Unable to run job[^\r\n]*))",
         Tr::tr("The scheduler refused: %1"),
         {}},
    };
    for (const auto &[pattern, message, advice] : known) {
        if (const QRegularExpressionMatch match = QRegularExpression(pattern).match(output); match.hasMatch())
            return Error{ErrorKind::Refused, message.arg(match.captured(match.lastCapturedIndex())), advice};
    }
    // What programs say when the display keeps an extension or a window from them.
    static const QRegularExpression restricted(
        R"(Bad(Access|Atom|Window|Drawable)|X Window System error|extension "?[\w-]+"? (is )?(missing|not)|(?i:no|not find|missing) .*GLX)");
    if (output.contains(restricted))
        return Error{ErrorKind::NeedsConsent, Tr::tr("The display refused a request from the program.")};
    return {};
}

Error diagnoseFailure(const QString &output, const QString &outcome)
{
    static const QRegularExpression escapes(R"(\x1b\[[0-9;?]*[A-Za-z])");
    static const QRegularExpression notTheProgram(
        R"(\A\s*(\z|\[(Ended|Job) |srun: (error: \S+: task|job)|qsub: |INFO:))");
    QStringList lines = QString(output).remove(escapes).remove('\r').split('\n');
    lines.removeIf([](const QString &line) { return line.contains(notTheProgram); });
    return diagnoseApp(output).value_or(
        Error{ErrorKind::Refused, outcome,
              lines.isEmpty() ? QString() : Tr::tr("Its last line was: %1").arg(lines.last().trimmed())});
}

QString remarkOn(const QString &output)
{
    static const QRegularExpression background(R"(\[([^\r\n\]]+) went to the background\])");
    if (const QRegularExpressionMatch match = background.match(output); match.hasMatch())
        return Tr::tr("%1 went to the background. The job goes on until it ends.").arg(match.captured(1));
    if (output.contains("[This shell ends with the connection]"))
        return Tr::tr("This shell ends with the connection. To last, it needs Perl on the login node and room in your "
                      "home folder.");
    return {};
}

} // namespace slipway
