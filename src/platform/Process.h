#pragma once

#include "core/CommandOutput.h"
#include "core/Result.h"
#include "core/Time.h"
#include "platform/Streams.h"

#include <stop_token>

/// Programs on this machine. A command is a program and its arguments, and no shell sees it.
namespace slipway {

/// Blocks. At the timeout or a stop, it ends the program and, except on Windows, all that it started.
Result<CommandOutput> runProcess(const QStringList &command, const Streams &streams, Seconds timeout,
                                 const std::stop_token &stop);
/// For a tool that answers at once. One that cannot start, or hangs, gives the status -1 and no output.
CommandOutput runTool(const QStringList &command);

Error cannotStart(const QString &program, const QString &cause);

} // namespace slipway
