#pragma once

#include "forecast/JobEstimate.h"

#include <QMap>

namespace slipway {

/// What a queue tells about a job's wait, beside the simulation.
class WaitEvidence
{
public:
    static constexpr std::size_t size = 18;

    /// Of the first `waiting` jobs of the queue. The state must outlive this.
    WaitEvidence(const QueueState &state, std::size_t waiting);

    /// The simulated low, likely and high wait come first. Times are square roots of seconds, so that a few long
    /// waits do not decide everything. These figures are stored: to change their meaning, change their number.
    [[nodiscard]] std::vector<double> about(const QueuedJob &job, const Estimate &simulated) const;

private:
    using Ages = QList<engine::Time>; ///< Sorted.

    const QueueState *m_state;
    qsizetype m_waiting;
    QMap<RecentWaits::Class, Ages> m_byClass;
    QMap<engine::OwnerId, Ages> m_byOwner;
    QMap<std::pair<engine::OwnerId, RecentWaits::Class>, Ages> m_byOwnerAndClass;
};

} // namespace slipway
