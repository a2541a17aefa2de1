#include "transport/Process.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace slipway {
namespace {

tl::unexpected<Error> cannotStart(const QString &program, const QString &cause)
{
    return fail(ErrorKind::Unreachable, Tr::tr("Cannot start %1: %2").arg(program, cause));
}

/// QProcess cannot hand a descriptor to a program that it does not wait for. The second fork leaves no zombie.
Result<> startDetached(const QStringList &command, int descriptor, bool isTerminal)
{
    QByteArrayList words{QFile::encodeName(QStandardPaths::findExecutable(command.first()))};
    if (words.first().isEmpty())
        return cannotStart(command.first(), qt_error_string(ENOENT));
    for (const QString &argument : command.mid(1))
        words.append(argument.toLocal8Bit());
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const pid_t child = ::fork();
    if (child == 0) {
        if (::fork() != 0)
            ::_exit(0);
        ::setsid();
        ::signal(SIGPIPE, SIG_DFL);
        ::fcntl(descriptor, F_SETFL, 0);
        ::dup2(descriptor, STDIN_FILENO);
        ::dup2(descriptor, STDOUT_FILENO);
        ::dup2(isTerminal ? descriptor : ::open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        if (isTerminal)
            ::ioctl(descriptor, TIOCSCTTY, 0);
        ::execv(arguments.front(), arguments.data());
        ::_exit(1);
    }
    if (child < 0)
        return cannotStart(command.first(), qt_error_string());
    ::waitpid(child, nullptr, 0);
    return {};
}

} // namespace

Result<CommandOutput> runProcess(const QStringList &command, const Streams &streams, Seconds timeout,
                                 const std::stop_token &stop)
{
    if (stop.stop_requested())
        return fail(ErrorKind::Cancelled, Tr::tr("Cancelled."));
    QProcess process;
    // A session of its own keeps it off our terminal, and lets us end everything that it started.
    process.setChildProcessModifier([] { ::setsid(); });
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        return cannotStart(command.first(), process.errorString());

    // QProcess sends these signals from inside its waits.
    const auto sendInput = [&process, &streams] {
        if (process.bytesToWrite() == 0 && (!streams.input || process.write(streams.input()) <= 0))
            process.closeWriteChannel();
    };
    QObject::connect(&process, &QProcess::bytesWritten, sendInput);
    if (streams.output)
        QObject::connect(&process, &QProcess::readyReadStandardOutput,
                         [&] { streams.output(process.readAllStandardOutput()); });
    sendInput();

    constexpr int stopCheckMs = 50;
    const QDeadlineTimer deadline(timeout);
    while (!process.waitForFinished(stopCheckMs) && process.state() != QProcess::NotRunning) {
        const bool isTooLong = process.bytesAvailable() > mostCommandOutputBytes;
        if (isTooLong || stop.stop_requested() || deadline.hasExpired()) {
            ::kill(-static_cast<pid_t>(process.processId()), SIGKILL);
            process.waitForFinished();
            return fail(ErrorKind::OutcomeUnknown,
                        isTooLong ? Tr::tr("The command printed more than %1 MiB.").arg(mostCommandOutputBytes >> 20)
                                  : Tr::tr("The command did not finish in time."));
        }
    }
    return CommandOutput{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Result<RemoteTerminalPtr> startOnTerminal(const QStringList &command)
{
    auto terminal = std::make_shared<RemoteTerminal>();
    terminal->stream = Descriptor(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
    const int master = terminal->stream.number();
    const Descriptor slave(::unlockpt(master) == 0 ? ::ioctl(master, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1);
    if (!slave)
        return cannotStart(command.first(), qt_error_string());
    terminal->resize = [master](QSize size) {
        const winsize window{static_cast<ushort>(size.height()), static_cast<ushort>(size.width()), 0, 0};
        ::ioctl(master, TIOCSWINSZ, &window);
    };
    terminal->resize(RemoteTerminal::firstSize);
    return startDetached(command, slave.number(), true).map([&terminal] { return terminal; });
}

Result<> startOnSocket(const QStringList &command, const Descriptor &socket)
{
    return startDetached(command, socket.number(), false);
}

} // namespace slipway
