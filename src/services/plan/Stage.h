#pragma once

#include "core/Snapshot.h"
#include "services/history/History.h"
#include "services/plan/Scene.h"

namespace slipway {

/// All that a forecast goes by.
struct Basis
{
    SnapshotPtr snapshot;
    HistoryPtr history; ///< May be null.
};

/// A first answer takes a few trials and, on a long queue, a coarser scheduler. A full one gives the same on any
/// machine.
enum class Effort { First, Full };

/// Makes a Scene of a snapshot, and jobs for it.
class Stage
{
public:
    static Result<Stage> of(const Basis &basis, Effort effort);

    [[nodiscard]] const Scene &scene() const { return m_scene; }
    /// How many trials to run, when each is made that many times over.
    [[nodiscard]] int trials(int copies = 1) const;
    /// Where the forecast stands on weak ground, for the user.
    [[nodiscard]] const QStringList &caveats() const { return m_caveats; }

    /// A job of the user's, submitted now. The error says why the cluster would not take it.
    Result<SceneJob> jobFor(const JobRequest &request);

private:
    Stage(Basis basis, Effort effort, engine::Simulator simulator);

    engine::OwnerId ownerOf(const QString &user, const QString &account);
    std::optional<engine::ShapeId> shapeOf(const Job &job);
    std::optional<SceneJob> sceneJobOf(const Job &job, std::optional<engine::ShapeId> shape);
    void addRunning();
    void addWaiting();
    void addWaiting(qsizetype listed, int depth);
    void learnFrom(const std::vector<const Job *> &jobs);
    void setUsage(const std::vector<const Job *> &jobs);
    void addCaveats();

    Basis m_basis;
    Effort m_effort;
    Scene m_scene;
    QStringList m_caveats;
    QHash<QString, std::optional<engine::ShapeId>> m_shapes;
    QMultiHash<QStringView, qsizetype> m_listedByNumber;
    QHash<qsizetype, std::size_t> m_positions; ///< In the scene, of the snapshot's jobs.
    qint64 m_hiddenCpus = 0;
};

} // namespace slipway
