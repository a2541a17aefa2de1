#pragma once

#include "platform/windows/Win32.h"

#include <string>

namespace slipway {

/// The SID of the process's user, as text. Empty if Windows will not tell, and then the last error says why.
std::wstring accountOf(HANDLE process);

} // namespace slipway
