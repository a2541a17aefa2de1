#pragma once

#include "core/Result.h"
#include "schedulers/SavedOutput.h"

namespace slipway::gridengine {

/// False if the text is not Grid Engine's.
Result<bool> addSaved(const QString &text, SavedOutput &saved);

} // namespace slipway::gridengine
