#include "apps/Splice.h"

#include <QByteArray>

#include <array>

namespace slipway {
namespace {

struct Flow
{
    const ByteStream &from;
    const ByteStream &to;
    QByteArray unsent;
    bool hasEnded = false;

    /// Whether anything moved.
    bool step()
    {
        if (hasEnded)
            return false;
        std::array<char, 64 << 10> buffer;
        qsizetype count = 0;
        if (unsent.isEmpty()) {
            count = from.read(buffer.data(), buffer.size());
            unsent.append(buffer.data(), std::max<qsizetype>(count, 0));
        } else {
            count = to.write(unsent.constData(), unsent.size());
            unsent.remove(0, std::max<qsizetype>(count, 0));
        }
        hasEnded = count < 0;
        if (hasEnded)
            to.endOutput();
        return count != 0;
    }

    [[nodiscard]] ByteStream::Interest interest() const
    {
        return unsent.isEmpty() ? ByteStream::Interest{from.handle(), !hasEnded, false}
                                : ByteStream::Interest{to.handle(), false, !hasEnded};
    }
};

} // namespace

Splice::Splice(ByteStream client, ByteStream server, QByteArray greeting)
    : m_thread([this, client = std::move(client), server = std::move(server),
                greeting = std::move(greeting)](const std::stop_token &stop) {
        Flow out{client, server, greeting};
        Flow back{server, client};
        while (!back.hasEnded && !stop.stop_requested()) {
            const bool hasSent = out.step();
            if (!back.step() && !hasSent)
                ByteStream::waitForAny(std::array{out.interest(), back.interest()});
        }
        m_isOver = true;
    })
{}

} // namespace slipway
