#include "transport/Transport.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {
namespace {

tl::unexpected<Error> onlyCommands()
{
    return fail(ErrorKind::Refused, Tr::tr("This connection carries only commands."));
}

} // namespace

Result<RemoteTerminalPtr> Transport::openTerminal(const QByteArray & /*script*/, X11 /*x11*/)
{
    return onlyCommands();
}

Result<> Transport::forward(Descriptor /*socket*/, const QString & /*host*/,
                            int /*port*/) // NOLINT(performance-unnecessary-value-param)
{
    return onlyCommands();
}

Result<QByteArray> Transport::leaveScript(const QByteArray &script)
{
    // The terminal's session has a display, and a connection, of its own.
    const QByteArray writer = R"sh(file=$(mktemp /tmp/slipway-XXXXXXXXXX) || exit
{ echo 'rm -f "$0"'; (unset DISPLAY XAUTHORITY SSH_AUTH_SOCK SSH_CLIENT SSH_CONNECTION SSH_TTY; export -p)
echo 'export TERM=xterm-256color'; printf '%s\n' )sh" +
                              shellQuote(script) + R"sh(; } >"$file" && printf %s "$file")sh";
    return run(writer, std::chrono::minutes(1)).and_then([](const CommandOutput &output) -> Result<QByteArray> {
        static const QRegularExpression plainPath(R"(\A/tmp/slipway-\w+\z)");
        if (!QString::fromUtf8(output.out).contains(plainPath))
            return fail(ErrorKind::Refused,
                        Tr::tr("Cannot write in /tmp on the login node: %1").arg(output.complaint()));
        return output.out;
    });
}

} // namespace slipway
