#pragma once

#include "platform/ByteStream.h"

#include <QSocketNotifier>

namespace slipway {

/// A RemoteTerminal for an event loop. Destroying it hangs up.
class TerminalStream : public QObject
{
    Q_OBJECT

public:
    explicit TerminalStream(RemoteTerminalPtr terminal);

    void write(const QByteArray &bytes);
    void resize(QSize size) const { m_terminal->resize(size); }

signals:
    void received(const QByteArray &bytes);
    void closed();

private:
    void read();

    RemoteTerminalPtr m_terminal;
    QByteArray m_unsent;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
};

} // namespace slipway
