#pragma once

#include "apps/LaunchOrder.h"

namespace slipway {

/// Changes the order by "FIELD=VALUE" settings. The fields are in docs/cli.md.
Result<LaunchOrder> withSettings(LaunchOrder order, const QStringList &settings, Checker &checker);

} // namespace slipway
