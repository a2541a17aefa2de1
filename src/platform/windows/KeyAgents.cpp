#include "platform/KeyAgents.h"

#include "platform/windows/Account.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QtEndian>

#include <sddl.h>

namespace slipway {
namespace {

/// Pageant is told the name of some shared memory, and puts its reply in the place of the request.
QByteArray askPageant(const QByteArray &request, QDeadlineTimer deadline, const std::stop_token & /*stop*/)
{
    constexpr ULONG_PTR agentMessage = 0x804e50ba;
    constexpr DWORD maxBytes = 256 << 10;
    const HWND window = ::FindWindowW(L"Pageant", L"Pageant");
    if (!window || request.size() > maxBytes)
        return {};
    QByteArray name = "PageantRequest" + QByteArray::number(QRandomGenerator::system()->generate64(), 16);
    // Pageant answers only if the user owns it, which is not the default in a program with an administrator's rights.
    const std::wstring account = accountOf(::GetCurrentProcess());
    SECURITY_ATTRIBUTES access{sizeof access};
    if (!::ConvertStringSecurityDescriptorToSecurityDescriptorW(
            (L"O:" + account + L"D:P(A;;GA;;;" + account + L')').c_str(), SDDL_REVISION_1, &access.lpSecurityDescriptor,
            nullptr))
        return {};
    const auto release = qScopeGuard([&access] { ::LocalFree(access.lpSecurityDescriptor); });
    const OwnedHandle mapping(
        ::CreateFileMappingA(INVALID_HANDLE_VALUE, &access, PAGE_READWRITE, 0, maxBytes, name.constData()));
    char *shared = mapping ? static_cast<char *>(::MapViewOfFile(mapping.get(), FILE_MAP_WRITE, 0, 0, 0)) : nullptr;
    if (!shared)
        return {};
    const auto unmap = qScopeGuard([shared] { ::UnmapViewOfFile(shared); });
    std::ranges::copy(request, shared);
    COPYDATASTRUCT message{agentMessage, static_cast<DWORD>(name.size() + 1), name.data()};
    DWORD_PTR isAnswered = 0;
    if (!::SendMessageTimeoutW(window, WM_COPYDATA, 0, reinterpret_cast<LPARAM>(&message), SMTO_BLOCK,
                               static_cast<UINT>(deadline.remainingTime()), &isAnswered) ||
        !isAnswered)
        return {};
    const qsizetype size = qsizetype{4} + qFromBigEndian<quint32>(shared);
    return size <= maxBytes ? QByteArray(shared, size) : QByteArray();
}

} // namespace

QList<KeyAgent> usualKeyAgents()
{
    // Git Bash sets the variable to a socket of its own kind, which simply does not answer.
    return {keyAgentAt(qEnvironmentVariable("SSH_AUTH_SOCK")), keyAgentAt(R"(\\.\pipe\openssh-ssh-agent)"), askPageant};
}

} // namespace slipway
