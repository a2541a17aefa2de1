#pragma once

#include "core/JobRequest.h"
#include "core/Result.h"

namespace slipway {

/// One scheduler's job script language. Stateless, so any thread may use it.
class ScriptDialect
{
public:
    virtual ~ScriptDialect() = default;

    /// No text of the request becomes a further directive; a value that cannot be written safely is refused.
    [[nodiscard]] virtual Result<QString> write(const JobRequest &request) const = 0;
    /// Reads a script as the scheduler would, and refuses what it would refuse.
    [[nodiscard]] virtual Result<JobRequest> read(const QString &script) const = 0;
    /// What the scheduler's refusal means for the user. Never empty.
    [[nodiscard]] virtual Advice adviseOn(const QString &refusal) const = 0;
};

} // namespace slipway
