#pragma once

#include "platform/ByteStream.h"

#include <QObject>
#include <QSocketNotifier>

namespace slipway {

/// The terminal that a command-line program runs on, for an event loop. While it exists, a request to end the program
/// is a signal of this object's. There may be only one.
class Console : public QObject
{
    Q_OBJECT

public:
    Console();
    ~Console() override;
    Q_DISABLE_COPY_MOVE(Console)

    /// From now on every key is passed on as it is, Ctrl+C too.
    void takeKeys();
    /// In columns and rows.
    [[nodiscard]] static QSize size();

signals:
    void interrupted();
    void resized(QSize size);
    void typed(const QByteArray &bytes);

private:
    std::pair<ByteStream, ByteStream> m_signalPipe = ByteStream::connectedPair();
    QSocketNotifier m_signalled;
    bool m_takesKeys = false;
    std::function<void()> m_restore;
};

} // namespace slipway
