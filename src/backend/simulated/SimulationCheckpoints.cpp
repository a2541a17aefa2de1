#include "backend/simulated/Simulation.h"
#include "core/ArrayIndices.h"
#include "simulation/EngineCluster.h"

namespace slipway {

Result<Simulation> Simulation::resume(const Profile &profile, const BackgroundLoad &load, const Checkpoint &checkpoint)
{
    Result<engine::Simulator> simulator = makeSimulator(profile.layout, engine::Policy::Slurm, checkpoint.clock.time);
    if (!simulator)
        return fail(simulator.error());
    Simulation simulation(profile, load, std::move(*simulator));
    simulation.m_nextNumber = checkpoint.nextNumber;
    simulation.m_filledAt = checkpoint.clock.time + (checkpoint.jobs.isEmpty() ? fillingTime : Seconds(0));
    for (const auto &[name, change] : checkpoint.nodeChanges.asKeyValueRange())
        std::ignore = simulation.setNodeState(name, change.state, change.reason); // The profile may have lost the node.
    for (const auto &[owner, cpuSeconds] : checkpoint.usage.asKeyValueRange())
        simulation.m_engine.setUsage(simulation.ownerOf(owner.first, owner.second), cpuSeconds);
    for (const Checkpoint::SavedJob &job : checkpoint.jobs)
        simulation.restore(job);
    simulation.beginSpan();
    return simulation;
}

void Simulation::restore(const Checkpoint::SavedJob &saved)
{
    const SimulatedJob &job = saved.job;
    const bool isPossible = enqueue(job, job.request).has_value();
    // After the profile was edited the request may be impossible. The user's record stays, under one that is not.
    for (const Partition &partition : m_profile->layout.partitions) {
        if (m_entries.contains(job.number) || !job.isOwn())
            break;
        const JobRequest standIn{.partition = partition.name,
                                 .account = partition.allowedAccounts.value(0),
                                 .memory = MemoryRequest{1},
                                 .array = job.request.array};
        std::ignore = enqueue(job, standIn);
    }
    const auto found = m_entries.find(job.number);
    if (found == m_entries.end())
        return;

    Entry &entry = found->second;
    for (const Checkpoint::Run &run : saved.runs) {
        if (const std::optional<engine::JobId> id =
                run.taskIndex ? m_engine.splitTask(entry.id, *run.taskIndex) : entry.id)
            restoreRun(*id, run);
    }
    entry.arrayCancelled = saved.arrayCancelled;
    if ((saved.arrayCancelled || !isPossible) && m_engine.cancel(entry.id) && job.request.array)
        entry.arrayCancelled = saved.arrayCancelled.value_or(now());
}

void Simulation::restoreRun(engine::JobId id, const Checkpoint::Run &run)
{
    if (isWaiting(run.state)) {
        run.state == JobState::Held ? m_engine.hold(id) : m_engine.release(id);
        return;
    }
    std::vector<engine::Share> shares;
    for (const auto &[node, resources] : run.shares) {
        if (m_nodeIds.contains(node))
            shares.push_back({m_nodeIds[node], resources});
    }
    engine::Progress progress{engineStateOf(run.state), {}, toEpoch(run.ended.value_or(now())), shares};
    if (run.started)
        progress.started = toEpoch(*run.started);
    const bool lostNodes = std::ssize(shares) < run.shares.size() && isActive(run.state);
    if (lostNodes || !m_engine.restore(id, progress)) {
        progress.state = engine::JobState::NodeFailure;
        m_engine.restore(id, progress);
    }
}

Checkpoint::Run Simulation::runOf(engine::JobId id) const
{
    const engine::JobStatus status = m_engine.status(id);
    Checkpoint::Run run{status.taskIndex, jobStateOf(status.state)};
    if (run.state == JobState::Pending && status.isHeld)
        run.state = JobState::Held;
    if (status.started)
        run.started = fromEpoch(*status.started);
    if (status.ended)
        run.ended = fromEpoch(*status.ended);
    for (const engine::Share &share : status.shares)
        run.shares.append({m_profile->layout.nodes[share.node].name, share.resources});
    return run;
}

Checkpoint::SavedJob Simulation::saved(const Entry &entry) const
{
    const engine::JobStatus status = m_engine.status(entry.id);
    Checkpoint::SavedJob saved{entry.job, {}, entry.arrayCancelled};
    saved.job.request.hold = status.isHeld;
    if (!status.isArray) {
        saved.runs = {runOf(entry.id)};
        return saved;
    }

    std::vector<int> kept(status.waitingIndices.begin(), status.waitingIndices.end());
    for (const engine::JobId task : status.tasks) {
        if (const Checkpoint::Run run = runOf(task); entry.job.isOwn() || isActive(run.state)) {
            saved.runs.append(run);
            kept.push_back(*run.taskIndex);
        }
    }
    if (!entry.job.isOwn()) {
        std::ranges::sort(kept);
        saved.job.request.array->ranges = arrayOf(kept).ranges;
    }
    return saved;
}

Checkpoint Simulation::checkpoint() const
{
    Checkpoint checkpoint{{now()}, m_nextNumber, m_nodeChanges};
    for (const auto &[owner, id] : m_owners.asKeyValueRange())
        checkpoint.usage[owner] = m_engine.usage(id);
    for (const auto &[number, entry] : m_entries) {
        if (entry.job.isOwn() || !hasEnded(m_engine.status(entry.id).state))
            checkpoint.jobs.append(saved(entry));
    }
    return checkpoint;
}

} // namespace slipway
