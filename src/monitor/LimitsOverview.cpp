#include "monitor/LimitsOverview.h"

#include "core/Language.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "policy/Access.h"
#include "policy/LimitText.h"
#include "policy/Preemption.h"

namespace slipway {
namespace {

using Facts = LimitsOverview::Facts;

LimitsOverview::Gauge gaugeOf(const LimitUsage &usage)
{
    const AppliedLimit &limit = usage.limit;
    LimitsOverview::Gauge gauge{
        limitTitle(limit), limitOwner(limit),
        Tr::tr("%1 of %2")
            .arg(usage.used ? displayAmount(limit, *usage.used) : "?", displayAmount(limit, limit.value))};
    if (!usage.used) {
        gauge.detail = Tr::tr("Usage unknown");
        return gauge;
    }
    gauge.share = *usage.used < limit.value ? static_cast<double>(*usage.used) / static_cast<double>(limit.value) : 1;
    if (limit.measure == ResourceLimit::Measure::Minutes)
        gauge.detail = Tr::tr("%1 left").arg(displayAmount(limit, std::max<qint64>(limit.value - *usage.used, 0)));
    else if (!usage.holders.isEmpty())
        gauge.detail = Tr::tr("Jobs: %1").arg(listHolders(usage));
    return gauge;
}

Facts holdingsOf(const Snapshot &snapshot)
{
    struct Held
    {
        qint64 running = 0;
        qint64 waiting = 0;
        qint64 cpus = 0;
        qint64 gpus = 0;
    };
    QMap<QString, Held> byUser;
    for (const Job &job : snapshot.jobs) {
        if (!isActive(job.state) || !snapshot.accounts.contains(job.account))
            continue;
        Held &held = byUser[job.user];
        if (holdsNodes(job.state))
            held = {held.running + 1, held.waiting, held.cpus + job.cpus.value_or(0), held.gpus + job.gpus.value_or(0)};
        else
            held.waiting += job.taskCount();
    }
    QStringList users = byUser.keys();
    std::ranges::stable_sort(users, std::greater(), [&byUser](const QString &user) { return byUser[user].cpus; });
    Facts facts;
    constexpr qsizetype maxUsers = 12;
    for (const QString &user : users.mid(0, maxUsers)) {
        const Held held = byUser[user];
        QStringList parts{Tr::tr("%L1 running, %L2 waiting").arg(held.running).arg(held.waiting)};
        if (held.cpus > 0)
            parts.append(Tr::tr("%Ln core(s)", nullptr, pluralCount(held.cpus)));
        if (held.gpus > 0)
            parts.append(Tr::tr("%Ln GPU(s)", nullptr, pluralCount(held.gpus)));
        facts.emplaceBack(user, parts.join(" · "));
    }
    if (users.size() > maxUsers)
        facts.emplaceBack("…", Tr::tr("%Ln more user(s)", nullptr, pluralCount(users.size() - maxUsers)));
    return facts;
}

Facts priorityOf(const Snapshot &snapshot)
{
    const SchedulingConfig &config = snapshot.layout.config;
    Facts facts;
    if (!config.isMultifactor)
        return facts;
    const auto add = [&facts](const QString &factor, int weight, const QString &how) {
        if (weight > 0)
            facts.emplaceBack(factor, Tr::tr("Up to %L1 points. %2").arg(weight).arg(how).trimmed());
    };
    const std::optional<double> share = fairShareOfUser(snapshot);
    add(Tr::tr("Fair share"), config.fairShareWeight,
        share ? Tr::tr("Yours is %L1, which gives %L2.")
                    .arg(*share, 0, 'f', 2)
                    .arg(qRound(*share * config.fairShareWeight))
              : Tr::tr("Yours is unknown."));
    add(Tr::tr("Time waited"), config.ageWeight,
        config.maxAge ? Tr::tr("A job has them all after %1.").arg(displayDuration(*config.maxAge)) : QString());
    const QList<Qos> &all = snapshot.layout.policy.qos;
    QStringList gains;
    for (const Qos *qos : qosOfUser(snapshot)) {
        if (qos->priority > 0)
            gains.append(Tr::tr("%1 gives %L2.")
                             .arg(qos->name)
                             .arg(qint64{config.qosWeight} * qos->priority /
                                  std::ranges::max_element(all, {}, &Qos::priority)->priority));
    }
    add(Tr::tr("QOS"), config.qosWeight, gains.join(' '));
    add(Tr::tr("Job size"), config.sizeWeight,
        config.favoursSmall ? Tr::tr("Smaller jobs get more.") : Tr::tr("Larger jobs get more."));
    add(Tr::tr("Partition"), config.partitionWeight, {});
    return facts;
}

Facts rulesOf(const Snapshot &snapshot, const QList<LimitUsage> &limits)
{
    const QString usual = termsOf({}, {}, snapshot).qos;
    Facts facts;
    for (const Qos *qos : qosOfUser(snapshot).mid(0, LimitsOverview::maxRows)) {
        QStringList parts{describeQos(*qos)};
        if (parts.first().isEmpty())
            parts = {qos->isWhole ? Tr::tr("No limits of its own") : Tr::tr("Unknown")};
        if (qos->name == usual)
            parts.prepend(Tr::tr("Your default"));
        for (const Partition &partition : snapshot.layout.partitions) {
            if (partition.qos == qos->name)
                parts.prepend(Tr::tr("For every job in the partition %1").arg(partition.name));
        }
        facts.emplaceBack(Tr::tr("QOS %1").arg(qos->name), parts.join(" · "));
    }
    QMap<QString, QList<ResourceLimit>> byOwner;
    for (const LimitUsage &usage : limits) {
        if (!usage.limit.isShared() && usage.limit.owner != AppliedLimit::Owner::Qos &&
            byOwner.size() < LimitsOverview::maxRows)
            byOwner[limitOwner(usage.limit)].append(usage.limit);
    }
    for (const auto &[owner, owned] : byOwner.asKeyValueRange())
        facts.emplaceBack(owner, describeLimits(owned));
    return facts;
}

Facts preemptedOn(const Snapshot &snapshot)
{
    Facts facts;
    const auto add = [&facts](const QString &name, const Preemption &preemption) {
        if (!preemption.isPossible())
            return;
        QString text =
            Tr::tr("Its jobs give way to those of: %1 (%2)")
                .arg(preemption.preemptors.join(", "), preemption.mode.isEmpty() ? Tr::tr("unknown") : preemption.mode);
        if (preemption.graceTime)
            text += " · " + Tr::tr("Grace time: %1").arg(displayDuration(*preemption.graceTime));
        facts.emplaceBack(name, text);
    };
    const ClusterLayout &layout = snapshot.layout;
    for (const Partition &partition : layout.partitions.mid(0, LimitsOverview::maxRows))
        add(partition.name, preemptionOf(partition, layout));
    for (const Qos *qos : qosOfUser(snapshot).mid(0, LimitsOverview::maxRows))
        add(Tr::tr("QOS %1").arg(qos->name), preemptionOf(*qos, layout));
    return facts;
}

Facts reservationsOf(const Snapshot &snapshot)
{
    Facts facts;
    for (const Reservation &each : snapshot.layout.reservations) {
        if (each.end > snapshot.time && facts.size() < LimitsOverview::maxRows) {
            QStringList parts{describeReservation(each, snapshot.time)};
            if (!each.has("MAINT") && !snapshot.user.isEmpty())
                parts.append(mayUse(each, termsOf({}, {}, snapshot), snapshot) ? Tr::tr("You may use it")
                                                                               : Tr::tr("Not for you"));
            facts.emplaceBack(each.name, parts.join(" · "));
        }
    }
    return facts;
}

} // namespace

LimitsOverview overviewOfLimits(const Snapshot &snapshot)
{
    QList<LimitUsage> limits = limitsOfUser(snapshot);
    for (const Licence &licence : snapshot.layout.policy.licences.value_or(QList<Licence>()))
        limits.append(usageOf(limitOf(licence), snapshot));
    LimitsOverview overview{{},
                            holdingsOf(snapshot),
                            priorityOf(snapshot),
                            rulesOf(snapshot, limits),
                            preemptedOn(snapshot),
                            reservationsOf(snapshot),
                            hiddenFromUser(snapshot)};
    limits.removeIf([](const LimitUsage &usage) { return !usage.limit.isShared(); });
    if (limits.size() > LimitsOverview::maxRows)
        std::ranges::stable_partition(limits, [](const LimitUsage &usage) { return usage.used > 0; });
    std::ranges::transform(limits.mid(0, LimitsOverview::maxRows), std::back_inserter(overview.gauges), gaugeOf);
    return overview;
}

} // namespace slipway
