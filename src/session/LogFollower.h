#pragma once

#include "session/ClusterSession.h"

#include <QStringDecoder>

namespace slipway {

/// Follows one job's output: the last part of the file first, then whatever is added, until the job has ended.
/// Once the file is found this reads only the file, so it may go faster than the polls of the scheduler.
class LogFollower : public QObject
{
    Q_OBJECT

public:
    LogFollower(ClusterSession &session, const QString &jobId, LogStream stream, QObject *parent = nullptr);

signals:
    /// What was given so far no longer counts. `skippedBytes` lie before the text that follows.
    void restarted(const QString &path, qint64 skippedBytes);
    void textAdded(const QString &text);
    /// Why there is no text, or no new text.
    void noticeChanged(const QString &notice);

private:
    void read();
    void take(const Result<LogChunk> &chunk, bool jobHadEnded);

    ClusterSession &m_session;
    LogRequest m_request;
    QStringDecoder m_decoder{QStringDecoder::Utf8}; ///< Keeps a character that two reads cut in half.
    QTimer m_timer;
    bool m_awaitsPoll = false;
};

} // namespace slipway
