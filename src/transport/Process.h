#pragma once

#include "core/CommandOutput.h"
#include "core/Descriptor.h"
#include "core/Result.h"
#include "core/Time.h"
#include "transport/Streams.h"

#include <stop_token>

/// Programs on this machine. A command is a program and its arguments, and no shell sees it.
namespace slipway {

/// Blocks. At the timeout or a stop, it ends all that the program started.
Result<CommandOutput> runProcess(const QStringList &command, const Streams &streams, Seconds timeout,
                                 const std::stop_token &stop);

Result<RemoteTerminalPtr> startOnTerminal(const QStringList &command);
/// With the socket as its input and output. It must end when that is closed.
Result<> startOnSocket(const QStringList &command, const Descriptor &socket);

} // namespace slipway
