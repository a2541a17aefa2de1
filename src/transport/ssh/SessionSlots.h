#pragma once

#include "transport/ssh/Client.h"

#include <condition_variable>
#include <mutex>

namespace slipway::ssh {

/// Shares the sessions that the server allows on one connection, which may be a single one, among the threads.
class SessionSlots
{
public:
    /// If the server refuses a session, it waits for another command to end. A query that takes long makes way for a
    /// command that changes something, which has no stop token.
    Result<CommandOutput> exec(Client &client, const QByteArray &command, const Streams &streams, Seconds timeout,
                               const std::optional<std::stop_token> &queryStop);

private:
    std::mutex m_mutex;
    std::condition_variable m_ended;
    int m_running = 0;
    std::stop_source m_queries;
};

} // namespace slipway::ssh
