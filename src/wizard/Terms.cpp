#include "wizard/Terms.h"

#include "policy/Access.h"
#include "policy/LimitText.h"

namespace slipway {

QList<Offer> accountsOnOffer(const JobRequest &request, const Snapshot &snapshot)
{
    QList<Offer> offers;
    for (const QString &name : QStringList{QString()} + snapshot.accounts) {
        JobTerms terms = termsOf(request, request.partition, snapshot);
        terms.account = name.isEmpty() ? snapshot.accounts.value(0) : name;
        QList<ResourceLimit> limits;
        for (const AppliedLimit &limit : limitsOn(terms, snapshot.layout)) {
            if (limit.owner == AppliedLimit::Owner::Account || limit.owner == AppliedLimit::Owner::User)
                limits.append(limit);
        }
        offers.append({name, describeLimits(limits)});
    }
    return offers;
}

QList<Offer> qosOnOffer(const JobRequest &request, const Snapshot &snapshot)
{
    JobRequest plain = request;
    plain.qos.clear();
    const JobTerms terms = termsOf(plain, request.partition, snapshot);
    QList<Offer> offers;
    for (const QString &name : QStringList{QString()} + allowedQos(terms, snapshot)) {
        const Qos *qos = snapshot.layout.policy.findQos(name.isEmpty() ? terms.qos : name);
        offers.append({name, qos ? describeQos(*qos) : QString()});
    }
    return offers;
}

QList<Offer> reservationsOnOffer(const JobRequest &request, const Snapshot &snapshot)
{
    const JobTerms terms = termsOf(request, request.partition, snapshot);
    QList<Offer> offers(1);
    // The simulator takes every reservation for maintenance.
    for (const Reservation &each : snapshot.simulationSpeed ? QList<Reservation>() : snapshot.layout.reservations) {
        if (each.end > snapshot.time && mayUse(each, terms, snapshot))
            offers.append({each.name, describeReservation(each, snapshot.time)});
    }
    return offers;
}

QList<Offer> licencesOnOffer(const Snapshot &snapshot)
{
    QList<Offer> offers(1);
    for (const Licence &licence : snapshot.layout.policy.licences.value_or(QList<Licence>()))
        offers.append({licence.name, describeLimits({limitOf(licence)})});
    return offers;
}

} // namespace slipway
