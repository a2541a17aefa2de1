#pragma once

#include "core/Prompter.h"

#include <memory>
#include <stop_token>

namespace slipway::ui {

/// Asks in dialogs on the GUI thread while the connection's thread waits. A stop closes the dialog and declines.
std::unique_ptr<Prompter> makeDialogPrompter(std::stop_token stop);

} // namespace slipway::ui
