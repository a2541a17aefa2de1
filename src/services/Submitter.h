#pragma once

#include "backend/ClusterBackend.h"
#include "store/Submissions.h"

namespace slipway {

inline constexpr qint64 mostScriptBytes = 4 << 20;

/// A job script as users save it, made into what a scheduler takes: no byte-order mark, and no DOS line ends.
Result<QByteArray> readScript(const QString &path);

/// What became of a submission whose outcome was unknown.
struct Settlement
{
    UnconfirmedSubmission submission;
    std::optional<QString> jobId; ///< Empty if it never arrived.

    [[nodiscard]] QString text() const;
};

/// Sends each job once, under a tag that is on disk first. If no answer comes, or Slipway dies meanwhile, the job is
/// looked up by that tag and is never sent again.
class Submitter
{
public:
    /// A job that has not shown up this long after it was sent, and whose command has ended, is taken
    /// never to have arrived.
    static constexpr Seconds arrivalTime{300};

    /// With no database, only the caller remembers an unconfirmed job.
    Submitter(ClusterBackend &backend, Database *database, QString clusterKey, Clock clock);
    /// A full disk on this computer is no reason not to submit. A damaged or newer database is.
    static Result<Submitter> open(ClusterBackend &backend, const Result<Database *> &database, QString clusterKey,
                                  Clock clock);

    struct Attempt
    {
        UnconfirmedSubmission submission;
        Result<QString> jobId; ///< A refusal carries advice.
    };

    Attempt submit(const JobScript &script);
    /// Looks up every unconfirmed submission, and gives those that are settled now. The caller passes those that it
    /// waits for itself, since another process may have settled them and removed their rows.
    Result<QList<Settlement>> settle(const QList<UnconfirmedSubmission> &awaited = {});

private:
    ClusterBackend &m_backend;
    Database *m_database;
    QString m_clusterKey;
    Clock m_clock;
};

} // namespace slipway
