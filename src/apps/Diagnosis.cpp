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
        {R"(([^\s:]+): command not found)", Tr::tr("The node has no command %1."),
         Tr::tr("Load the module that provides it, or give its full path.")},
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

} // namespace slipway
