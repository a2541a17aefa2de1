#pragma once

#include "core/PastJob.h"

namespace slipway::gridengine {

/// Of qacct -j, or of the accounting file itself. Nothing for other text.
QList<PastJob> readAccounting(const QString &text, Qt::TimeSpec clock);

} // namespace slipway::gridengine
