#pragma once

#include <sys/stat.h>

#include <array>

namespace slipway {

// What Linux and macOS do in different ways.

/// Stream sockets that no child inherits, and that raise no SIGPIPE if they are sent on with quietSend. Each is -1 if
/// that fails.
int openSocket(int family);
std::array<int, 2> openSocketPair();
extern const int quietSend;

timespec modifiedTime(const struct stat &facts);

/// In a child, after the fork: has it end when its parent does, where the system can.
void endWithParent();

} // namespace slipway
