#include "platform/Process.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace slipway {
namespace {

tl::unexpected<Error> cannotStart(const QString &program, const QString &cause)
{
    return fail(ErrorKind::Unreachable, Tr::tr("Cannot start %1: %2").arg(program, cause));
}

/// Forks a child that runs the command once `prepare` has returned. That may call only what is safe after a fork.
Result<pid_t> spawn(const QStringList &command, const std::function<void()> &prepare)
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
        prepare();
        ::signal(SIGPIPE, SIG_DFL);
        ::execv(arguments.front(), arguments.data());
        ::_exit(1);
    }
    return child < 0 ? cannotStart(command.first(), qt_error_string()) : Result<pid_t>(child);
}

/// QProcess cannot hand a descriptor to a program that it does not wait for. The second fork leaves no zombie.
Result<> startDetached(const QStringList &command, const ByteStream &stream, bool isTerminal)
{
    const auto prepare = [isTerminal, descriptor = static_cast<int>(stream.handle())] {
        if (::fork() != 0)
            ::_exit(0);
        ::setsid();
        ::fcntl(descriptor, F_SETFL, 0);
        ::dup2(descriptor, STDIN_FILENO);
        ::dup2(descriptor, STDOUT_FILENO);
        ::dup2(isTerminal ? descriptor : ::open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        if (isTerminal)
            ::ioctl(descriptor, TIOCSCTTY, 0);
    };
    return spawn(command, prepare).map([](pid_t child) { ::waitpid(child, nullptr, 0); });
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
        const bool isTooLong = process.bytesAvailable() > maxCommandOutputBytes;
        if (isTooLong || stop.stop_requested() || deadline.hasExpired()) {
            ::kill(-static_cast<pid_t>(process.processId()), SIGKILL);
            process.waitForFinished();
            return fail(ErrorKind::OutcomeUnknown,
                        isTooLong ? Tr::tr("The command printed more than %1 MiB.").arg(maxCommandOutputBytes >> 20)
                                  : Tr::tr("The command did not finish in time."));
        }
    }
    return CommandOutput{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

CommandOutput runTool(const QStringList &command)
{
    return runProcess(command, {}, Seconds(10), {}).value_or(CommandOutput{.status = -1});
}

Result<RemoteTerminalPtr> startOnTerminal(const QStringList &command)
{
    auto terminal = std::make_shared<RemoteTerminal>();
    const int master = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    terminal->stream = ByteStream(master);
    const ByteStream slave(::unlockpt(master) == 0 ? ::ioctl(master, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1);
    if (!slave)
        return cannotStart(command.first(), qt_error_string());
    terminal->resize = [master](QSize size) {
        const winsize window{static_cast<ushort>(size.height()), static_cast<ushort>(size.width()), 0, 0};
        ::ioctl(master, TIOCSWINSZ, &window);
    };
    terminal->resize(RemoteTerminal::firstSize);
    return startDetached(command, slave, true).map([&terminal] { return terminal; });
}

Result<> startOnSocket(const QStringList &command, const ByteStream &socket)
{
    return startDetached(command, socket, false);
}

Result<> BackgroundProcess::start(const QStringList &command, const QStringList &variables, const QString &errorPath)
{
    const auto prepare = [errors = QFile::encodeName(errorPath)] {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
        const int nothing = ::open("/dev/null", O_RDWR | O_CLOEXEC);
        ::dup2(nothing, STDIN_FILENO);
        ::dup2(nothing, STDOUT_FILENO);
        ::dup2(::open(errors.constData(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), STDERR_FILENO);
    };
    kill();
    const std::scoped_lock lock(m_mutex);
    return spawn(QStringList{"env"} + variables + command, prepare).map([this](pid_t child) { m_id = child; });
}

bool BackgroundProcess::isRunning()
{
    const std::scoped_lock lock(m_mutex);
    if (m_id != 0 && ::waitpid(static_cast<pid_t>(m_id), nullptr, WNOHANG) != 0)
        m_id = 0;
    return m_id != 0;
}

void BackgroundProcess::kill()
{
    const std::scoped_lock lock(m_mutex);
    if (const auto child = static_cast<pid_t>(std::exchange(m_id, 0)); child != 0) {
        ::kill(-child, SIGKILL);
        ::kill(child, SIGKILL); // It may not have a session of its own yet.
        ::waitpid(child, nullptr, 0);
    }
}

} // namespace slipway
