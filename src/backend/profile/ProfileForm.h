#pragma once

#include "backend/profile/Profile.h"

namespace slipway {

/// The main parts of a profile, as people type them.
struct ProfileForm
{
    struct NodeRow
    {
        QString names;
        QString cpus;
        QString memory; ///< A bare number is GiB.
        QString gpus;   ///< Such as "4", or "a100:2, t4:1".
        QString features;
    };

    struct PartitionRow
    {
        QString name;
        QString nodes;   ///< A host list, or "ALL".
        QString maxTime; ///< As for sbatch, except that a number needs its unit: "90 min", "12 h", "2 d".
        QString description;
        QString formerName; ///< Of the partition whose other settings it keeps.
    };

    QString title;
    QString scheduler;
    int loadPercent = 0;
    QList<NodeRow> nodes;
    QList<PartitionRow> partitions; ///< The default comes first.
};

ProfileForm formOf(const Profile &profile);
/// What the form does not show stays as it is. Empty rows are passed over.
Result<Profile> withForm(Profile profile, const ProfileForm &form);

/// A small cluster, to begin a new one from.
Profile starterProfile();

} // namespace slipway
