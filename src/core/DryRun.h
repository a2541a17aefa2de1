#pragma once

#include "core/SitePolicy.h"

namespace slipway {

/// The scheduler's answer to a script that it was asked to test and not to queue. The site's plug-ins have had their
/// say in it. It passes some jobs that a limit would hold for ever.
struct DryRun
{
    enum class Verdict {
        Accepted,
        Refused,
        NoNodes, ///< Also said of a job that is taken, and waits for nodes that are drained or reserved.
        NotNow,  ///< The job would be taken, and the scheduler cannot say when it would start.
    };

    Verdict verdict = Verdict::Accepted;
    QString message;   ///< In the scheduler's words.
    QString partition; ///< Where the job would run, if the scheduler says.
    SubmitEnvironment environment;
};

} // namespace slipway
