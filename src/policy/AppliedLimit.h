#pragma once

#include "core/Snapshot.h"

/// Which limits apply to a job, by the rules of Slurm's "Resource Limits" guide.
namespace slipway {

/// What a job runs under. What is empty is unknown.
struct JobTerms
{
    QString user;
    QString account;
    QString qos;
    QString partition;
};

/// With the user's default account and QOS where the request names none.
JobTerms termsOf(const JobRequest &request, const QString &partition, const Snapshot &snapshot);

/// The one for the partition, or else the one for all.
const Association *associationOf(const JobTerms &terms, const SitePolicy &policy);

struct AppliedLimit : ResourceLimit
{
    enum class Owner { Qos, Account, User, Quota };

    Owner owner = Owner::Qos;
    QString name;           ///< Of the QOS or the quota, or of the account, also for a user in it.
    QString subject;        ///< The user or the account whose jobs count, where that is its span.
    QStringList partitions; ///< Those whose jobs count whatever their QOS, or those that a quota is confined to.
    bool refuses = false;   ///< A job that exceeds it alone is turned down, rather than left waiting.
};

QList<AppliedLimit> limitsOf(const Qos &qos, const JobTerms &terms, const ClusterLayout &layout);
QList<AppliedLimit> limitsOf(const Association &association);
QList<AppliedLimit> limitsOf(const Quota &quota, const QString &user);

/// Of each kind only the one that outranks the others, except that every account above the job's has its own totals.
QList<AppliedLimit> limitsOn(const JobTerms &terms, const ClusterLayout &layout);

/// Every limit that several jobs share and that the job counts towards, also one that is outranked for it.
QList<AppliedLimit> limitsChargedFor(const JobTerms &terms, const ClusterLayout &layout);

/// Whether a limit that is known may be outranked by one that is not.
bool areLimitsInDoubt(const JobTerms &terms, const ClusterLayout &layout);

/// The rules that the site enforces and does not show to the user, each as a noun phrase.
QStringList hiddenRules(const Snapshot &snapshot);

} // namespace slipway
