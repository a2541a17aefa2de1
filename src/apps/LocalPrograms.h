#pragma once

#include "core/JsonFields.h"
#include "core/Result.h"

namespace slipway {

// The user's own programs on this computer. Each is started, and not waited for.

/// VS Code or one of its kin, on a folder of an ssh host.
Result<> openEditor(const QString &host, const QString &folder);

/// A viewer for the desktop behind a port of this computer. The details are those of its Endpoint.
Result<> openViewer(int port, const Settings &details);

} // namespace slipway
