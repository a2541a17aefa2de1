#pragma once

#include "core/Shell.h"

namespace slipway {

inline constexpr QStringView stagingMarker = u"# Staging: ";

/// Running a job in its node's $TMPDIR. Paths are from the job's folder.
struct Staging
{
    QStringList inputs;          ///< Files and folders to copy in first.
    QString results = "results"; ///< The folder that gets every file which the job made or changed.

    bool operator==(const Staging &) const = default;
};

std::optional<Staging> stagingOf(const QString &script);

/// Adds, changes or removes the script's staging. To copy back before the time limit, the job also needs
/// JobRequest::earlyWarning.
QString withStaging(const QString &script, const std::optional<Staging> &staging);

} // namespace slipway
