#pragma once

#include "core/JobRequest.h"
#include "core/PastJob.h"
#include "schedulers/pbs/Flavour.h"
#include "schedulers/pbs/Records.h"

namespace slipway::pbs {

/// How the records were printed.
struct Origin
{
    Flavour flavour = Flavour::Pro;
    Qt::TimeSpec clock = Qt::UTC;
};

/// An array's waiting tasks become one job, and its own record is dropped if any task is listed.
QList<PastJob> jobsOf(const QList<Record> &records, Origin origin);
JobRequest requestOf(const Record &record);
/// Where the stream, 'o' or 'e', is or will be once the job has ended.
QString logPathOf(const Record &record, QChar stream);

} // namespace slipway::pbs
