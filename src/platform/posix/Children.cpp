#include "platform/posix/Children.h"

#include "platform/Isolation.h"
#include "platform/Process.h"
#include "platform/posix/Kernel.h"

#include <QFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace slipway {
namespace {

/// Forks a child that runs the command once `prepare` has returned. That may call only what is safe after a fork.
Result<pid_t> spawn(const QStringList &command, const std::function<void()> &prepare)
{
    QByteArrayList words{QFile::encodeName(QStandardPaths::findExecutable(command.first()))};
    if (words.first().isEmpty())
        return fail(cannotStart(command.first(), qt_error_string(ENOENT)));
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
    return child < 0 ? fail(cannotStart(command.first(), qt_error_string())) : Result<pid_t>(child);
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

void isolate(QProcess &process)
{
    // A session of its own also lets us end everything that it started.
    process.setChildProcessModifier([] { ::setsid(); });
}

void killIsolated(QProcess &process)
{
    ::kill(-static_cast<pid_t>(process.processId()), SIGKILL);
}

ByteStream makeNamedPipe(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    const bool isMade = ::mkfifo(name.constData(), S_IRUSR | S_IWUSR) == 0;
    return ByteStream(isMade ? ::open(name.constData(), O_RDWR | O_CLOEXEC) : -1);
}

Result<RemoteTerminalPtr> startOnTerminal(const QStringList &command)
{
    auto terminal = std::make_shared<RemoteTerminal>();
    const int master = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    terminal->stream = ByteStream(master);
    std::array<char, 128> name{};
    const bool isReady =
        ::grantpt(master) == 0 && ::unlockpt(master) == 0 && ::ptsname_r(master, name.data(), name.size()) == 0;
    const ByteStream slave(isReady ? ::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC) : -1);
    if (!slave)
        return fail(cannotStart(command.first(), qt_error_string()));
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
        endWithParent();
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
