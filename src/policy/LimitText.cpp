#include "policy/LimitText.h"

#include "core/Language.h"
#include "core/Tr.h"
#include "core/Units.h"

#include <QLocale>

namespace slipway {
namespace {

using Span = ResourceLimit::Span;
using Measure = ResourceLimit::Measure;

QString amountName(const QString &name)
{
    if (name.startsWith(resource::gpuModelPrefix))
        return Tr::tr("%1 GPUs").arg(name.sliced(resource::gpuModelPrefix.size()).toUpper());
    if (name.startsWith(resource::licencePrefix))
        return Tr::tr("%1 licences").arg(name.sliced(resource::licencePrefix.size()));
    const QHash<QString, QString> names{
        {resource::cpu, Tr::tr("Cores")},         {resource::memory, Tr::tr("Memory")},
        {resource::node, Tr::tr("Nodes")},        {resource::gpu, Tr::tr("GPUs")},
        {resource::jobs, Tr::tr("Running jobs")}, {resource::submittedJobs, Tr::tr("Submitted jobs")},
        {"billing", Tr::tr("Billing units")}};
    return names.value(name, name);
}

QString hoursName(const QString &name)
{
    const QHash<QString, QString> names{{resource::cpu, Tr::tr("Core hours")},
                                        {resource::memory, Tr::tr("GiB hours")},
                                        {resource::node, Tr::tr("Node hours")},
                                        {resource::gpu, Tr::tr("GPU hours")},
                                        {resource::jobs, Tr::tr("Wall time")}};
    return names.value(name, Tr::tr("Hours of %1").arg(amountName(name)));
}

} // namespace

QString limitTitle(const ResourceLimit &limit)
{
    QString what = limit.measure == Measure::Amount ? amountName(limit.resource) : hoursName(limit.resource);
    if (limit.measure == Measure::RunningMinutes)
        what = Tr::tr("%1 still to run").arg(what);
    switch (limit.span) {
    case Span::Job: return Tr::tr("%1 per job").arg(what);
    case Span::JobMinimum: return Tr::tr("%1 per job, at least").arg(what);
    case Span::Node: return Tr::tr("%1 per node").arg(what);
    case Span::User: return Tr::tr("%1 per user").arg(what);
    case Span::Account: return Tr::tr("%1 per account").arg(what);
    case Span::Group: break;
    }
    return Tr::tr("%1 in total").arg(what);
}

QString limitOwner(const AppliedLimit &limit)
{
    switch (limit.owner) {
    case AppliedLimit::Owner::Qos: return Tr::tr("QOS %1").arg(limit.name);
    case AppliedLimit::Owner::Account: return Tr::tr("account %1").arg(limit.name);
    case AppliedLimit::Owner::User: return Tr::tr("%1 in account %2").arg(limit.subject, limit.name);
    case AppliedLimit::Owner::Quota: break;
    }
    if (limit.name.isEmpty())
        return Tr::tr("whole cluster");
    return limit.partitions == QStringList{limit.name} ? Tr::tr("queue %1").arg(limit.name) : limit.name;
}

QString describeLimit(const AppliedLimit &limit)
{
    return limitTitle(limit) + " (" + limitOwner(limit) + ')';
}

QString displayAmount(const ResourceLimit &limit, qint64 amount)
{
    if (limit.measure == Measure::Amount)
        return limit.resource == resource::memory ? displayMemory(amount) : QLocale().toString(amount);
    if (limit.resource == resource::jobs)
        return displayDuration(std::chrono::minutes(amount));
    const double hours = static_cast<double>(amount) / 60 / (limit.resource == resource::memory ? mibPerGiB : 1);
    return QLocale().toString(hours, 'f', hours < 100 && amount % 60 != 0 ? 1 : 0);
}

QString listHolders(const LimitUsage &usage)
{
    constexpr qsizetype maxNamed = 5;
    QStringList ids;
    for (const Job *job : usage.holders.mid(0, maxNamed))
        ids.append(job->user == usage.limit.subject ? job->id : job->id + " (" + job->user + ')');
    if (usage.holders.size() > maxNamed)
        ids.append(Tr::tr("%Ln more", nullptr, pluralCount(usage.holders.size() - maxNamed)));
    return ids.join(", ");
}

QString describeUsage(const LimitUsage &usage)
{
    const AppliedLimit &limit = usage.limit;
    const QString most = displayAmount(limit, limit.value);
    if (!usage.used)
        return Tr::tr("%1: the limit is %2, and how much is in use is unknown.").arg(describeLimit(limit), most);
    const QString used = displayAmount(limit, *usage.used);
    if (limit.measure == Measure::Minutes)
        return Tr::tr("%1: %2 of %3 used.").arg(describeLimit(limit), used, most);
    if (usage.holders.isEmpty())
        return Tr::tr("%1: %2 of %3 in use.").arg(describeLimit(limit), used, most);
    return (usage.holders.size() == 1 ? Tr::tr("%1: %2 of %3 in use, by job %4.")
                                      : Tr::tr("%1: %2 of %3 in use, by jobs %4."))
        .arg(describeLimit(limit), used, most, listHolders(usage));
}

QString describeLimits(const QList<ResourceLimit> &limits)
{
    QStringList parts;
    for (const ResourceLimit &limit : limits)
        parts.append(Tr::tr("%1: %2").arg(limitTitle(limit), displayAmount(limit, limit.value)));
    return parts.join(" · ");
}

QString describeQos(const Qos &qos)
{
    QStringList parts{describeLimits(qos.limits)};
    if (qos.has("PartitionTimeLimit"))
        parts.append(Tr::tr("May exceed the partition's time limit"));
    if (qos.usageFactor != 1)
        parts.append(Tr::tr("Usage counts × %L1").arg(qos.usageFactor));
    if (!qos.preempts.isEmpty())
        parts.append(Tr::tr("Preempts %1").arg(qos.preempts.join(", ")));
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace slipway
