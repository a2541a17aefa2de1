#pragma once

#include "core/Prompter.h"
#include "services/ClusterSource.h"

#include <stop_token>

namespace slipway {

/// Everything that opening a cluster may need. It must outlive the backend.
struct BackendContext
{
    std::function<Result<Database *>()> database; ///< Opened at the first call, since many commands need none.
    Prompter *prompter = nullptr;
    Clock clock = systemTime;
    std::stop_token stop;
    QString password; ///< One that the user has already typed.
};

/// Opens the file at its first use. Belongs to one thread, as the database does.
std::function<Result<Database *>()> lazyDatabase(const QString &path);

/// Blocks while it logs in.
Result<std::unique_ptr<ClusterBackend>> openBackend(const ClusterSource &source, const BackendContext &context);

/// To one file, which a source of the kind SavedOutput opens.
Result<> saveSnapshot(const Snapshot &snapshot, const QString &path);

} // namespace slipway
