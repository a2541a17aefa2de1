#pragma once

#include "core/Time.h"
#include "store/Database.h"

namespace slipway {

/// A job that was sent, or was about to be, and whose fate is not known yet.
struct UnconfirmedSubmission
{
    QString tag;
    QString jobName;
    Instant sentAt;
};

Result<QList<UnconfirmedSubmission>> loadUnconfirmed(Database &database, const QString &cluster);
Result<> saveUnconfirmed(Database &database, const QString &cluster, const UnconfirmedSubmission &submission);
Result<> removeUnconfirmed(Database &database, const QString &tag);

} // namespace slipway
