#pragma once

#include "backend/simulated/BackgroundLoad.h"
#include "backend/simulated/Checkpoint.h"
#include "core/JobChange.h"
#include "core/Occupancy.h"
#include "core/Snapshot.h"
#include "simulation/EngineJob.h"
#include "store/Watching.h"

#include <map>

namespace slipway {

/// A profile brought to life: the engine, the user's jobs and everybody else's. It has no clock and stores nothing.
/// Two that are made from one checkpoint agree at every later time, however they were advanced to it.
class Simulation
{
public:
    struct Entry
    {
        SimulatedJob job;
        engine::JobId id = 0;
        std::optional<Instant> arrayCancelled;
    };

    /// The cluster at the start of each span that it has passed, once it had filled.
    struct Past
    {
        QList<OccupancySlice> slices;
        QList<LoadSample> load;
    };

    /// Long enough for an empty cluster to look as it usually does.
    static constexpr std::chrono::hours fillingTime{12};

    /// The profile and the load must outlive it.
    static Result<Simulation> resume(const Profile &profile, const BackgroundLoad &load, const Checkpoint &checkpoint);
    /// Its clock is left for the caller to set.
    [[nodiscard]] Checkpoint checkpoint() const;

    [[nodiscard]] Instant now() const { return fromEpoch(m_engine.now()); }
    void advanceTo(Instant time);
    /// To the next start or end of one of the user's jobs or, if none is under way, of any. By a day at most.
    void advanceToNextEvent();

    Result<QString> submit(const QString &script, JobRequest request, const QString &tag);
    Result<> control(JobAction action, const QString &jobId);
    /// It counts from the next checkpoint on.
    Result<> update(const QString &jobId, const JobChange &change);
    Result<> setNodeState(const QString &name, NodeState state, const QString &reason);

    [[nodiscard]] const Profile &profile() const { return *m_profile; }
    [[nodiscard]] const engine::Simulator &engine() const { return m_engine; }
    [[nodiscard]] const std::map<int, Entry> &entries() const { return m_entries; }
    [[nodiscard]] const Past &past() const { return m_past; }
    /// With what is allocated on them now.
    [[nodiscard]] QList<Node> nodes() const;

    /// The entry that "12", "12_3" or "12_[3-5]" belongs to, or null.
    [[nodiscard]] const Entry *findEntry(const QString &jobId) const;

private:
    Simulation(const Profile &profile, const BackgroundLoad &load, engine::Simulator simulator);

    engine::OwnerId ownerOf(const QString &user, const QString &account);
    Result<engine::ShapeId> shapeOf(const JobRequest &request);
    Result<> enqueue(const SimulatedJob &job, const JobRequest &request);
    [[nodiscard]] Result<const Entry *> findOwnEntry(const QString &jobId) const;
    std::optional<engine::JobId> isolate(const QString &jobId);
    [[nodiscard]] std::vector<engine::JobId> targetsOf(const Entry &entry, const QString &jobId);
    void restore(const Checkpoint::SavedJob &saved);
    void restoreRun(engine::JobId id, const Checkpoint::Run &run);
    [[nodiscard]] Checkpoint::Run runOf(engine::JobId id) const;
    [[nodiscard]] Checkpoint::SavedJob saved(const Entry &entry) const;
    void beginSpan();
    void observe();
    /// How many starts and ends the user's jobs have had. Empty if there will be no more.
    [[nodiscard]] std::optional<std::uint64_t> ownProgress() const;

    const Profile *m_profile;
    const BackgroundLoad *m_load;
    engine::Simulator m_engine;
    QHash<QString, engine::NodeId> m_nodeIds;
    std::map<int, Entry> m_entries; ///< By number. Other users' jobs are dropped soon after they end.
    QMap<std::pair<QString, QString>, engine::OwnerId> m_owners;
    QMap<QString, Checkpoint::NodeChange> m_nodeChanges;
    int m_nextNumber = 0;
    QList<SimulatedJob> m_arrivals; ///< What is left of the current span's.
    Instant m_spanEnd;
    Instant m_filledAt;
    Past m_past;
};

} // namespace slipway
