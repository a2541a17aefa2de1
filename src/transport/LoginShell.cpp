#include "transport/LoginShell.h"

#include "core/ShellQuote.h"
#include "core/Token.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {
namespace {

/// Blank lines for a start-up file that reads from the terminal.
constexpr auto padding = "\n\n\n";

/// Reads a size and then a script of that size, and no further: `sh -s` would swallow the start of what follows.
constexpr auto countedReader =
    R"sh(/bin/sh -c 'n=; until [ "$n" ]; do read n || exit; done; eval "$(dd bs=$n count=1 iflag=fullblock status=none)"')sh";

/// A shell reads ahead, so these blank lines follow the command that puts another program in its place.
QByteArray readAhead()
{
    return QByteArray().fill('\n', 16 << 10);
}

/// For a shell that takes commands only from its input.
LoginShell::Exec throughInput(const LoginShell::Exec &exec)
{
    return [&exec](const QByteArray &command, const Streams &streams) {
        const QByteArray start = padding + ("exec /bin/sh -c " + shellQuote(command)) + readAhead();
        return exec("exec /bin/sh", {Streams::of(start, streams.input), streams.output});
    };
}

bool belongsToSession(const QByteArray &name)
{
    static const QByteArrayList names{"_", "PWD", "OLDPWD", "SHLVL", "DISPLAY", "XAUTHORITY"};
    return names.contains(name) || name.startsWith("SSH_");
}

/// In place, since the bytes may be a large listing.
QByteArray after(QByteArray bytes, const QByteArray &marker)
{
    const qsizetype position = bytes.indexOf(marker);
    bytes.erase(bytes.cbegin(), position < 0 ? bytes.cend() : bytes.cbegin() + position + marker.size());
    return bytes;
}

/// The script between markers. The braces make the shell read all of it before it runs any, so half a script never
/// runs.
QByteArray framed(const QByteArray &exports, const QByteArray &script, bool readsInput, const QByteArray &token)
{
    const QByteArray begin = "printf %s%s B " + token;
    return "{\n" + exports + begin + "; " + begin + " >&2\n( eval " + shellQuote(script) +
           (readsInput ? " )" : " ) </dev/null") + "\nprintf %s%s:%d: E " + token + " $?\n}\n";
}

/// `out` starts behind the first marker. Empty if the script was cut off.
std::optional<CommandOutput> unframed(QByteArray out, const QByteArray &err, const QByteArray &token)
{
    const qsizetype end = out.lastIndexOf('E' + token + ':');
    const QByteArrayList trailer = out.mid(end).split(':');
    if (end < 0 || trailer.size() < 3)
        return {};
    out.truncate(end);
    return CommandOutput{trailer[1].toInt(), std::move(out), after(err, 'B' + token)};
}

/// Passes on what comes after the marker, except for the last bytes, which hold the trailer.
class Relay
{
public:
    Relay(QByteArray marker, Streams::Sink sink)
        : m_marker(std::move(marker))
        , m_sink(std::move(sink))
    {}

    void take(QByteArrayView bytes)
    {
        constexpr qsizetype heldBytes = 4096; // Also for what the account's shell prints as it ends.
        m_held.append(bytes);
        if (!m_hasBegun && m_held.contains(m_marker)) {
            m_held = after(std::move(m_held), m_marker);
            m_hasBegun = true;
        }
        if (m_hasBegun && m_held.size() > 2 * heldBytes) {
            m_sink(QByteArrayView(m_held).chopped(heldBytes));
            m_held.remove(0, m_held.size() - heldBytes);
        }
    }

    [[nodiscard]] QByteArray rest() const { return m_hasBegun ? m_held : QByteArray(); }

private:
    QByteArray m_marker;
    Streams::Sink m_sink;
    QByteArray m_held;
    bool m_hasBegun = false;
};

} // namespace

Result<LoginShell::Capture> LoginShell::capture(const Exec &exec, const QByteArray &script)
{
    Result<Capture> capture = captureOnce(exec, script);
    if (!capture || !capture->shell.m_ignoresCommands)
        return capture;
    // That was no login shell, since the command for one never ran.
    capture = captureOnce(throughInput(exec), {});
    if (capture)
        capture->shell.m_ignoresCommands = true;
    return capture;
}

Result<LoginShell::Capture> LoginShell::captureOnce(const Exec &exec, const QByteArray &script)
{
    // Each marker is printed in two halves, so that a shell which echoes its input does not print it whole.
    const QByteArray token = randomToken();
    const QByteArray scriptToken = randomToken();
    QByteArray input = padding + ("exec /bin/sh -c 'printf %s%s B " + token + "; env -0; printf %s%s E " + token);
    input += script.isEmpty() ? "'\n" : "; exec /bin/sh -s'" + readAhead() + framed({}, script, false, scriptToken);
    const Result<CommandOutput> output = exec("echo slipway-login; exec \"$SHELL\" -l", {Streams::of(input)});
    if (!output) {
        const Error &error = output.error();
        return fail(error.kind == ErrorKind::OutcomeUnknown ? ErrorKind::Unreachable : error.kind, error.message);
    }
    const QByteArray listing = after(output->out, 'B' + token);
    if (!listing.contains('E' + token)) {
        return fail(ErrorKind::LoginFailed,
                    Tr::tr("The login shell ended before it ran a command: %1").arg(output->complaint().right(500)),
                    Tr::tr("Log in from a terminal to see whether it asks for something, such as a new password."));
    }

    static const QRegularExpression validName(R"(\A[A-Za-z_]\w*\z)");
    LoginShell shell;
    shell.m_exports = "from_login_shell=1\n"; // Tells a script that no interactive shell has run.
    shell.m_ignoresCommands = !output->out.contains("slipway-login");
    for (const QByteArray &variable : listing.first(listing.indexOf('E' + token)).split('\0')) {
        const qsizetype equals = variable.indexOf('=');
        const QByteArray name = variable.left(equals);
        // `command` keeps the shell alive where the variable is read-only.
        if (equals > 0 && validName.match(QString::fromLatin1(name)).hasMatch() && !belongsToSession(name))
            shell.m_exports += "command export " + name + '=' + shellQuote(variable.sliced(equals + 1)) + '\n';
    }
    return Capture{shell, unframed(after(listing, 'B' + scriptToken), output->err, scriptToken)};
}

Result<CommandOutput> LoginShell::run(const QByteArray &script, const Exec &exec, const Streams &streams) const
{
    if (script.contains('\0'))
        return fail(ErrorKind::BadInput, Tr::tr("The text holds a NUL byte, so it is not a script."));

    const QByteArray token = randomToken();
    const QByteArray program = framed(m_exports, script, static_cast<bool>(streams.input), token);
    const QByteArray size = streams.input ? QByteArray::number(program.size()) + '\n' : QByteArray();
    Relay relay('B' + token, streams.output);
    Streams wrapped{Streams::of(padding + size + program, streams.input)};
    if (streams.output)
        wrapped.output = [&relay](QByteArrayView bytes) { relay.take(bytes); };
    Result<CommandOutput> raw =
        (m_ignoresCommands ? throughInput(exec) : exec)(streams.input ? countedReader : "/bin/sh -s", wrapped);
    if (!raw)
        return fail(raw.error());

    std::optional<CommandOutput> output =
        unframed(streams.output ? relay.rest() : after(std::move(raw->out), 'B' + token), raw->err, token);
    if (!output)
        return fail(ErrorKind::OutcomeUnknown, Tr::tr("The command was cut off before it finished."));
    if (streams.output)
        streams.output(std::exchange(output->out, {}));
    return std::move(*output);
}

} // namespace slipway
