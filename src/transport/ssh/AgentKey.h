#pragma once

#include "platform/KeyAgents.h"

namespace slipway::ssh {

/// A key that an agent holds. libssh2 has a client of its own, but that asks only the first agent that it finds, so an
/// empty Pageant would hide OpenSSH's keys.
struct AgentKey
{
    KeyAgent agent;
    QByteArray blob; ///< The public key or certificate, in SSH's wire format.

    /// Of all these agents, in their order.
    static QList<AgentKey> listAll(const QList<KeyAgent> &agents, const std::stop_token &stop);
    /// Signs a request to log in, with the algorithm that it names. The agent may ask the user first. Empty if it
    /// refuses.
    [[nodiscard]] QByteArray sign(const QByteArray &request, const std::stop_token &stop) const;
};

} // namespace slipway::ssh
