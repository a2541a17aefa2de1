#include "apps/Endpoint.h"

#include "core/ShellQuote.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// The system's ssh does not say when the server refuses a tunnel, so one is tried. The gate answers anybody.
Result<> tryTunnel(Transport &node, const Endpoint &endpoint)
{
    auto ends = ByteStream::connectedPair();
    const ByteStream &own = ends.first;
    constexpr QByteArrayView request("GET / HTTP/1.0\r\n\r\n");
    std::ignore = own.write(request.data(), request.size());
    char answer = 0;
    Result<> joined = node.forward(std::move(ends.second), endpoint.host, endpoint.port);
    if (joined ? own.awaitInput(QDeadlineTimer(10s)) && own.read(&answer, 1) > 0
               : joined.error().kind != ErrorKind::Refused)
        return joined;
    return fail(ErrorKind::Refused, Tr::tr("The program runs, but the login node allows no tunnel to it."),
                Tr::tr("Its sshd may have AllowTcpForwarding off. Only the cluster's staff can change that."));
}

} // namespace

Result<std::optional<Endpoint>> findEndpoint(ClusterBackend &backend, const QString &note)
{
    // The listing makes NFS forget that the file was not there.
    const QByteArray script = "ls ~/.slipway >/dev/null; note=~/.slipway/" + shellQuote(note) + R"sh(
read -r host port token <"$note" || exit
[ "$host" != "$(uname -n)" ] || host=127.0.0.1
timeout 3 bash -c ': <"/dev/tcp/$0/$1"' "$host" "$port"
echo "$? $host $port $token"; sed 1d "$note")sh";
    const Result<Transport *> node = backend.loginNode();
    const Result<CommandOutput> output = node.and_then([&script](Transport *open) { return open->query({script}); });
    if (!output)
        return fail(output.error());
    static const QRegularExpression syntax(R"(\A(\d+) (\w[\w.-]*) (\d{1,5}) ([0-9a-f]{32,})\z)");
    QStringList lines = QString::fromUtf8(output->out).split('\n');
    const QRegularExpressionMatch match = syntax.match(lines.takeFirst());
    if (!match.hasMatch())
        return {};
    Endpoint endpoint{match.captured(2), match.captured(3).toInt(), match.captured(4).toLatin1()};
    for (const QString &line : std::as_const(lines))
        endpoint.details.insert(line.section(' ', 0, 0), line.section(' ', 1));
    if (match.captured(1) != "0")
        return fail(ErrorKind::Refused,
                    Tr::tr("The login node cannot reach port %1 of %2, where the program waits.")
                        .arg(match.captured(3), endpoint.host),
                    Tr::tr("A firewall may stand between them. Slipway goes on trying."));
    return tryTunnel(**node, endpoint).map([&endpoint] { return std::optional(endpoint); });
}

} // namespace slipway
