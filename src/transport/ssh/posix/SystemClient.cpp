#include "transport/ssh/posix/SystemClient.h"

#include "core/Cancellation.h"
#include "platform/Process.h"
#include "platform/posix/Children.h"
#include "transport/ssh/Refusals.h"

#include <condition_variable>
#include <thread>

namespace slipway::ssh {

SystemClient::SystemClient(ClientSetup &setup, QString reason)
    : m_setup(setup)
    , m_reason(std::move(reason))
    , m_master(m_setup)
    , m_displayMaster(m_setup)
{}

QString SystemClient::description() const
{
    return Tr::tr("Logged in as %1 with the system's ssh, because %2.").arg(m_setup.config.target.address(), m_reason);
}

bool SystemClient::isAlive()
{
    return !m_isFrozen && (m_borrowsMaster ? m_setup.config.hasOpenMaster() : m_master.isAlive());
}

Result<> SystemClient::logIn()
{
    const bool wasFrozen = m_isFrozen.exchange(false) && m_borrowsMaster;
    m_master.end();
    m_borrowsMaster = !wasFrozen && m_setup.config.hasOpenMaster();
    return (m_borrowsMaster ? Result<>() : m_master.logIn()).map([this] {
        m_controlPath = m_borrowsMaster ? m_setup.config.controlPath : m_master.controlPath();
    });
}

/// With no configuration and no way out, so that it can never log in by itself.
QStringList SystemClient::sharing(const QString &controlPath, const QStringList &options,
                                  const QByteArray &command) const
{
    const QStringList words =
        QStringList{"ssh", "-F", "none", "-S", controlPath, "-oProxyCommand=false", "-oLogLevel=ERROR", "-e", "none"} +
        m_setup.config.sessionOptions + options + QStringList{"cluster"};
    return command.isEmpty() ? words : words + QStringList{QString::fromUtf8(command)};
}

Result<std::optional<CommandOutput>> SystemClient::exec(const QByteArray &command, const Streams &streams,
                                                        Seconds timeout, const std::stop_token &stop)
{
    constexpr int sshFailureStatus = 255;
    Result<CommandOutput> output = runWatched(command, streams, timeout, EitherStop(m_setup.stop, stop).token());
    if (output && output->status == sshFailureStatus) {
        if (output->err.contains("Session open refused by peer"))
            return std::nullopt;
        constexpr std::chrono::milliseconds exiting(200);
        std::this_thread::sleep_for(exiting);
        if (!isAlive())
            return fail(ErrorKind::OutcomeUnknown, Tr::tr("The connection was lost."));
    }
    return output;
}

Result<CommandOutput> SystemClient::runWatched(const QByteArray &command, const Streams &streams, Seconds timeout,
                                               const std::stop_token &stop)
{
    std::atomic<bool> hasMoved = false;
    Streams watched;
    if (streams.input)
        watched.input = [&] {
            hasMoved = true;
            return streams.input();
        };
    if (streams.output)
        watched.output = [&](QByteArrayView bytes) {
            hasMoved = true;
            streams.output(bytes);
        };

    // While nothing moves, sshd is asked for a subsystem that it lacks. It says no at once, and starts nothing.
    std::stop_source frozen;
    std::jthread watchdog([&,
                           probe = sharing(m_controlPath, {"-s"}, "slipway-keepalive")](const std::stop_token &done) {
        const Seconds pause = std::max(m_setup.patience / 4, Seconds(1));
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!std::condition_variable_any().wait_for(lock, done, pause, [&done] { return done.stop_requested(); })) {
            if (hasMoved.exchange(false) || runProcess(probe, {}, m_setup.patience - pause, done) || hasMoved)
                continue;
            if (!done.stop_requested())
                frozen.request_stop();
            return;
        }
    });
    Result<CommandOutput> output = runProcess(sharing(m_controlPath, {"-T"}, command), watched, timeout,
                                              EitherStop(stop, frozen.get_token()).token());
    watchdog = {};
    if (output || !frozen.stop_requested())
        return output;
    m_master.end();
    m_isFrozen = true;
    return fail(ErrorKind::OutcomeUnknown, Tr::tr("The server stopped answering."));
}

/// Never the user's own, which may give the cluster the whole desktop.
Result<Master *> SystemClient::masterFor(const Display &display)
{
    for (Master *master : {&m_master, &m_displayMaster}) {
        if (master->isAlive() && master->canForward(display))
            return master;
    }
    Master *unused = m_master.isAlive() ? &m_displayMaster : &m_master;
    return unused->logIn().map([unused] { return unused; });
}

Result<RemoteTerminalPtr> SystemClient::openTerminal(const QByteArray &command, const std::optional<Display> &display)
{
    const auto start = [&](const QString &controlPath) {
        return startOnTerminal(QStringList{"env", "TERM=xterm-256color"} +
                               sharing(controlPath, {"-tt", display ? "-X" : "-x"}, command));
    };
    if (!display)
        return start(m_controlPath);
    const std::scoped_lock lock(m_displayLogin);
    return masterFor(*display).and_then([&](Master *master) {
        return master->prepareToForward(*display).and_then([&] { return start(master->controlPath()); });
    });
}

Result<> SystemClient::forward(ByteStream socket, const QString &host, int port)
{
    return startOnSocket(sharing(m_controlPath, {"-W", QString("[%1]:%2").arg(host, QString::number(port))}), socket);
}

} // namespace slipway::ssh
