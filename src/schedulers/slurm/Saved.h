#pragma once

#include "schedulers/SavedOutput.h"

namespace slipway::slurm {

std::unique_ptr<SavedOutputReader> makeSavedOutputReader();

} // namespace slipway::slurm
