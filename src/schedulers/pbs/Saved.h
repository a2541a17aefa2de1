#pragma once

#include "schedulers/SavedOutput.h"

namespace slipway::pbs {

std::unique_ptr<SavedOutputReader> makeSavedOutputReader();

} // namespace slipway::pbs
