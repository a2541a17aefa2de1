#pragma once

#include "core/ClusterLayout.h"
#include "core/Result.h"
#include "core/Site.h"
#include "core/Snapshot.h"

namespace slipway {

/// A cluster as a TOML file describes it. The format is in docs/profiles.md.
struct Profile
{
    static constexpr int formatVersion = 1;
    static constexpr qint64 maxBytes = 16 << 20;

    QString name;
    QString title;
    QString scheduler = defaultScheduler; ///< Whose scripts it takes. It is scheduled by Slurm's rules.
    QStringList assumptions;              ///< What the site's guide does not say.
    QStringList accounts;                 ///< Those of the simulated user; the first is the default.
    ClusterLayout layout;
    Site site;

    double load = 0.85; ///< The share of the cluster that other users' jobs ask for.
    int users = 30;
    int seed = 1;

    bool operator==(const Profile &) const = default;
};

/// A fault is reported with its file, line and cause.
Result<Profile> readProfile(const QString &path);
/// As if that file held the text.
Result<Profile> parseProfile(const QString &text, const QString &path);

/// Alike nodes are written as one group. What is allocated on them is left out.
QByteArray profileToml(const Profile &profile);

} // namespace slipway
