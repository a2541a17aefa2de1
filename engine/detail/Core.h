#pragma once

#include "engine/Simulator.h"
#include "engine/detail/ConservativePolicy.h"
#include "engine/detail/InOrderPolicy.h"
#include "engine/detail/SlurmPolicy.h"

namespace slipway::engine {

/// The event loop: it applies each change to the state, then lets the policy react.
struct Simulator::Core
{
    Core(Cluster cluster, Policy chosen, Time start);

    /// Queues the job if it has become eligible.
    void admit(JobId id);
    void disturb();
    /// Handles the next event or priority update before the submissions of `time`, and gives false if there is none.
    bool step(Time time);

    detail::State state;
    std::variant<detail::InOrderPolicy, detail::ConservativePolicy, detail::SlurmPolicy> policy;

private:
    void handle(const detail::Event &event);
    void offer(JobId id);
    void admitUnblocked();
};

} // namespace slipway::engine
