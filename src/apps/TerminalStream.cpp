#include "apps/TerminalStream.h"

namespace slipway {

TerminalStream::TerminalStream(RemoteTerminalPtr terminal)
    : m_terminal(std::move(terminal))
    , m_readable(m_terminal->stream.handle(), QSocketNotifier::Read)
    , m_writable(m_terminal->stream.handle(), QSocketNotifier::Write)
{
    m_writable.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &TerminalStream::read);
    connect(&m_writable, &QSocketNotifier::activated, this, [this] { write({}); });
}

void TerminalStream::write(const QByteArray &bytes)
{
    m_unsent += bytes;
    const qsizetype count = m_unsent.isEmpty() ? 0 : m_terminal->stream.write(m_unsent.constData(), m_unsent.size());
    m_unsent.remove(0, count < 0 ? m_unsent.size() : count);
    m_writable.setEnabled(!m_unsent.isEmpty());
}

/// A little at a time, so that a flood of output leaves the window its turn.
void TerminalStream::read()
{
    std::array<char, 16 << 10> buffer;
    const qsizetype count = m_terminal->stream.read(buffer.data(), buffer.size());
    if (count > 0)
        emit received(QByteArray(buffer.data(), count));
    if (count < 0) {
        m_readable.setEnabled(false);
        emit closed();
    }
}

} // namespace slipway
