#pragma once

#include "async/Worker.h"
#include "session/ClusterLink.h"
#include "session/PollSchedule.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace slipway {

/// Requests in one lane run in order, and wait for no other lane. So a slow service costs only the feature that uses
/// it. Submitting, cancelling and holding have a lane of their own, and so have polls.
enum class Lane {
    History,
    JobDetails,
    Logs,
    Files,
    Modules,
    DryRun,
    Apps,
    Keeping,
    Occupancy, ///< Everyone's accounting, which may be much slower than the user's own.
    Probes,    ///< What may be slow, and nothing waits for: samples of memory, quotas, whether a port answers.
};

/// One open cluster, for views. It connects and polls by itself, in the background, and no call blocks.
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
    /// Its calls block, so they belong in a lane.
    [[nodiscard]] const KeptJobs &kept() const { return m_kept; }
    /// Where the database is. Empty if that is in memory.
    [[nodiscard]] const QString &dataFolder() const { return m_dataFolder; }
    /// The last good data, which a failed poll leaves as it is. Null before the first.
    [[nodiscard]] const SnapshotPtr &snapshot() const { return m_snapshot; }
    /// Why the last poll failed.
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }
    /// Whether the last poll failed, or the next is overdue.
    [[nodiscard]] bool isStale() const;
    /// How long ago the snapshot arrived.
    [[nodiscard]] Seconds age() const;
    /// The cluster's clock now, as far as it can be told from the snapshot.
    [[nodiscard]] Instant clusterTime() const;

    /// Polls as soon as the cluster's floor allows. After a failed login, only this tries again.
    void refresh();
    /// The same, but it never logs in after a failure.
    void pollSoon();
    /// While no window shows the cluster, only the user's own jobs are polled, and less often.
    void setHidden(bool isHidden);
    [[nodiscard]] bool isHidden() const { return m_schedule.isHidden(); }

    /// The description is a sentence for the user.
    [[nodiscard]] Activity beginActivity(const QString &description);
    [[nodiscard]] QStringList activities() const;

    /// `done` gets the job's id, or an error that means that there is no such job. If no answer comes, `unconfirmed` is
    /// told, and `done` waits until the job has been found or is known not to have arrived.
    void submit(const JobScript &script, QObject *receiver, Callback<Result<QString>> done,
                Callback<Error> unconfirmed = {});
    void control(JobAction action, const QStringList &jobIds, QObject *receiver, Callback<Result<>> done);
    void update(const QString &jobId, const JobChange &change, QObject *receiver, Callback<Result<>> done);
    void readLog(const LogRequest &request, QObject *receiver, Callback<Result<LogChunk>> done);
    void steer(const steering::Command &command);

    /// Runs `work` on the backend. It gives a Result, which `done` gets. It must change nothing on the cluster, since
    /// it is dropped or cut off when the receiver goes.
    template <typename Work, typename Done>
    void ask(Lane lane, Work work, QObject *receiver, Done done)
    {
        workerOf(lane).request([this, work = std::move(work)] { return m_link.use(work); }, receiver, std::move(done));
    }

    /// The same, for work that is done whatever becomes of the receiver.
    template <typename Work, typename Done>
    void perform(Lane lane, Work work, QObject *receiver, Done done)
    {
        workerOf(lane).post([this, work = std::move(work)] { return m_link.use(work); }, receiver, std::move(done));
    }

    /// Makes work on the files into work on the backend.
    template <typename Work>
    static auto onFiles(Work work)
    {
        return [work = std::move(work)](ClusterBackend &open) {
            return open.files().and_then([&work](RemoteFiles *files) { return work(*files); });
        };
    }

signals:
    void snapshotChanged();
    /// After every poll, whether it succeeded or not.
    void polled();
    void submissionSettled(const slipway::SubmissionResult &settlement);
    void steeringFailed(const slipway::Error &error);

private:
    Worker &workerOf(Lane lane);
    /// Runs `work` in the control lane, and polls once it is done.
    template <typename Work, typename Done>
    void act(Work work, QObject *receiver, Done done);
    void poll();
    void finishPoll(const ClusterLink::PollOutcome &outcome, PollScope scope);
    void armTimer();

    ClusterSource m_source;
    QString m_dataFolder;
    KeptJobs m_kept;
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
    QElapsedTimer m_sincePollBegan;
    QElapsedTimer m_sinceSnapshot;
    std::stop_source m_stop;
    std::function<Result<Database *>()> m_controlDatabase; ///< Used only in that lane.
    ClusterLink m_link;
    // Last, so that they stop before the rest is destroyed. The poll lane closes the link, so it is the last to go.
    Worker m_pollLane; ///< It also does all the work of a backend that is not concurrent.
    Worker m_controlLane;
    std::map<Lane, Worker> m_lanes;
};

} // namespace slipway
