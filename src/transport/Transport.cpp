#include "transport/Transport.h"

#include "core/Cancellation.h"
#include "core/Log.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace slipway {
namespace {

tl::unexpected<Error> onlyCommands()
{
    return fail(ErrorKind::Refused, Tr::tr("This connection carries only commands."));
}

} // namespace

Result<CommandOutput> Transport::run(const Call &call)
{
    QElapsedTimer timer;
    timer.start();
    Result<CommandOutput> output = execute(call);
    if (output && call.isQuery)
        output->err.replace('\0', "");
    if (transportLog().isInfoEnabled()) {
        // An error may quote a directive, such as one that exports a key.
        static const QRegularExpression value(R"((?<==)\S+)");
        QString said = output ? QString::fromUtf8(output->err).trimmed() : output.error().message;
        qCInfo(transportLog).noquote().nospace()
            << (output ? "Status " + QString::number(output->status) : "No answer") << " after " << timer.elapsed()
            << " ms:\n"
            << QString::fromUtf8(call.shownAs.isEmpty() ? call.script : call.shownAs).trimmed()
            << (said.isEmpty() ? "" : "\nError: ") << (call.isQuery ? said : said.replace(value, "..."));
    }
    return output;
}

Result<CommandOutput> Transport::query(Call call)
{
    call.shownAs = call.shownAs.isEmpty() ? call.script : call.shownAs;
    // sshd leaves a command running when its channel is closed, and counts it against MaxSessions until it ends.
    // So it ends itself when its errors or its output lose their reader; the system's ssh closes only the output.
    call.script = R"sh((trap '' PIPE; while sleep 1 2>/dev/null 3>&-; do
printf '\0' >&2 && (trap - PIPE; timeout 0.1 tail -f /dev/null >&3 2>/dev/null; [ $? != 141 ]) || { kill -HUP 0; exit; }
done) 3>&1 >/dev/null &
(
)sh" + call.script +
                  "\n)\nstatus=$?; kill $! 2>/dev/null; exit $status";
    call.isQuery = true;
    call.stop = CancellationScope::current();
    return run(call).map_error([&call](Error error) {
        if (call.stop.stop_requested())
            return Error{ErrorKind::Cancelled, Tr::tr("Cancelled.")};
        error.kind = error.kind == ErrorKind::OutcomeUnknown ? ErrorKind::Unreachable : error.kind;
        return error;
    });
}

Result<RemoteTerminalPtr> Transport::openTerminal(const QByteArray & /*script*/, X11 /*x11*/)
{
    return onlyCommands();
}

Result<> Transport::forward(ByteStream /*socket*/, const QString & /*host*/,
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
    return run({.script = writer, .shownAs = "(a terminal's script, withheld)"})
        .and_then([](const CommandOutput &output) -> Result<QByteArray> {
            static const QRegularExpression plainPath(R"(\A/tmp/slipway-\w+\z)");
            if (!QString::fromUtf8(output.out).contains(plainPath))
                return fail(ErrorKind::Refused,
                            Tr::tr("Cannot write in /tmp on the login node: %1").arg(output.complaint()));
            return output.out;
        });
}

} // namespace slipway
