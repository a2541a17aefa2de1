#pragma once

#include "core/ClusterLayout.h"
#include "schedulers/pbs/Records.h"

namespace slipway::pbs {

/// The limits of a queue or the server, as they apply to that user. Those of groups and projects are left out.
QList<Quota> quotasOf(const Record &record, const QString &user);

/// Who may submit to the queue.
void readAccess(const Record &queue, Partition &partition);

} // namespace slipway::pbs
