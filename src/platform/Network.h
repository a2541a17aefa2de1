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
/// $DISPLAY or, on Windows, where X servers set none, the first that answers. Empty if there is none.
QString displayName();
/// How the user gets one.
QString displayAdvice();

} // namespace slipway
