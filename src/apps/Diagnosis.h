#pragma once

#include "core/Result.h"

#include <optional>

namespace slipway {

/// What is missing, from the last that a failed app printed.
std::optional<Error> diagnoseApp(const QString &output);

/// Whether a container failed only because it could not mount its image.
bool needsUnpacking(const QString &output);

} // namespace slipway
