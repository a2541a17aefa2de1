#pragma once

#include "forecast/Forecast.h"
#include "session/ClusterSession.h"

namespace slipway {

/// A job or an array, in a series of them.
struct CampaignStep
{
    QString script;
    int tasks = 1;
    std::optional<int> maxConcurrent;
    std::optional<Seconds> runtime; ///< Of each task.
    std::optional<int> after;       ///< An earlier step, which must have succeeded.

    /// With the tasks that the script itself asks for.
    static CampaignStep of(const QString &script, const Snapshot &snapshot);
    bool operator==(const CampaignStep &) const = default;
};

Result<QList<PlannedJob>> plannedJobsOf(const QList<CampaignStep> &steps, const Snapshot &snapshot);

/// Gets the ids of the steps that have been submitted.
using CampaignCallback = std::function<void(const QStringList &jobIds, const std::optional<Error> &)>;

/// Submits the steps in turn, each with the id of the one that it follows, and stops at the first that fails. A step
/// whose outcome is unknown is told of through `unconfirmed`, and waited for.
void submitCampaign(ClusterSession &session, const QList<CampaignStep> &steps, QObject *receiver,
                    const CampaignCallback &done, const CampaignCallback &unconfirmed);

} // namespace slipway
