#include "platform/posix/Kernel.h"

#include "platform/ByteStream.h"
#include "platform/FileSystem.h"
#include "platform/System.h"

#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace slipway {

const int quietSend = MSG_NOSIGNAL;

int openSocket(int family)
{
    return ::socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

std::array<int, 2> openSocketPair()
{
    std::array ends{-1, -1};
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    return ends;
}

timespec modifiedTime(const struct stat &facts)
{
    return facts.st_mtim;
}

void endWithParent()
{
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
}

DiskRules localDiskRules()
{
    return {};
}

bool ByteStream::leadsToAnotherUser() const
{
    const auto portBy = [this](auto find) {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        find(m_number, reinterpret_cast<sockaddr *>(&address), &size);
        return ':' + QByteArray::number(ntohs(address.sin_port), 16).toUpper().rightJustified(4, '0');
    };
    const QByteArray peerPort = portBy(::getpeername);
    const QByteArray ownPort = portBy(::getsockname);
    enum Column { Local = 1, Remote = 2, User = 7 };
    for (const char *table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        QFile file(table);
        for (const QByteArray &line : (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
            const QByteArrayList cells = line.simplified().split(' ');
            const uid_t user = cells.value(User).toUInt();
            // Root relays for the browser under WSL, and can read everything anyway.
            if (cells.value(Local).endsWith(peerPort) && cells.value(Remote).endsWith(ownPort) && user != ::getuid() &&
                user != 0)
                return true;
        }
    }
    return false;
}

void lowerThreadPriority(ThreadPriority priority)
{
    [[maybe_unused]] thread_local const int niceness = ::nice(priority == ThreadPriority::Low ? 5 : 12);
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
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 1 << 20); // It has risen with each large block that was freed so far.
#endif
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

} // namespace slipway
