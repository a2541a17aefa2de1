#include "platform/System.h"

#include "platform/windows/Win32.h"

#include <QDir>

#include <cxxabi.h>
#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>

namespace slipway {
namespace {

/// Before version 16, GCC frees an ending thread's thread_local objects and destroys them, in the order in which each
/// of the two was first asked for. Freeing would come first, and Qt's destructors would then corrupt the heap.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeingThem()
{
    if constexpr (__GNUC__ < 16)
        abi::__cxa_thread_atexit([](void *) {}, nullptr, nullptr);
}

} // namespace

QString accountHome()
{
    return QDir::homePath();
}

QString systemSshFolder()
{
    return QDir::fromNativeSeparators(qEnvironmentVariable("ProgramData", "C:/ProgramData")) + "/ssh";
}

void lowerThreadPriority(ThreadPriority priority)
{
    ::SetThreadPriority(::GetCurrentThread(),
                        priority == ThreadPriority::Low ? THREAD_PRIORITY_BELOW_NORMAL : THREAD_PRIORITY_LOWEST);
}

// These tune glibc's allocator.
void preferHugePages() {}
void releaseLargeBlocks() {}
void releaseFreedMemory() {}

void prepareStandardStreams()
{
    const bool isAttached = !::GetStdHandle(STD_ERROR_HANDLE) && ::AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE *stream : {stdout, stderr}) {
        if (isAttached && !std::freopen("CONOUT$", "w", stream))
            continue;
        ::_setmode(::_fileno(stream), _O_BINARY);
        // Unbuffered, the bytes of one letter would reach the console one by one. Whoever writes also flushes.
        std::setvbuf(stream, nullptr, _IOFBF, 4096);
    }
    // Where these are no console, as in a pipe, Qt would send the log to a debugger and --help to a message box.
    if (::GetStdHandle(STD_ERROR_HANDLE)) {
        qputenv("QT_FORCE_STDERR_LOGGING", "1");
        qputenv("QT_COMMAND_LINE_PARSER_NO_GUI_MESSAGE_BOXES", "1");
    }
    // The console keeps its code page after the program has ended.
    static const UINT before = ::GetConsoleOutputCP();
    if (::SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { ::SetConsoleOutputCP(before); });
}

bool setTerminalEcho(bool isOn)
{
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    return ::GetConsoleMode(input, &mode) &&
           ::SetConsoleMode(input, isOn ? mode | ENABLE_ECHO_INPUT : mode & ~DWORD{ENABLE_ECHO_INPUT});
}

/// The C library would read it in the console's code page, which loses letters of a password.
QString readTerminalLine()
{
    QString line;
    while (!line.endsWith('\n')) {
        std::array<wchar_t, 256> buffer{};
        DWORD count = 0;
        if (!::ReadConsoleW(::GetStdHandle(STD_INPUT_HANDLE), buffer.data(), buffer.size(), &count, nullptr) ||
            count == 0)
            return {};
        line += QString::fromWCharArray(buffer.data(), count);
    }
    return line.chopped(line.endsWith("\r\n") ? 2 : 1);
}

} // namespace slipway
