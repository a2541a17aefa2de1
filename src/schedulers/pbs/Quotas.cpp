#include "schedulers/pbs/Quotas.h"

#include "schedulers/pbs/Shape.h"
#include "schedulers/qsub/Values.h"

#include <QRegularExpression>

namespace slipway::pbs {
namespace {

using Span = ResourceLimit::Span;

void add(Quota &quota, Span span, const QString &resource, const QString &text)
{
    const std::optional<qint64> value =
        resource == resource::memory ? parseSizeMiB(text) : std::optional<qint64>(qsub::parseCount(text));
    if (value)
        quota.limits.append({span, ResourceLimit::Measure::Amount, resource, *value});
}

/// From "[u:PBS_GENERIC=5],[u:ann=8],[o:PBS_ALL=100]". A user's own limit replaces the generic one.
void addEntities(Quota &quota, const QString &resource, const QString &text, const QString &user)
{
    static const QRegularExpression entity(R"(([uo]:[^=\]]+?)\s*=\s*(\w+))");
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch &match : entity.globalMatch(text))
        values.insert(match.captured(1), match.captured(2));
    add(quota, Span::User, resource, values.value("u:" + user, values.value("u:PBS_GENERIC")));
    add(quota, Span::Group, resource, values.value("o:PBS_ALL"));
}

} // namespace

QList<Quota> quotasOf(const Record &record, const QString &user)
{
    const bool isQueue = record.kind == Record::Kind::Queue;
    Quota waits{record.name, isQueue ? QStringList{record.name} : QStringList()};
    Quota refuses{waits.name, waits.partitions, {}, true};
    addEntities(waits, resource::jobs, record["max_run"], user);
    add(waits, Span::User, resource::jobs, record["max_user_run"]);
    add(waits, Span::Group, resource::jobs, record["max_running"]);
    addEntities(refuses, resource::submittedJobs, record["max_queued"], user);
    add(refuses, Span::User, resource::submittedJobs, record["max_user_queuable"]);
    for (const auto &[name, counted] :
         {std::pair(QString("ncpus"), resource::cpu), {"mem", resource::memory}, {"ngpus", resource::gpu}}) {
        addEntities(waits, counted, record["max_run_res." + name], user);
        // The partition has the most CPUs, and the server's sizes yield to a queue's.
        if (isQueue && counted != resource::cpu)
            add(refuses, Span::Job, counted, record["resources_max." + name]);
        if (isQueue)
            add(refuses, Span::JobMinimum, counted, record["resources_min." + name]);
    }
    QList<Quota> quotas{waits, refuses};
    quotas.removeIf([](const Quota &quota) { return quota.limits.isEmpty(); });
    return quotas;
}

void readAccess(const Record &queue, Partition &partition)
{
    partition.isRouteOnly = queue["from_route_only"] == "True";
    if (queue["acl_logic_or"] == "True")
        return;
    if (queue["acl_group_enable"] == "True")
        partition.allowedGroups = queue["acl_groups"].remove('+').split(',', Qt::SkipEmptyParts);
    if (queue["acl_user_enable"] != "True")
        return;
    // An entry may name the host that the user must submit from, which is not known here.
    for (const QString &entry : queue["acl_users"].remove('+').split(',', Qt::SkipEmptyParts)) {
        if (!entry.startsWith('-'))
            partition.allowedUsers.append(entry.section('@', 0, 0));
        else if (!entry.contains('@') || entry.endsWith("@*"))
            partition.deniedUsers.append(entry.section('@', 0, 0).sliced(1));
    }
    if (partition.allowedUsers.contains("*"))
        partition.allowedUsers.clear();
}

} // namespace slipway::pbs
