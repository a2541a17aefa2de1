#pragma once

#include "backend/simulated/Simulation.h"

#include <stop_token>

namespace slipway {

/// Their names begin so, which marks them wherever they are listed.
inline constexpr QLatin1String examplePrefix("example-");

bool isExample(const SimulatedJob &job);
/// What it stands for. They are never run.
QString exampleCommands(const SimulatedJob &job);

/// Advances the simulation, and submits on the way those of the examples that are still due before the present. One
/// that the cluster refuses is left out.
void playExamples(Simulation &simulation, Instant present);
/// The one that runs and the one that waits for it, now.
Result<> submitCurrentExamples(Simulation &simulation);

/// What came before a cluster's first examples, from a second run of the engine.
struct ExamplePast
{
    QList<Checkpoint::SavedJob> jobs; ///< Finished, and numbered below every other job.
    Simulation::Past cluster;
};

struct ExampleGap
{
    Instant present; ///< From which the examples' times are counted back.
    Instant end;     ///< When the first that the cluster has was submitted.
};

/// Empty unless the simulation has examples, and still lacks their past.
std::optional<ExampleGap> missingExamplePast(const Simulation &simulation);
/// The same, as far as it can be seen from outside.
bool awaitsExamplePast(const Snapshot &snapshot);
/// It takes seconds.
Result<ExamplePast> runExamplePast(const Profile &profile, ExampleGap gap, const std::stop_token &stop);

} // namespace slipway
