#pragma once

#include "schedulers/SavedOutput.h"

namespace slipway::gridengine {

std::unique_ptr<SavedOutputReader> makeSavedOutputReader();

} // namespace slipway::gridengine
