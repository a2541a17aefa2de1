#pragma once

#include "backend/ClusterBackend.h"
#include "core/JsonFields.h"

namespace slipway {

/// Where the gate of a job listens.
struct Endpoint
{
    QString host;
    int port = 0;
    QByteArray token;
    Settings details; ///< What a client needs besides. See gate.pl.
};

/// Empty until the program answers. The error is Refused if it does, and the way to it is closed. Blocks.
Result<std::optional<Endpoint>> findEndpoint(ClusterBackend &backend, const QString &note);

} // namespace slipway
