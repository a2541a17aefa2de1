#pragma once

#include "core/Snapshot.h"
#include "forecast/QueueState.h"
#include "history/History.h"

namespace slipway {

/// All that a forecast goes by.
struct ForecastInput
{
    SnapshotPtr snapshot;
    HistoryPtr history; ///< May be null.
};

/// A first answer takes a few trials and, on a long queue, a coarser scheduler. A full one gives the same on any
/// machine.
enum class Effort { First, Full };

/// Makes a QueueState of a snapshot, and jobs for it.
class ForecastBuilder
{
public:
    static Result<ForecastBuilder> of(const ForecastInput &basis, Effort effort);

    [[nodiscard]] const QueueState &scene() const { return m_state; }
    [[nodiscard]] QueueState takeScene() && { return std::move(m_state); }
    /// How many trials to run, when each is made that many times over.
    [[nodiscard]] int trials(int copies = 1) const;
    /// Where the forecast stands on weak ground, for the user.
    [[nodiscard]] QStringList caveats() const;

    /// A job of the user's, submitted now. The error says why the cluster would not take it.
    Result<QueuedJob> jobFor(const JobRequest &request);

private:
    ForecastBuilder(ForecastInput basis, Effort effort, engine::Simulator simulator);

    engine::OwnerId ownerOf(const QString &user, const QString &account);
    std::optional<engine::ShapeId> shapeOf(const Job &job);
    std::optional<QueuedJob> queuedJobOf(const Job &job, std::optional<engine::ShapeId> shape);
    bool mayOutlastLimit(const QString &partitions, const QString &qos);
    void setUsualRuntime(QueuedJob &job, const QString &name) const;
    void addRunning();
    void addWaiting();
    void leaveOutUnexplainedWaits(const std::vector<qsizetype> &queue);
    void addWaiting(qsizetype listed, int depth);
    /// The job's place in the snapshot, or those of an array's rows. The last comes first.
    [[nodiscard]] std::vector<qsizetype> listedAs(QStringView number);
    Positions positionsOf(const Dependency &dependency, int depth);
    void learnFrom(const std::vector<const Job *> &jobs);
    void setUsage(const std::vector<const Job *> &jobs);

    ForecastInput m_input;
    Effort m_effort;
    QueueState m_state;
    QHash<std::pair<QString, QString>, engine::OwnerId> m_owners;
    QHash<std::pair<QList<qint64>, QStringList>, std::optional<engine::ShapeId>> m_shapes;
    QHash<std::pair<QString, QString>, bool> m_mayOutlastLimit;
    std::vector<std::pair<QStringView, qsizetype>> m_listedByNumber; ///< The active jobs, once they are needed.
    std::vector<std::size_t> m_positions;                            ///< In the scene, of each of the snapshot's jobs.
    QHash<QString, Positions> m_awaited;
    qint64 m_hiddenCpus = 0;
};

} // namespace slipway
