#include "platform/posix/Kernel.h"

#include "platform/ByteStream.h"
#include "platform/FileSystem.h"
#include "platform/System.h"

#include <QThread>

#include <fcntl.h>
#include <sys/socket.h>

namespace slipway {
namespace {

int prepared(int socket)
{
    const int on = 1;
    ::fcntl(socket, F_SETFD, FD_CLOEXEC);
    ::setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
    return socket;
}

} // namespace

const int quietSend = 0;

int openSocket(int family)
{
    return prepared(::socket(family, SOCK_STREAM, 0));
}

std::array<int, 2> openSocketPair()
{
    std::array ends{-1, -1};
    ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
    return {prepared(ends[0]), prepared(ends[1])};
}

timespec modifiedTime(const struct stat &facts)
{
    return facts.st_mtimespec;
}

/// macOS cannot, so after a crash the system's ssh stays logged in until the link ends.
void endWithParent() {}

DiskRules localDiskRules()
{
    return {.ignoresCase = true};
}

/// macOS has no public table of who owns a connection, so it is never known.
bool ByteStream::leadsToAnotherUser() const
{
    return false;
}

void lowerThreadPriority(ThreadPriority priority)
{
    QThread::currentThread()->setPriority(priority == ThreadPriority::Low ? QThread::LowPriority
                                                                          : QThread::LowestPriority);
}

// These tune glibc's allocator.
void preferHugePages() {}
void releaseLargeBlocks() {}
void releaseFreedMemory() {}

} // namespace slipway
