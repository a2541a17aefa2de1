#pragma once

#include "core/PastJob.h"
#include "core/Snapshot.h"
#include "schedulers/qsub/XmlElement.h"

/// The XML of qstat and qhost.
namespace slipway::gridengine {

/// The partition of a job that names no queue. It is also how -q says "any".
inline constexpr auto anyQueue = "*";

/// Of qstat with any of -f, -F, -r and -g c. `gpusPerSlot` says how the site counts its GPU resource.
void readQueueListing(const qsub::XmlElement &root, Qt::TimeSpec clock, bool gpusPerSlot, Snapshot &snapshot);
/// Of qhost.
QList<Node> readHosts(const qsub::XmlElement &root);

/// What qstat -j says of a job or an array.
struct JobDetails
{
    Job job; ///< Under the array's number, in the state of its first task.
    JobRequest request;
    bool isArray = false;
    QString message;                ///< Why it waits, or what went wrong as it started.
    QMap<QString, MemoryUse> usage; ///< By the id of each running task.
};

QList<JobDetails> readJobDetails(const qsub::XmlElement &root);

/// Takes a job's time, memory and GPUs from its resources, by their names.
void readResources(const QHash<QString, QString> &resources, bool gpusPerSlot, Job &job);

} // namespace slipway::gridengine
