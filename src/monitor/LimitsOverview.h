#pragma once

#include "core/Snapshot.h"

namespace slipway {

/// The site's rules as they bear on the user, in words.
struct LimitsOverview
{
    /// A limit that several jobs share.
    struct Gauge
    {
        QString title;
        QString owner;
        QString figure;              ///< "2 of 4".
        std::optional<double> share; ///< Empty if the usage is unknown.
        QString detail;              ///< The jobs that hold it, or what is left of an allocation.
    };
    using Facts = QList<std::pair<QString, QString>>;

    static constexpr qsizetype maxRows = 100; ///< Of each list.

    QList<Gauge> gauges;
    Facts holdings; ///< By user, in the user's accounts.
    Facts priority;
    Facts rules; ///< What each QOS allows, and the other limits on single jobs.
    Facts preemption;
    Facts reservations;
    QStringList hidden;
};

LimitsOverview overviewOfLimits(const Snapshot &snapshot);

} // namespace slipway
