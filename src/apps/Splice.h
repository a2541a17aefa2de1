#pragma once

#include "platform/ByteStream.h"

#include <atomic>
#include <thread>

namespace slipway {

/// Carries bytes both ways between a client and a server, on a thread of its own, after a greeting to the server.
class Splice
{
public:
    Splice(ByteStream client, ByteStream server, QByteArray greeting);

    [[nodiscard]] bool isOver() const { return m_isOver; }

private:
    std::atomic<bool> m_isOver = false;
    std::jthread m_thread;
};

} // namespace slipway
