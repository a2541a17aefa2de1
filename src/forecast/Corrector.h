#pragma once

#include "forecast/Calibration.h"
#include "forecast/WaitEvidence.h"
#include "history/History.h"

namespace slipway {

/// Turns what the trials made of a job into what the user is told.
class Corrector
{
public:
    /// The state must outlive this. The history may be null.
    Corrector(const QueueState &state, const History *history);

    /// By how the user's earlier forecasts missed. Gives what it went by, or nothing for a job that they say nothing
    /// about: an array, one that waits for a time or for another job, or one that starts at once.
    std::vector<double> correctStart(const QueuedJob &job, JobEstimate &estimate) const;
    /// For a job whose runtime was only drawn.
    static void boundFinish(const QueuedJob &job, JobEstimate &estimate);

private:
    Instant m_now;
    WaitEvidence m_evidence;
    Calibration m_calibration;
};

} // namespace slipway
