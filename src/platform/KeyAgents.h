#pragma once

#include <QDeadlineTimer>
#include <QList>

#include <functional>
#include <stop_token>

namespace slipway {

/// Sends a message of the SSH agent protocol, with its length before it, and gives the reply in the same form. It
/// blocks, and gives nothing if no agent answers.
using KeyAgent =
    std::function<QByteArray(const QByteArray &request, QDeadlineTimer deadline, const std::stop_token &stop)>;

/// Behind a Unix socket or, on Windows, a named pipe.
KeyAgent keyAgentAt(const QString &address);
/// All that the user may have: that of $SSH_AUTH_SOCK and, on Windows, OpenSSH's service and Pageant.
QList<KeyAgent> usualKeyAgents();

} // namespace slipway
