#pragma once

#include "backend/ClusterBackend.h"
#include "backend/profile/Profile.h"
#include "backend/simulated/Examples.h"
#include "store/Database.h"
#include "store/Slices.h"

#include <future>

namespace slipway {

/// A simulated cluster whose state is in the database, so that it survives a restart and every process sees the same.
/// A change is a transaction that writes a checkpoint. A reader runs the latest checkpoint forward to the present.
class SimulatedBackend final : public ClusterBackend
{
public:
    static constexpr int fastestSpeed = 3600;

    /// The state is kept under the key. The database must outlive the backend. With `wantsExamples`, a cluster that has
    /// no state yet gets them.
    SimulatedBackend(Profile profile, QString key, Database &database, Clock clock, bool wantsExamples = false);
    ~SimulatedBackend() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(SimulatedBackend)

    [[nodiscard]] Capabilities capabilities() const override;
    Result<SnapshotPtr> poll(PollScope scope) override;
    Result<QString> submit(const JobScript &script, const QString &tag) override;
    Result<std::optional<QString>> findByTag(const QString &tag, Seconds age) override;
    Result<> control(JobAction action, const QStringList &jobIds) override;
    Result<> update(const QString &jobId, const JobChange &change) override;
    Result<LogChunk> readLog(const LogRequest &request) override;
    Result<std::optional<QByteArray>> scriptOf(const QString &jobId) override;
    Result<QList<PastJob>> pastJobs(TimeWindow window) override;
    Result<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) override;
    Result<JobRecord> recordOf(const QString &jobId) override;
    Result<> steer(const steering::Command &command) override;

private:
    using Change = std::function<Result<>(Simulation &, SimulatedClock &)>;

    /// Brings m_simulation to the present.
    Result<> catchUp();
    Result<> reload();
    Result<> commit(const Change &change, const ExamplePast &earlier = {});
    Result<> savePast(const Simulation::Past &past, SliceSource source);
    /// Runs it in the background if it is missing, and takes it in once it is there.
    Result<> completeExamples();

    Profile m_profile;
    BackgroundLoad m_load;
    QString m_key;
    Database &m_database;
    Clock m_realTime;
    std::optional<Simulation> m_simulation;
    SimulatedClock m_clock; ///< As it was stored.
    qint64 m_revision = 0;
    bool m_wantsExamples;
    bool m_hasRunExamplePast = false;
    std::future<Result<ExamplePast>> m_examplePast;
    std::stop_source m_stop;
};

} // namespace slipway
