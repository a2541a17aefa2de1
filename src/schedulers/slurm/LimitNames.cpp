#include "schedulers/slurm/LimitNames.h"

#include "core/Units.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

using Span = ResourceLimit::Span;
using Measure = ResourceLimit::Measure;

struct Kind
{
    QStringView names; ///< sacctmgr's first.
    Span span;
    Measure measure;
    QLatin1String resource; ///< Empty where the value is a list of resources.
};

constexpr std::array<Kind, 19> kinds{{
    {u"GrpTRES", Span::Group, Measure::Amount, {}},
    {u"GrpTRESMins", Span::Group, Measure::Minutes, {}},
    {u"GrpTRESRunMins", Span::Group, Measure::RunningMinutes, {}},
    {u"GrpJobs", Span::Group, Measure::Amount, resource::jobs},
    {u"GrpSubmit GrpSubmitJobs", Span::Group, Measure::Amount, resource::submittedJobs},
    {u"GrpWall", Span::Group, Measure::Minutes, resource::jobs},
    {u"MaxTRES MaxTRESPJ MaxTRESPerJob", Span::Job, Measure::Amount, {}},
    {u"MaxTRESPerNode MaxTRESPN", Span::Node, Measure::Amount, {}},
    {u"MaxTRESMins MaxTRESMinsPJ", Span::Job, Measure::Minutes, {}},
    {u"MaxWall MaxWallPJ", Span::Job, Measure::Minutes, resource::jobs},
    {u"MinTRES MinTRESPJ MinTRESPerJob", Span::JobMinimum, Measure::Amount, {}},
    {u"MaxTRESPU MaxTRESPerUser", Span::User, Measure::Amount, {}},
    {u"MaxTRESRunMinsPU", Span::User, Measure::RunningMinutes, {}},
    {u"MaxJobsPU MaxJobs MaxJobsPerUser", Span::User, Measure::Amount, resource::jobs},
    {u"MaxSubmitPU MaxSubmit MaxSubmitJobs MaxSubmitJobsPU MaxSubmitJobsPerUser", Span::User, Measure::Amount,
     resource::submittedJobs},
    {u"MaxTRESPA MaxTRESPerAccount", Span::Account, Measure::Amount, {}},
    {u"MaxTRESRunMinsPA", Span::Account, Measure::RunningMinutes, {}},
    {u"MaxJobsPA MaxJobsPerAccount", Span::Account, Measure::Amount, resource::jobs},
    {u"MaxSubmitPA MaxSubmitJobsPA", Span::Account, Measure::Amount, resource::submittedJobs},
}};

bool isWallTime(const ResourceLimit &limit)
{
    return limit.resource == resource::jobs && limit.measure == Measure::Minutes;
}

std::optional<qint64> readAmount(const ResourceLimit &limit, QStringView text)
{
    if (isWallTime(limit)) {
        const std::optional<Seconds> time = parseDuration(text);
        return time ? std::optional<qint64>(std::chrono::ceil<std::chrono::minutes>(*time).count()) : std::nullopt;
    }
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    constexpr qint64 largest = 999'999'999'999'999;
    return isNumber && number >= 0 ? std::min(number, largest) : parseMemoryMiB(text);
}

/// scontrol prints "limit(used)", with N for no limit.
bool readLimit(ResourceLimit limit, QStringView text, QList<ResourceLimit> &limits)
{
    const qsizetype open = text.indexOf(u'(');
    const std::optional<qint64> value = readAmount(limit, text.left(open));
    if (!value)
        return text.startsWith(u'N') || text == u"-1";
    limit.value = *value;
    // What it prints for one user or account may be anyone's.
    if (open > 0 && text.endsWith(u')') && limit.span == Span::Group)
        limit.used = static_cast<qint64>(std::clamp(text.sliced(open + 1).chopped(1).toDouble(), 0.0, 1e14));
    const auto known = std::ranges::find_if(limits, [&limit](const auto &other) { return other.isSameKind(limit); });
    if (known == limits.end())
        limits.append(limit);
    else if (limit.used || !known->used)
        *known = limit;
    return true;
}

} // namespace

QStringList limitNames()
{
    QStringList names;
    for (const Kind &kind : kinds)
        names += kind.names.toString().split(' ');
    return names;
}

bool readLimits(QStringView name, QStringView value, QList<ResourceLimit> &limits)
{
    const auto *const kind = std::ranges::find_if(kinds, [name](const Kind &each) {
        return each.names.toString().split(' ').contains(name, Qt::CaseInsensitive);
    });
    if (kind == kinds.end())
        return false;
    bool isSound = true;
    for (const QStringView item : valueOrEmpty(value).tokenize(u',', Qt::SkipEmptyParts)) {
        const qsizetype equals = item.indexOf(u'=');
        const QString counted =
            kind->resource.isEmpty() ? item.left(equals).trimmed().toString().toLower() : kind->resource;
        isSound &= (equals > 0) == kind->resource.isEmpty() &&
                   readLimit({kind->span, kind->measure, counted}, item.sliced(equals + 1).trimmed(), limits);
    }
    return isSound;
}

QMap<QString, QString> writeLimits(const QList<ResourceLimit> &limits)
{
    QMap<QString, QString> values;
    for (const ResourceLimit &limit : limits) {
        const bool countsJobs = limit.resource == resource::jobs || limit.resource == resource::submittedJobs;
        const auto *const kind = std::ranges::find_if(kinds, [&](const Kind &each) {
            return each.span == limit.span && each.measure == limit.measure &&
                   (countsJobs ? each.resource == limit.resource : each.resource.isEmpty());
        });
        if (kind == kinds.end())
            continue;
        QString text =
            isWallTime(limit) ? durationLiteral(std::chrono::minutes(limit.value)) : QString::number(limit.value);
        if (!countsJobs)
            text = limit.resource + '=' + (limit.resource == resource::memory ? memoryLiteral(limit.value) : text);
        QString &value = values[kind->names.left(kind->names.indexOf(u' ')).toString()];
        value += (value.isEmpty() ? "" : ",") + text;
    }
    return values;
}

bool SlurmScheduler::blames(const QString &reason, const ResourceLimit &limit, bool isOfQos) const
{
    // In each table the first word that occurs counts.
    const auto meaning = [&reason]<typename T>(std::initializer_list<std::pair<const char *, T>> words, T otherwise) {
        const auto *const found = std::ranges::find_if(
            words, [&reason](const auto &word) { return reason.contains(word.first, Qt::CaseInsensitive); });
        return found == words.end() ? otherwise : found->second;
    };
    const Span span = meaning({{"Grp", Span::Group},
                               {"QOSMin", Span::JobMinimum},
                               {"PerJob", Span::Job},
                               {"PerNode", Span::Node},
                               {"PerAcc", Span::Account}},
                              Span::User);
    const Measure measure =
        meaning({{"RunMin", Measure::RunningMinutes}, {"Minutes", Measure::Minutes}, {"Wall", Measure::Minutes}},
                Measure::Amount);
    const QLatin1String counted = meaning({{"Cpu", resource::cpu},
                                           {"Mem", resource::memory},
                                           {"GRES", QLatin1String("gres/")},
                                           {"License", resource::licencePrefix},
                                           {"Billing", QLatin1String("billing")},
                                           {"Submit", resource::submittedJobs},
                                           {"Jobs", resource::jobs},
                                           {"Wall", resource::jobs},
                                           {"Node", resource::node}},
                                          QLatin1String());
    return isOfQos != reason.startsWith("Assoc") && limit.span == span && limit.measure == measure &&
           limit.resource.startsWith(counted);
}

} // namespace slipway::slurm
