#pragma once

#include "files/ResultFetcher.h"
#include "forecast/ForecastUpdater.h"
#include "history/HistorySync.h"
#include "monitor/Watcher.h"
#include "occupancy/OccupancyFeed.h"
#include "script/Rerun.h"
#include "session/ClusterDirectory.h"
#include "session/ClusterSession.h"

#include <QFileInfo>

namespace slipway::ui {

enum class Page { Cluster, Jobs, Submit, History, Planner, Apps, Files, Limits };
inline constexpr Names<Page, 8> pageName{
    {"cluster", "jobs", "submit", "history", "planner", "apps", "files", "limits"}};

enum class ClusterView { Nodes, Gpus, Time, About };
inline constexpr Names<ClusterView, 4> clusterViewName{{"nodes", "gpus", "time", "about"}};

/// What the pages share: the cluster on view, and the way from one page to another. Pages do not know each other.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(SessionSetup setup);

    [[nodiscard]] ClusterDirectory &directory() { return m_directory; }
    /// Where the database is.
    [[nodiscard]] QString dataFolder() const { return QFileInfo(m_setup.databasePath).path(); }
    /// Null only until the first cluster is opened.
    [[nodiscard]] ClusterSession *session() const { return m_current; }
    /// Null until the session has its first.
    [[nodiscard]] SnapshotPtr snapshot() const { return m_current ? m_current->snapshot() : nullptr; }

    /// Calls back when the view is shown, and at each snapshot while it is on view. Never without a snapshot.
    void followWhileShown(QWidget *view, const std::function<void()> &update);
    [[nodiscard]] QList<LoadSample> load() const;
    [[nodiscard]] HistoryRepository &histories() { return m_histories; }
    /// Of the cluster on view. Null until it is loaded, and then historyChanged() comes.
    [[nodiscard]] HistoryPtr history();
    // Null when session() is.
    [[nodiscard]] HistorySync *historySync() const { return partOnView<HistorySync>(); }
    [[nodiscard]] ForecastUpdater *forecastUpdater() const { return partOnView<ForecastUpdater>(); }
    [[nodiscard]] JobKeeper *keeper() const { return partOnView<JobKeeper>(); }
    [[nodiscard]] OccupancyFeed *occupancy() const { return partOnView<OccupancyFeed>(); }
    [[nodiscard]] ResultFetcher *resultFetcher() const { return partOnView<ResultFetcher>(); }
    /// Null if that cluster is not open.
    [[nodiscard]] ClusterSession *sessionOf(const ClusterSource &source) const;

    /// Connects, without putting it on view.
    [[nodiscard]] std::unique_ptr<ClusterSession> makeSession(const ClusterSource &source,
                                                              const QString &password = {}) const;
    /// A real cluster stays connected when another is opened, so that going back asks for no password.
    void open(const ClusterSource &source);
    void adopt(std::unique_ptr<ClusterSession> session);
    /// Closes the simulated cluster on view, makes the change to what is stored, and then opens this one afresh.
    void reopen(const ClusterSource &source, std::function<Result<>(Database &)> change = {});
    /// Connects and follows its jobs, without putting it on view. After a failed login it tries again.
    void watch(const ClusterSource &source);
    /// Disconnects from a cluster that is not on view.
    void close(const ClusterSource &source);

    /// A cluster that no window shows is polled less.
    void setMinimised(bool isMinimised);

    /// What quitting now would lose or cut off, a sentence for each thing. It stores what can be stored.
    [[nodiscard]] QStringList lossesOnQuitting();

signals:
    /// Each page stores its work, and adds to the list what it could not.
    void aboutToQuit(QStringList &losses);
    void sessionChanged();
    /// Also when the session changes.
    void snapshotChanged();
    /// After every poll, and when the session changes.
    void statusChanged();
    /// Of any open cluster.
    void submissionSettled(const slipway::SubmissionResult &settlement);
    /// What happened to the user's jobs on any open cluster, a line for each thing.
    void jobsChanged(const QString &cluster, const QStringList &lines, bool whileClosed);
    /// Any open cluster has been polled.
    void anyPolled();
    /// For the window to say, whichever page is on view.
    void informed(const QString &message, const QString &advice, bool isWarning);
    // Of the cluster on view.
    void loadChanged();
    void pastChanged();
    void historyChanged();
    void syncChanged();
    void memorySampled();
    void forecastChanged();
    void keptChanged();
    /// Empty once no results are on their way.
    void resultsProgressed(const std::optional<slipway::CopyProgress> &progress);
    /// Whoever shows it must answer its conflicts.
    void resultsRequested(slipway::Transfer *transfer);

    void failed(const slipway::Error &error);

    void pageRequested(slipway::ui::Page page);
    void connectionRequested();
    void clusterViewRequested(slipway::ui::ClusterView view);
    void savedOutputRequested(bool isFolder);
    void jobRequested(const QString &jobId);
    void pastJobRequested(const slipway::RunKey &run);
    void nodesOfJobRequested(const QString &jobId);
    void folderRequested(const QString &path);
    /// In one of the user's running jobs.
    void shellRequested(const slipway::Job &job, bool withDisplay);
    /// Opens the wizard at its first step.
    void startRequested();
    /// Opens the planner on a job.
    void planRequested(const QString &script);
    /// Opens the wizard on a script.
    void scriptRequested(const QString &script);
    /// The same, with what belongs to it.
    void draftRequested(const QString &script, const slipway::JobOrigin &origin = {});
    /// The same, on a file of this computer.
    void scriptFileRequested(const QString &path);
    /// Opens the wizard, and changes the job that is being written.
    void newJobRequested(const slipway::RequestChange &change);
    /// Opens the wizard on an earlier job's script. With a reason, the change is shown. Nothing is submitted.
    void rerunRequested(const slipway::Job &job, const slipway::RequestChange &change = {}, const QString &reason = {});

private:
    template <typename Part>
    [[nodiscard]] Part *partOnView() const
    {
        return m_current ? m_current->findChild<Part *>() : nullptr;
    }

    void show(ClusterSession *session);
    ClusterSession *follow(std::unique_ptr<ClusterSession> session);
    void keepJobsOf(ClusterSession &session);

    SessionSetup m_setup;
    ClusterDirectory m_directory;
    HistoryRepository m_histories;
    std::vector<std::unique_ptr<ClusterSession>> m_sessions;
    ClusterSession *m_current = nullptr;
    bool m_isMinimised = false;
};

} // namespace slipway::ui
