#pragma once

#include "core/SitePolicy.h"

namespace slipway::gridengine {

/// From `qconf -srqs`, `-ssconf` and `-sconf`: the limits on slots and jobs that are sure to apply to that user.
QList<Quota> readQuotas(const QString &text, const QString &user);

} // namespace slipway::gridengine
