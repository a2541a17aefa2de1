#pragma once

// clang-format off: winsock2.h must come before windows.h.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
// clang-format on

#include <memory>

namespace slipway {

/// It leaves the last error as it is, since callers read that after the handle is gone.
struct HandleCloser
{
    void operator()(HANDLE handle) const
    {
        const DWORD cause = ::GetLastError();
        ::CloseHandle(handle);
        ::SetLastError(cause);
    }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

inline void startWinsock()
{
    [[maybe_unused]] static const int status = [] {
        WSADATA facts;
        return ::WSAStartup(MAKEWORD(2, 2), &facts);
    }();
}

/// A TCP socket that no child inherits.
inline SOCKET openSocket(int family)
{
    startWinsock();
    return ::WSASocketW(family, SOCK_STREAM, IPPROTO_TCP, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

/// Without this each small write waits for a delayed acknowledgement.
inline void sendAtOnce(SOCKET socket)
{
    const BOOL on = TRUE;
    ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char *>(&on), sizeof on);
}

} // namespace slipway
