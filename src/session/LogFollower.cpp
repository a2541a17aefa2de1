#include "session/LogFollower.h"

namespace slipway {

using namespace std::chrono_literals;

LogFollower::LogFollower(ClusterSession &session, const QString &jobId, LogStream stream, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_request{jobId, stream}
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LogFollower::read);
    connect(&session, &ClusterSession::snapshotChanged, this, [this] {
        if (std::exchange(m_awaitsPoll, false))
            read();
    });
    m_timer.start(150ms); // Moving through a list of jobs should not ask about each.
}

void LogFollower::read()
{
    const Job *job = m_session.snapshot() ? m_session.snapshot()->findJob(m_request.jobId) : nullptr;
    if (job && isWaiting(job->state)) {
        m_awaitsPoll = true;
        emit noticeChanged(tr("The output appears here when the job starts."));
        return;
    }
    const bool hadEnded = !job || !isActive(job->state);
    m_session.readLog(m_request, this, [this, hadEnded](const Result<LogChunk> &chunk) { take(chunk, hadEnded); });
}

void LogFollower::take(const Result<LogChunk> &chunk, bool jobHadEnded)
{
    if (!chunk || chunk->path.isEmpty()) {
        m_awaitsPoll = chunk ? !jobHadEnded : chunk.error().kind != ErrorKind::Refused;
        emit noticeChanged(chunk ? tr("The job has not run, so it has no output.") : chunk.error().message);
        return;
    }
    if (!chunk->size) {
        emit noticeChanged(jobHadEnded
                               ? tr("%1 does not exist. Its folder may be missing or not writable.").arg(chunk->path)
                               : (tr("Waiting for %1 to appear.").arg(chunk->path) + ' ' +
                                  m_session.capabilities().lacks.value(Ability::LiveOutput))
                                     .trimmed());
    } else {
        if (m_request.offset != chunk->offset) {
            m_decoder.resetState();
            emit restarted(chunk->path, chunk->offset);
        }
        m_request.offset = chunk->end();
        emit noticeChanged(chunk->size == 0 ? tr("The job has written nothing here.") : QString());
        if (!chunk->bytes.isEmpty())
            emit textAdded(m_decoder.decode(chunk->bytes));
    }

    // A job that writes faster than we read is followed at its end, not further and further behind.
    const qint64 unread = chunk->size.value_or(0) - chunk->end();
    if (unread > 4 * m_request.maxBytes)
        m_request.offset.reset();
    if (unread > 0 || !jobHadEnded)
        m_timer.start(unread > 0 ? 200ms : 2s);
}

} // namespace slipway
