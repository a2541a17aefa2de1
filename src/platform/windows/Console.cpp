#include "platform/Console.h"

#include "platform/windows/Win32.h"

#include <QStringEncoder>
#include <QTimer>

#include <array>
#include <atomic>
#include <thread>

namespace slipway {
namespace {

std::atomic<SOCKET> signalPipe = INVALID_SOCKET;

/// Windows calls it on a thread of its own.
BOOL WINAPI passOn(DWORD event)
{
    ::send(signalPipe, "!", 1, 0);
    // When the console is closed, the program is ended as this returns, or after five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        ::Sleep(INFINITE);
    return TRUE;
}

/// Blocks. Empty at the end of the input.
QByteArray readKeys(QStringEncoder &toUtf8)
{
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    if (DWORD mode = 0; !::GetConsoleMode(input, &mode)) {
        std::array<char, 4096> bytes{};
        return ::ReadFile(input, bytes.data(), bytes.size(), &count, nullptr) ? QByteArray(bytes.data(), count)
                                                                              : QByteArray();
    }
    // Half of a surrogate pair gives no bytes yet.
    QByteArray bytes;
    std::array<wchar_t, 1024> text{};
    while (bytes.isEmpty() && ::ReadConsoleW(input, text.data(), text.size(), &count, nullptr) && count > 0)
        bytes = toUtf8(QStringView(text.data(), count));
    return bytes;
}

/// An event loop cannot wait for a console or a pipe, so a thread does.
void relayKeys(const ByteStream &to)
{
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    for (QByteArray bytes; !bytes.isEmpty() || !(bytes = readKeys(toUtf8)).isEmpty();) {
        ByteStream::waitForAny(std::array{ByteStream::Interest{to.handle(), false, true}});
        const qsizetype count = to.write(bytes.constData(), bytes.size());
        if (count < 0)
            return;
        bytes.remove(0, count);
    }
}

} // namespace

Console::Console()
    : m_signalled(m_signalPipe.first.handle(), QSocketNotifier::Read)
{
    signalPipe = m_signalPipe.second.handle();
    ::SetConsoleCtrlHandler(passOn, TRUE);
    connect(&m_signalled, &QSocketNotifier::activated, this, [this] {
        if (char byte = 0; m_signalPipe.first.read(&byte, 1) > 0)
            emit interrupted();
    });
    // Only a reader of raw console events is told of a new size.
    auto *timer = new QTimer(this);
    timer->callOnTimeout(this, [this, last = size()]() mutable {
        if (const QSize now = size(); std::exchange(last, now) != now)
            emit resized(now);
    });
    timer->start(std::chrono::milliseconds(250));
}

Console::~Console()
{
    ::SetConsoleCtrlHandler(passOn, FALSE);
    if (m_restore)
        m_restore();
}

void Console::takeKeys()
{
    if (std::exchange(m_takesKeys, true))
        return;
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD inputMode = 0;
    DWORD outputMode = 0;
    if (::GetConsoleMode(input, &inputMode) && ::GetConsoleMode(output, &outputMode)) {
        m_restore = [=] {
            ::SetConsoleMode(input, inputMode);
            ::SetConsoleMode(output, outputMode);
        };
        ::SetConsoleMode(input, ENABLE_VIRTUAL_TERMINAL_INPUT);
        ::SetConsoleMode(output, outputMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING | DISABLE_NEWLINE_AUTO_RETURN);
    }

    auto [own, theirs] = ByteStream::connectedPair();
    // Detached, since nothing but a key ends its wait.
    std::thread([to = std::move(theirs)] { relayKeys(to); }).detach();
    auto *keys = new QSocketNotifier(own.handle(), QSocketNotifier::Read, this);
    connect(keys, &QSocketNotifier::activated, this, [this, keys, from = std::make_shared<ByteStream>(std::move(own))] {
        std::array<char, 4096> buffer{};
        const qsizetype count = from->read(buffer.data(), buffer.size());
        keys->setEnabled(count >= 0);
        if (count != 0)
            emit typed(count > 0 ? QByteArray(buffer.data(), count) : QByteArray("\x04"));
    });
}

QSize Console::size()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!::GetConsoleScreenBufferInfo(::GetStdHandle(STD_OUTPUT_HANDLE), &screen))
        return RemoteTerminal::firstSize;
    return {screen.srWindow.Right - screen.srWindow.Left + 1, screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

} // namespace slipway
