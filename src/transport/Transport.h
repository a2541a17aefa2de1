#pragma once

#include "core/CommandOutput.h"
#include "core/Result.h"
#include "core/Time.h"
#include "transport/Streams.h"

namespace slipway {

/// Runs POSIX shell scripts on a cluster's login node, in the environment that the user has in a terminal there.
/// Calls block, and belong to one thread.
class Transport
{
public:
    virtual ~Transport() = default;

    /// Connects first if need be. A script that ran gives its output, whatever its status.
    /// The error is OutcomeUnknown if any of the script may have run; after any other error none of it did.
    Result<CommandOutput> run(const QByteArray &script, Seconds timeout) { return feed(script, {}, timeout); }
    /// The same, with the script's input and output as they come.
    virtual Result<CommandOutput> feed(const QByteArray &script, const Streams &streams, Seconds timeout) = 0;
};

} // namespace slipway
