#pragma once

#include "engine/Cluster.h"
#include "engine/JobStatus.h"

#include <memory>

namespace slipway::engine {

/// Whether a request for one partition could ever run, apart from its time limit and its account.
struct Fit
{
    std::optional<Refusal> refusal; ///< It would be turned down.
    Reason obstacle = Reason::None; ///< It would be taken, and would wait for ever.

    [[nodiscard]] bool canRun() const { return !refusal && obstacle == Reason::None; }
};

/// Where a request could run.
struct Room
{
    std::vector<NodeId> matching; ///< Each could take a part of the job if it were empty.
    std::vector<NodeId> free;     ///< Those of them that could take a part now.
    bool fitsNodesThatAreUp = false;
    bool fitsNow = false; ///< There is room for all of it, though other jobs may be ahead in the queue.
};

/// Answers by the rules that a Simulator places jobs by, and remembers nothing, so it can be asked at every keystroke.
/// One object belongs to one thread at a time.
class Fitter
{
public:
    /// Throws std::invalid_argument, naming the fault, for a cluster that contradicts itself.
    explicit Fitter(Cluster cluster);
    Fitter(Fitter &&other) noexcept;
    Fitter &operator=(Fitter &&other) noexcept;
    ~Fitter();

    [[nodiscard]] const Cluster &cluster() const;
    [[nodiscard]] Fit fit(const Request &request);
    /// `free` has an entry for each node: what is not allocated, or nothing if the node takes no jobs.
    [[nodiscard]] Room room(const Request &request, std::span<const std::optional<Resources>> free);

private:
    struct Core;
    std::unique_ptr<Core> m_core;
};

} // namespace slipway::engine
