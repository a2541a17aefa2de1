#pragma once

#include "engine/Cluster.h"
#include "engine/JobStatus.h"

#include <memory>
#include <variant>

namespace slipway::engine {

template <typename T>
using OrRefusal = std::variant<T, Refusal>;

/// A cluster and its queue, run forward in simulated time. A copy is independent, so a what-if is a copy run forward.
/// One object belongs to one thread at a time, even for its const functions. An id that it did not give out is a
/// programming error.
class Simulator
{
public:
    /// Throws std::invalid_argument, naming the fault, for a cluster that contradicts itself.
    Simulator(Cluster cluster, Policy policy, Time start = 0);
    Simulator(const Simulator &other);
    Simulator(Simulator &&other) noexcept;
    Simulator &operator=(Simulator other) noexcept;
    ~Simulator();

    [[nodiscard]] const Cluster &cluster() const;

    /// The same names always give the same id. Without an account it is the user's default.
    OwnerId owner(std::string_view user, std::string_view account = {});
    /// Checks a request. The same request always gives the same id; keeping the id saves the look-up.
    OrRefusal<ShapeId> shape(const Request &request);
    /// The job joins the queue now.
    OrRefusal<JobId> submit(const Submission &submission);

    // Each gives false, and does nothing, if the job's state does not allow it.
    bool cancel(JobId job);
    bool hold(JobId job);
    bool release(JobId job);
    /// Makes a waiting task of an array a job of its own, so that it can be acted on alone.
    std::optional<JobId> splitTask(JobId array, int index);
    /// Puts a waiting job where it already was; submit it held, lest it start first. A running one must fit its nodes'
    /// free resources.
    bool restore(JobId job, const Progress &progress);
    /// NodeCondition::Down ends the node's jobs as node failures.
    void setCondition(NodeId node, NodeCondition condition);

    [[nodiscard]] Time now() const;
    /// Does all that happens before `time`, and frees the jobs whose limit runs out at it. Whatever is submitted next
    /// therefore comes before the rest of that second's events.
    void runUntil(Time time);
    /// Runs until nothing more can happen. Jobs that can never start are left pending.
    void runToEnd();
    /// `never` if there is none.
    [[nodiscard]] Time nextEventTime() const;
    /// How many starts and ends there have been.
    [[nodiscard]] std::uint64_t transitions() const;

    [[nodiscard]] std::size_t jobCount() const;
    [[nodiscard]] JobStatus status(JobId job) const;
    [[nodiscard]] Reason reason(JobId job) const;
    /// As squeue prints it, which for Reason::Limit tells which limit.
    [[nodiscard]] std::string reasonName(JobId job) const;
    /// What a waiting job would be ranked by within its partition now. Among equals the lower id goes first.
    [[nodiscard]] std::uint32_t priority(JobId job) const;
    [[nodiscard]] ShapeSize size(ShapeId shape) const;
    /// The job's memory so far, as the corners of a line. Empty before it starts.
    [[nodiscard]] std::vector<MemorySample> memoryCurve(JobId job) const;
    [[nodiscard]] Resources allocated(NodeId node) const;
    [[nodiscard]] NodeCondition condition(NodeId node) const;

    /// Decayed CPU-seconds, which fair-share ranks by. Counted only under multifactor priority.
    [[nodiscard]] double usage(OwnerId owner) const;
    void setUsage(OwnerId owner, double cpuSeconds);
    /// The same for many, at the cost of one.
    void setUsages(const std::vector<std::pair<OwnerId, double>> &cpuSeconds);
    /// From 0 to 1. It holds until priorities are next worked out from the usage.
    void setFairShare(OwnerId owner, double factor);

private:
    struct Core;
    std::unique_ptr<Core> m_core;
};

} // namespace slipway::engine
