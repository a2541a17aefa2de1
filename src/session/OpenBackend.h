#pragma once

#include "core/Prompter.h"
#include "session/ClusterSource.h"

#include <stop_token>

namespace slipway {

/// Everything that opening a cluster may need. It must outlive the backend.
struct BackendContext
{
    std::function<Result<Database *>()> database; ///< Opened at the first call, since many commands need none.
    Prompter *prompter = nullptr;
    Clock clock = systemTime;
    std::stop_token stop;
    QString password;                   ///< One that the user has already typed.
    std::optional<PollScope> firstPoll; ///< See LiveBackend::open().
    QString dataFolder;                 ///< For KeptJobs. If it is empty, nothing is kept.
    bool wantsExamples = false;         ///< On a simulated cluster that is opened for the first time.
};

/// Blocks while it logs in.
Result<std::unique_ptr<ClusterBackend>> openBackend(const ClusterSource &source, const BackendContext &context);

/// To one file, which a source of the kind SavedOutput opens.
Result<> saveSnapshot(const Snapshot &snapshot, const QString &path);

} // namespace slipway
