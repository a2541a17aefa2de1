#include "platform/System.h"

#include <QDir>

#include <pwd.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace slipway {

QString accountHome()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> buffer{};
    ::getpwuid_r(::getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? QFile::decodeName(entry.pw_dir) : QDir::homePath();
}

void lowerThreadPriority()
{
    [[maybe_unused]] thread_local const int niceness = ::nice(5);
}

void preferHugePages()
{
#ifdef __GLIBC__
    // Everything comes from the main heap, which is stretched once. What is never touched costs nothing.
    constexpr int stretchBytes = 256 << 20;
    ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
    ::mallopt(M_TOP_PAD, stretchBytes);
    char *const oldEnd = static_cast<char *>(::sbrk(0));
    void *volatile stretcher = std::malloc(4 << 20);
    std::free(stretcher);
    ::madvise(oldEnd, static_cast<char *>(::sbrk(0)) - oldEnd, MADV_HUGEPAGE);
#endif
}

void releaseLargeBlocks()
{
#ifdef __GLIBC__
    ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

bool setTerminalEcho(bool isOn)
{
    termios settings{};
    if (::tcgetattr(STDIN_FILENO, &settings) != 0)
        return false;
    settings.c_lflag = isOn ? settings.c_lflag | ECHO : settings.c_lflag & ~ECHO;
    return ::tcsetattr(STDIN_FILENO, TCSANOW, &settings) == 0;
}

} // namespace slipway
