#include "platform/Console.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace slipway {
namespace {

constexpr std::array caughtSignals{SIGINT, SIGTERM, SIGHUP, SIGWINCH};
volatile std::sig_atomic_t signalPipe = -1;

void passOn(int number)
{
    const auto byte = static_cast<char>(number);
    std::ignore = ::write(signalPipe, &byte, 1);
}

} // namespace

Console::Console()
    : m_signalled(m_signalPipe.first.handle(), QSocketNotifier::Read)

{
    signalPipe = static_cast<int>(m_signalPipe.second.handle());
    for (const int number : caughtSignals)
        std::signal(number, passOn);
    connect(&m_signalled, &QSocketNotifier::activated, this, [this] {
        if (char number = 0; m_signalPipe.first.read(&number, 1) > 0)
            number == SIGWINCH ? emit resized(size()) : emit interrupted();
    });
}

Console::~Console()
{
    for (const int number : caughtSignals)
        std::signal(number, SIG_DFL);
    if (m_restore)
        m_restore();
}

void Console::takeKeys()
{
    if (std::exchange(m_takesKeys, true))
        return;
    auto *keys = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, this);
    connect(keys, &QSocketNotifier::activated, this, [this, keys] {
        std::array<char, 4096> buffer{};
        const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        keys->setEnabled(count > 0);
        emit typed(count > 0 ? QByteArray(buffer.data(), count) : QByteArray("\x04"));
    });
    termios settings{};
    if (::tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    m_restore = [settings] { ::tcsetattr(STDIN_FILENO, TCSANOW, &settings); };
    ::cfmakeraw(&settings);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

QSize Console::size()
{
    winsize window{};
    const bool isKnown = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return isKnown ? QSize(window.ws_col, window.ws_row) : RemoteTerminal::firstSize;
}

} // namespace slipway
