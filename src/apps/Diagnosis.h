#pragma once

#include "core/Result.h"

#include <optional>

namespace slipway {

/// What is missing, from the last that a failed app printed.
std::optional<Error> diagnoseApp(const QString &output);

/// The same, or else the outcome with the last line that the program printed.
Error diagnoseFailure(const QString &output, const QString &outcome);

/// What the user should know of an app that runs. Mostly empty.
QString remarkOn(const QString &output);

/// Whether a container failed only because it could not mount its image.
bool needsUnpacking(const QString &output);

} // namespace slipway
