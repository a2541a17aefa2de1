#include "schedulers/gridengine/Quotas.h"

#include <QRegularExpression>

namespace slipway::gridengine {
namespace {

using Span = ResourceLimit::Span;
constexpr auto amount = ResourceLimit::Measure::Amount;

/// "{a,b}" counts each of them apart, and "a,b" counts them together. Empty for all.
QStringList namesIn(QString filter)
{
    QStringList names = filter.remove('{').remove('}').split(',', Qt::SkipEmptyParts);
    return names.contains("*") ? QStringList() : names;
}

/// Of a set's rules only the first that matches a job applies, so reading ends at one that may or may not.
QList<Quota> readSet(const QString &set, const QString &user)
{
    static const QRegularExpression name(R"(^\s*name\s+(\S+))", QRegularExpression::MultilineOption);
    static const QRegularExpression rule(R"(^\s*limit\s+(.*)\bto\s+(.*))", QRegularExpression::MultilineOption);
    static const QRegularExpression plain(
        R"(\A(?:name \S+ ?)?(?:users (\{?(?:\*|[\w.,-]+)\}?) ?)?(?:queues (\{?(?:\*|[\w.,-]+)\}?))?\z)");
    static const QRegularExpression slotLimit(R"((?:\A|,)slots=(\d{1,9})\b)");
    QList<Quota> quotas;
    QStringList settled;
    for (const QRegularExpressionMatch &match : rule.globalMatch(set)) {
        const QRegularExpressionMatch filters = plain.match(match.captured(1).simplified().replace(", ", ","));
        const QStringList users = namesIn(filters.captured(1));
        QStringList queues = namesIn(filters.captured(2));
        if (!users.isEmpty() && !users.contains(user))
            continue;
        const bool isForAll = queues.isEmpty();
        const bool isPerUser = filters.captured(1).startsWith('{') || users.size() == 1;
        const bool isPerQueue = filters.captured(2).startsWith('{');
        if (!filters.hasMatch() || (isForAll && (isPerQueue || !settled.isEmpty())) || (!isPerUser && !users.isEmpty()))
            break;
        queues.removeIf([&settled](const QString &queue) { return settled.contains(queue); });
        settled += queues;
        if (const QRegularExpressionMatch most = slotLimit.match(match.captured(2)); most.hasMatch()) {
            const ResourceLimit limit{isPerUser ? Span::User : Span::Group, amount, resource::cpu,
                                      most.captured(1).toInt()};
            for (const QString &queue : isPerQueue ? queues : QStringList())
                quotas.append({name.match(set).captured(1), {queue}, {limit}});
            if (!isPerQueue && (isForAll || !queues.isEmpty()))
                quotas.append({name.match(set).captured(1), queues, {limit}});
        }
        if (isForAll)
            break;
    }
    return quotas;
}

} // namespace

QList<Quota> readQuotas(const QString &text, const QString &user)
{
    constexpr auto lines = QRegularExpression::MultilineOption;
    static const QRegularExpression set(R"(^\{$([\s\S]*?)^\}$)", lines);
    static const QRegularExpression enabled(R"(^\s*enabled\s+(?i)true)", lines);
    static const QRegularExpression setting(R"(^(maxujobs|max_u_jobs)\s+([1-9]\d{0,8})\b)", lines);
    static const QRegularExpression continuation(R"(\\\n\s*)");
    QList<Quota> quotas;
    for (const QRegularExpressionMatch &match : set.globalMatch(QString(text).remove(continuation))) {
        if (match.captured(1).contains(enabled))
            quotas += readSet(match.captured(1), user);
    }
    for (const QRegularExpressionMatch &match : setting.globalMatch(text)) {
        const bool isOnRunning = match.captured(1) == "maxujobs";
        quotas.append(
            {match.captured(1),
             {},
             {{Span::User, amount, isOnRunning ? resource::jobs : resource::submittedJobs, match.captured(2).toInt()}},
             !isOnRunning});
    }
    return quotas;
}

} // namespace slipway::gridengine
