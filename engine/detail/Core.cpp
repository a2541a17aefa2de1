#include "engine/detail/Core.h"

namespace slipway::engine {

using namespace detail;

Simulator::Core::Core(Cluster cluster, Policy chosen, Time start)
    : state(std::move(cluster), chosen, start)
    , policy(InOrderPolicy(chosen == Policy::Easy))
{
    if (chosen == Policy::Conservative)
        policy.emplace<ConservativePolicy>(*state.topology);
    else if (chosen == Policy::Slurm)
        policy.emplace<SlurmPolicy>();
}

void Simulator::Core::admit(JobId id)
{
    offer(id);
    admitUnblocked();
}

void Simulator::Core::offer(JobId id)
{
    if (QueueEntry *entry = state.enqueue(id))
        std::visit([&](auto &chosen) { chosen.jobQueued(state, *entry); }, policy);
}

/// Starting a job can unblock others, which must not join the queue while a pass walks it.
void Simulator::Core::admitUnblocked()
{
    while (!state.jobs.unblocked.empty()) {
        for (const JobId id : std::exchange(state.jobs.unblocked, {})) {
            state.jobs[id].eligible = state.now;
            offer(id);
        }
    }
}

void Simulator::Core::disturb()
{
    std::visit([this](auto &chosen) { chosen.disturbed(state); }, policy);
    admitUnblocked();
}

bool Simulator::Core::step(Time time)
{
    if (const Time update = state.priority.nextUpdate();
        update <= std::min(time, state.events.nextTime()) && update != never) {
        state.now = update;
        if (state.updatePriorities())
            disturb();
        return true;
    }
    if (!state.events.anyDue(time))
        return false;
    state.lastEvent = state.events.takeNext();
    state.now = state.lastEvent.time;
    handle(state.lastEvent);
    return true;
}

void Simulator::Core::handle(const Event &event)
{
    switch (event.kind()) {
    case EventKind::LimitReached:
        if (const Job &job = state.jobs[event.job()]; job.state == JobState::Running && job.ended == event.time)
            state.finish(event.job(), job.fate);
        return;
    case EventKind::BeginTime:
        state.jobs[event.job()].awaitsBegin = false;
        state.jobs[event.job()].eligible = state.now;
        admit(event.job());
        return;
    case EventKind::MaintenanceOver: disturb(); return;
    case EventKind::JobEnd: {
        const Job &job = state.jobs[event.job()];
        if (job.wasRequeued && job.ended != event.time)
            return; // That of a run which was preempted.
        if (job.state == JobState::Running && job.isInGraceTime)
            state.evict(event.job());
        else if (job.state == JobState::Running)
            state.finish(event.job(), job.fate);
        else if (job.state != job.fate)
            return; // It was cancelled, or its node failed.
        std::visit([&](auto &chosen) { chosen.jobEnded(state, event.job()); }, policy);
        break;
    }
    case EventKind::BackfillPass:
    case EventKind::PlannedStart:
    case EventKind::MainPass: std::visit([&](auto &chosen) { chosen.eventDue(state, event); }, policy); break;
    }
    admitUnblocked();
}

} // namespace slipway::engine
