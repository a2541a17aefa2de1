#pragma once

#include "core/ClusterLayout.h"
#include "core/Job.h"
#include "core/JobRequest.h"
#include "core/Result.h"
#include "engine/Simulator.h"

/// Between Slipway's values and the engine's.
namespace slipway {

std::vector<std::string> stdStrings(const QStringList &strings);
engine::Memory engineMemory(MemoryRequest memory);

/// A request that has the totals which a listing or accounting gives for a job.
JobRequest inferRequest(const Job &job);

engine::Request engineRequest(const JobRequest &request);

/// What a submission needs beside its shape, owner and behaviour.
class SubmissionTerms
{
public:
    /// Gives the engine's id for a job that a dependency names, or nothing to leave the dependency out.
    using JobLookup = std::function<std::optional<engine::JobId>(const QString &)>;

    SubmissionTerms() = default;
    explicit SubmissionTerms(const JobRequest &request);

    [[nodiscard]] std::size_t taskCount() const { return std::max<std::size_t>(m_arrayIndices.size(), 1); }

    /// The result refers to this object, and is valid until the next call.
    engine::Submission submission(Instant submitted, const JobLookup &findJob);

    [[nodiscard]] const QList<Dependency> &dependencies() const { return m_dependencies; }
    /// Whether they hold nothing but, at most, a time limit.
    [[nodiscard]] bool arePlain() const;

private:
    std::optional<Seconds> m_timeLimit;
    std::optional<BeginTime> m_begin;
    QList<Dependency> m_dependencies;
    std::string m_name;
    std::vector<int> m_arrayIndices;
    int m_arrayThrottle = engine::noLimit;
    bool m_hold = false;
    std::vector<engine::Dependency> m_resolved;
};

/// The array's task, if it is a job of its own by now.
std::optional<engine::JobId> findTask(const engine::Simulator &simulator, engine::JobId array, int index);
/// The same, but a waiting task is made one.
std::optional<engine::JobId> isolateTask(engine::Simulator &simulator, engine::JobId array, int index);

/// The options that would change how a real Slurm schedules the job, and that the engine may leave out.
QStringList unsimulatedOptions(const JobRequest &request);
/// Those of them that it does leave out on this cluster.
QStringList unsimulatedOn(const ClusterLayout &layout, QStringList options);

/// In the words that Slurm uses.
QString refusalText(engine::Refusal refusal);

JobState jobStateOf(engine::JobState state);
engine::JobState engineStateOf(JobState state);

} // namespace slipway
