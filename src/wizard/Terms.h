#pragma once

#include "core/JobRequest.h"
#include "core/Snapshot.h"

/// What the user may put a request under.
namespace slipway {

struct Offer
{
    QString name;
    QString limits; ///< In words. Empty if it has none that are known.
};

/// The first of each list has no name, and stands for a request that names none.
QList<Offer> accountsOnOffer(const JobRequest &request, const Snapshot &snapshot);
QList<Offer> qosOnOffer(const JobRequest &request, const Snapshot &snapshot);
QList<Offer> reservationsOnOffer(const JobRequest &request, const Snapshot &snapshot);
QList<Offer> licencesOnOffer(const Snapshot &snapshot);

} // namespace slipway
