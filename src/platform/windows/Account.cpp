#include "platform/windows/Account.h"

#include <sddl.h>

#include <array>

namespace slipway {

std::wstring accountOf(HANDLE process)
{
    struct Owner : TOKEN_USER
    {
        std::array<BYTE, SECURITY_MAX_SID_SIZE> sid;
    };
    HANDLE token = nullptr;
    const OwnedHandle owned(process && ::OpenProcessToken(process, TOKEN_QUERY, &token) ? token : nullptr);
    Owner owner{};
    DWORD size = 0;
    wchar_t *text = nullptr;
    if (!owned || !::GetTokenInformation(token, TokenUser, &owner, sizeof owner, &size) ||
        !::ConvertSidToStringSidW(owner.User.Sid, &text))
        return {};
    std::wstring account = text;
    ::LocalFree(text);
    return account;
}

} // namespace slipway
