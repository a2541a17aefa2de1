#pragma once

#include "services/OpenBackend.h"
#include "services/PollSchedule.h"
#include "services/Submitter.h"
#include "services/Worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace slipway {

/// What a session is given, so that tests can give their own.
struct SessionSetup
{
    QString databasePath = Database::defaultPath();
    /// Makes the prompter, which must give up a question when the token is stopped.
    std::function<std::unique_ptr<Prompter>(std::stop_token)> makePrompter;
    Clock clock = systemTime;
    QString password; ///< One that the user has already typed.
    std::function<Result<std::unique_ptr<ClusterBackend>>(const ClusterSource &, const BackendContext &)> open =
        openBackend;
};

/// One open cluster, for views. It connects and polls by itself, on a thread of its own, and no call blocks.
/// A callback comes later, on the caller's thread, and not at all if its receiver is gone.
class ClusterSession : public QObject
{
    Q_OBJECT

public:
    template <typename T>
    using Callback = std::function<void(const T &)>;

    /// Work that closing the session would cut off. It lasts as long as any copy of this does.
    using Activity = std::shared_ptr<const QString>;

    ClusterSession(ClusterSource source, SessionSetup setup, QObject *parent = nullptr);
    ~ClusterSession() override;

    [[nodiscard]] const ClusterSource &source() const { return m_source; }
    /// Nothing is possible until the first snapshot.
    [[nodiscard]] const Capabilities &capabilities() const { return m_capabilities; }
    [[nodiscard]] const Site &site() const { return m_site; }
    /// The last good data, which a failed poll leaves as it is. Null before the first.
    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_snapshot; }
    /// Why the last poll failed. While it is set, the snapshot is stale.
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }
    /// How long ago the snapshot arrived.
    [[nodiscard]] Seconds age() const;
    /// The cluster's clock now, as far as it can be told from the snapshot.
    [[nodiscard]] Instant clusterTime() const;

    /// Polls as soon as the cluster's floor allows. After a failed login, only this tries again.
    void refresh();
    /// The same, but it never logs in after a failure.
    void pollSoon();

    /// The description is a sentence for the user.
    [[nodiscard]] Activity beginActivity(const QString &description);
    [[nodiscard]] QStringList activities() const;

    /// `done` gets the job's id, or an error that means that there is no such job. If no answer comes, `unconfirmed` is
    /// told, and `done` waits until the job has been found or is known not to have arrived.
    void submit(const JobScript &script, QObject *receiver, Callback<Result<QString>> done,
                Callback<Error> unconfirmed = {});
    void control(JobAction action, const QStringList &jobIds, QObject *receiver, Callback<Result<>> done);
    void readLog(const LogRequest &request, QObject *receiver, Callback<Result<LogChunk>> done);
    void steer(const steering::Command &command);

    /// Runs `work` on the backend, on the session's thread. It gives a Result, which `done` gets.
    template <typename Work, typename Done>
    void ask(Work work, QObject *receiver, Done done)
    {
        const auto onThread = [this, work = std::move(work)] {
            auto result = backend().and_then([&work](ClusterBackend *open) { return std::invoke(work, *open); });
            if (!result)
                noteFailure(result.error());
            return result;
        };
        m_worker.post(onThread, receiver, std::move(done));
    }

    template <typename Work, typename Done>
    void askFiles(Work work, QObject *receiver, Done done)
    {
        const auto onFiles = [work = std::move(work)](ClusterBackend &open) {
            return open.files().and_then([&work](RemoteFiles *files) { return work(*files); });
        };
        ask(onFiles, receiver, std::move(done));
    }

signals:
    void snapshotChanged();
    /// After every poll, whether it succeeded or not.
    void polled();
    void submissionSettled(const slipway::Settlement &settlement);
    void steeringFailed(const slipway::Error &error);

private:
    class Link;
    struct PollOutcome;

    // For the session's thread.
    Result<ClusterBackend *> backend();
    void noteFailure(const Error &error);

    void poll();
    void finishPoll(const PollOutcome &outcome);
    void armTimer();

    ClusterSource m_source;
    Capabilities m_capabilities;
    Site m_site;
    SnapshotPtr m_snapshot;
    std::optional<Error> m_problem;
    PollSchedule m_schedule;
    bool m_isPolling = false;
    bool m_wantsAnotherPoll = false;
    bool m_userAsked = false;
    QList<std::weak_ptr<const QString>> m_activities;
    QTimer m_timer;
    QElapsedTimer m_sinceLastPoll;
    QElapsedTimer m_sinceSnapshot;
    std::unique_ptr<Link> m_link; ///< Used only on the worker's thread.
    Worker m_worker;              ///< Last, so that it stops before the rest is destroyed.
};

} // namespace slipway
