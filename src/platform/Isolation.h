#pragma once

#include <QProcess>

namespace slipway {

/// Before it starts: keeps it off Slipway's terminal.
void isolate(QProcess &process);
void killIsolated(QProcess &process);

} // namespace slipway
