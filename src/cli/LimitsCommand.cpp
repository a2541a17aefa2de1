#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "policy/LimitText.h"

#include <QLocale>

namespace slipway::cli {
namespace {

using Owner = AppliedLimit::Owner;
using Measure = ResourceLimit::Measure;

QList<LimitUsage> partitionLimits(const ClusterLayout &layout)
{
    QList<LimitUsage> limits;
    for (const Partition &partition : layout.partitions) {
        const auto add = [&](Measure measure, const QString &counted, qint64 value) {
            limits.append({{{ResourceLimit::Span::Job, measure, counted, value},
                            Owner::Quota,
                            partition.name,
                            {},
                            {partition.name}}});
        };
        if (partition.maxTime)
            add(Measure::Minutes, resource::jobs, std::chrono::floor<std::chrono::minutes>(*partition.maxTime).count());
        if (partition.maxNodes)
            add(Measure::Amount, resource::node, *partition.maxNodes);
        if (partition.maxCpusPerJob)
            add(Measure::Amount, resource::cpu, *partition.maxCpusPerJob);
    }
    return limits;
}

QJsonObject jsonOf(const LimitUsage &usage)
{
    constexpr Names<Owner, 4> scopeName{{"qos", "account", "user", "partition"}};
    constexpr Names<Measure, 3> suffix{{"", "-minutes", "-running-minutes"}};
    constexpr Names<ResourceLimit::Span, 6> perName{{"job", "job_minimum", "node", "user", "account", "group"}};
    const AppliedLimit &limit = usage.limit;
    const bool isWallTime = limit.resource == resource::jobs && limit.measure == Measure::Minutes;
    const qint64 scale = isWallTime ? 60 : 1;
    const bool isEverywhere = limit.owner == Owner::Quota && limit.partitions.isEmpty();
    QJsonArray holders;
    for (const Job *job : usage.holders)
        holders.append(job->id);
    return {{"scope", scopeName(isEverywhere ? Owner::User : limit.owner)},
            {"name", limit.owner == Owner::User ? limit.subject : limit.name},
            {"resource", isWallTime ? "wall_s" : limit.resource + suffix(limit.measure)},
            {"per", perName(limit.span)},
            {"limit", limit.value * scale},
            {"used", usage.used ? *usage.used * scale : QJsonValue()},
            {"jobs", holders}};
}

Result<> run(const Invocation &invocation)
{
    const auto backend = invocation.backend();
    return backend.and_then(&ClusterBackend::pollCluster).map([&invocation](const SnapshotPtr &snapshot) {
        std::ranges::for_each(snapshot->warnings, tell);
        const QList<LimitUsage> limits = limitsOfUser(*snapshot);
        const std::optional<double> fairShare = fairShareOfUser(*snapshot);
        const QStringList hidden = hiddenFromUser(*snapshot);
        if (invocation.wantsJson()) {
            QJsonArray objects;
            std::ranges::transform(limits + partitionLimits(snapshot->layout), std::back_inserter(objects), jsonOf);
            printJson(QJsonObject{{"fair_share", toJson(fairShare)},
                                  {"limits", objects},
                                  {"hidden", QJsonArray::fromStringList(hidden)}});
            return;
        }
        QList<QStringList> rows{{Tr::tr("SET BY"), Tr::tr("WHAT"), Tr::tr("LIMIT"), Tr::tr("USED")}};
        for (const auto &[limit, used, holders] : limits) {
            const auto display = [&each = limit](qint64 amount) { return displayAmount(each, amount); };
            rows.append({limitOwner(limit), limitTitle(limit), display(limit.value), cell(used, display)});
        }
        if (!limits.isEmpty())
            printTable(rows);
        else if (hidden.isEmpty())
            say(Tr::tr("No limits are known beside those of the partitions."));
        if (fairShare)
            say(Tr::tr("Fair share: %1").arg(QLocale().toString(*fairShare, 'f', 2)));
        if (!hidden.isEmpty())
            say(Tr::tr("Hidden, or not readable at present: %1.").arg(hidden.join("; ")));
    });
}

} // namespace

Command limitsCommand()
{
    return {.name = "limits",
            .syntax = "SOURCE",
            .summary = Tr::tr("Show the limits on your jobs, and how much of each is in use."),
            .run = run};
}

} // namespace slipway::cli
