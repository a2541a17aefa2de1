#pragma once

#include "core/Result.h"
#include "platform/ByteStream.h"

#include <stop_token>

namespace slipway {

Error nameNotFound(const QString &host);
Error portClosed(const QString &host, const QString &port, const QString &cause);

/// Blocks. Only the look-up of the name cannot be stopped.
Result<ByteStream> connectTo(const QString &host, int port, QDeadlineTimer deadline, const std::stop_token &stop);
/// To this machine's X display of that number. The stream is not open if nothing answers.
ByteStream connectToDisplay(int number);

// For a blocking socket that a library owns. Both give a count of bytes, or a negative number.
qint64 sendOn(ByteStream::Handle socket, std::span<const char> bytes);
qint64 receiveAllOn(ByteStream::Handle socket, std::span<char> buffer);

} // namespace slipway
