#pragma once

#include "core/PastJob.h"
#include "core/Snapshot.h"

namespace slipway {

/// What has been read so far from files of a scheduler's output.
struct SavedOutput
{
    Snapshot snapshot;
    QList<PastJob> pastJobs; ///< Those of its jobs that have ended, with what they used.

    void add(const QList<PastJob> &jobs)
    {
        for (const PastJob &job : jobs) {
            snapshot.jobs.append(job);
            if (job.started || job.isFinal)
                pastJobs.append(job);
        }
    }
};

} // namespace slipway
