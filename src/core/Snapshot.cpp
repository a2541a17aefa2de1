#include "core/Snapshot.h"

#include "core/HostList.h"

namespace slipway {

const Job *Snapshot::findJob(QStringView id) const
{
    const auto found = std::ranges::find_if(jobs, [id](const Job &job) { return job.id == id; });
    return found == jobs.end() ? nullptr : &*found;
}

QList<const Job *> Snapshot::jobsOn(const QString &node) const
{
    QList<const Job *> found;
    for (const Job &job : jobs) {
        if (holdsNodes(job.state) && hostListContains(job.hostList, node))
            found.append(&job);
    }
    return found;
}

} // namespace slipway
