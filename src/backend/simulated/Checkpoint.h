#pragma once

#include "backend/simulated/SimulatedJob.h"
#include "core/Job.h"
#include "core/Node.h"

#include <QMap>

namespace slipway {

/// Simulated time as a function of real time.
struct SimulatedClock
{
    /// A fast clock that nobody watches for this long drops to real time, so a closed app does not run on for years.
    static constexpr Seconds unattendedLimit{120};

    Instant time;
    Instant setAt; ///< The real time at which it read `time`.
    int speed = 1;

    [[nodiscard]] SimulatedClock at(Instant realTime) const;
};

/// A simulated cluster as facts, with nodes by name, so that it outlives changes to the profile and to the engine.
struct Checkpoint
{
    static constexpr int formatVersion = 1;
    static constexpr int firstNumber = 1000;

    struct NodeShare
    {
        QString node;
        engine::Resources resources;
    };

    /// A job, or one task of an array, that has been started, ended or held on its own.
    struct Run
    {
        std::optional<int> taskIndex;
        JobState state = JobState::Pending;
        std::optional<Instant> started;
        std::optional<Instant> ended;
        QList<NodeShare> shares;
    };

    struct SavedJob
    {
        SimulatedJob job;
        QList<Run> runs;
        std::optional<Instant> arrayCancelled;
    };

    struct NodeChange
    {
        NodeState state = NodeState::Idle;
        QString reason;
    };

    SimulatedClock clock;
    int nextNumber = firstNumber;
    QMap<QString, NodeChange> nodeChanges;
    QMap<std::pair<QString, QString>, double> usage; ///< By user and account.
    QList<SavedJob> jobs;                            ///< By number.
};

Result<QByteArray> toJson(const Checkpoint &checkpoint);
Result<Checkpoint> checkpointFromJson(const QByteArray &json);

} // namespace slipway
