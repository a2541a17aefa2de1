#pragma once

#include <QString>

namespace slipway {

/// The home folder in the account's own entry. ssh goes by this, and takes no notice of $HOME.
QString accountHome();

/// Lets the window's thread go first. QThread's priorities have no effect on Linux.
void lowerThreadPriority();

/// Asks for the heap to be backed by large pages from now on, where the system allows that. A replay fills tens of
/// megabytes once, and with small pages spends a fifth of its time on page faults.
void preferHugePages();

/// Has large blocks of memory go back to the system when freed. Otherwise each thread keeps those that it once used.
void releaseLargeBlocks();

/// Whether the terminal shows what is typed. False if the standard input is no terminal.
bool setTerminalEcho(bool isOn);

} // namespace slipway
