#include "platform/ByteStream.h"

#include "platform/windows/Account.h"

#include <iphlpapi.h>

#include <algorithm>
#include <vector>

namespace slipway {
namespace {

constexpr qsizetype maxBytesAtOnce = 1 << 20;

int capped(qsizetype size)
{
    return static_cast<int>(std::min(size, maxBytesAtOnce));
}

qsizetype outcomeOf(int count)
{
    if (count < 0 && ::WSAGetLastError() == WSAEWOULDBLOCK)
        return 0;
    return count > 0 ? count : -1;
}

/// By getsockname or getpeername.
sockaddr_in addressOf(SOCKET socket, decltype(&::getsockname) find)
{
    sockaddr_in address{};
    int size = sizeof address;
    find(socket, reinterpret_cast<sockaddr *>(&address), &size);
    return address;
}

bool isAnotherUsers(DWORD processId)
{
    const OwnedHandle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, processId));
    const std::wstring account = accountOf(process.get());
    // Windows refuses a look at another user's process.
    return account.empty() ? ::GetLastError() == ERROR_ACCESS_DENIED : account != accountOf(::GetCurrentProcess());
}

} // namespace

ByteStream::ByteStream(Handle handle)
    : m_number(handle)
{
    u_long isNonBlocking = 1;
    if (m_number >= 0)
        ::ioctlsocket(m_number, FIONBIO, &isNonBlocking);
}

/// Winsock has no socketpair(), so they meet on loopback.
std::pair<ByteStream, ByteStream> ByteStream::connectedPair()
{
    const SOCKET listener = openSocket(AF_INET);
    const SOCKET caller = openSocket(AF_INET);
    sockaddr_in address{.sin_family = AF_INET};
    address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
    const BOOL on = TRUE;
    ::setsockopt(listener, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char *>(&on), sizeof on);
    const bool isListening = ::bind(listener, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0 &&
                             ::listen(listener, 1) == 0;
    address = addressOf(listener, ::getsockname);
    const bool isConnected =
        isListening && ::connect(caller, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0;
    const SOCKET called = isConnected ? ::accept(listener, nullptr, nullptr) : INVALID_SOCKET;
    ::closesocket(listener);
    std::pair ends{ByteStream(static_cast<Handle>(caller)), ByteStream(static_cast<Handle>(called))};

    // Another program may have been quicker to connect.
    const sockaddr_in own = addressOf(caller, ::getsockname);
    const sockaddr_in accepted = addressOf(called, ::getpeername);
    if (!ends.second || own.sin_port != accepted.sin_port || own.sin_addr.s_addr != accepted.sin_addr.s_addr)
        return {};
    sendAtOnce(caller);
    sendAtOnce(called);
    return ends;
}

ByteStream::~ByteStream()
{
    if (m_number >= 0)
        ::closesocket(m_number);
}

qsizetype ByteStream::read(char *buffer, qsizetype size) const
{
    return outcomeOf(::recv(m_number, buffer, capped(size), 0));
}

qsizetype ByteStream::write(const char *bytes, qsizetype size) const
{
    return outcomeOf(::send(m_number, bytes, capped(size), 0));
}

qsizetype ByteStream::peek(char *buffer, qsizetype size) const
{
    return outcomeOf(::recv(m_number, buffer, capped(size), MSG_PEEK));
}

bool ByteStream::leadsToAnotherUser() const
{
    std::vector<char> bytes;
    DWORD status = ERROR_INSUFFICIENT_BUFFER;
    for (DWORD size = sizeof(MIB_TCPTABLE_OWNER_PID); status == ERROR_INSUFFICIENT_BUFFER;) {
        bytes.resize(size);
        status = ::GetExtendedTcpTable(bytes.data(), &size, FALSE, AF_INET, TCP_TABLE_OWNER_PID_CONNECTIONS, 0);
    }
    const auto *table = reinterpret_cast<const MIB_TCPTABLE_OWNER_PID *>(bytes.data());
    const u_short peerPort = addressOf(m_number, ::getpeername).sin_port;
    const u_short ownPort = addressOf(m_number, ::getsockname).sin_port;
    return status == NO_ERROR &&
           std::ranges::any_of(std::span(&table->table[0], table->dwNumEntries), [=](const MIB_TCPROW_OWNER_PID &row) {
               return static_cast<u_short>(row.dwLocalPort) == peerPort &&
                      static_cast<u_short>(row.dwRemotePort) == ownPort && isAnotherUsers(row.dwOwningPid);
           });
}

bool ByteStream::awaitInput(QDeadlineTimer deadline) const
{
    WSAPOLLFD readable{static_cast<SOCKET>(m_number), POLLRDNORM, 0};
    return ::WSAPoll(&readable, 1, static_cast<int>(deadline.remainingTime())) != 0 && !deadline.hasExpired();
}

void ByteStream::shutDown() const
{
    ::shutdown(m_number, SD_BOTH);
}

void ByteStream::endOutput() const
{
    ::shutdown(m_number, SD_SEND);
}

void ByteStream::waitForAny(std::span<const Interest> interests)
{
    constexpr int sliceMs = 50;
    std::vector<WSAPOLLFD> watched;
    for (const auto &[handle, reads, writes] : interests) {
        if (handle >= 0 && (reads || writes))
            watched.push_back({static_cast<SOCKET>(handle),
                               static_cast<short>((reads ? POLLRDNORM : 0) | (writes ? POLLWRNORM : 0)), 0});
    }
    // WSAPoll() does not wait when it has nothing to watch.
    if (watched.empty())
        ::Sleep(sliceMs);
    else
        ::WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), sliceMs);
}

} // namespace slipway
