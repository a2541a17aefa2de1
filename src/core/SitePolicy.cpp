#include "core/SitePolicy.h"

namespace slipway {
namespace {

using Key = std::tuple<QStringView, QStringView, QStringView>;

Key keyOf(const Association &association)
{
    return {association.account, association.user, association.partition};
}

qsizetype placeOf(const QList<Association> &associations, const Key &key)
{
    return std::ranges::lower_bound(associations, key, std::less(), keyOf) - associations.begin();
}

} // namespace

const Qos *SitePolicy::findQos(QStringView name) const
{
    const auto found = std::ranges::find_if(
        qos, [name](const Qos &each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == qos.end() ? nullptr : &*found;
}

const Association *SitePolicy::findAssociation(const QString &account, const QString &user,
                                               const QString &partition) const
{
    const Key key(account, user, partition);
    const qsizetype place = placeOf(associations, key);
    return place < associations.size() && keyOf(associations[place]) == key ? &associations[place] : nullptr;
}

Association &SitePolicy::addAssociation(const QString &account, const QString &user, const QString &partition)
{
    const qsizetype place = placeOf(associations, {account, user, partition});
    if (!findAssociation(account, user, partition))
        associations.insert(place, {.account = account, .user = user, .partition = partition, .isWhole = false});
    return associations[place];
}

QList<const Association *> SitePolicy::associationsOf(const QString &account, const QString &user) const
{
    QList<const Association *> found;
    for (qsizetype place = placeOf(associations, {account, user, {}});
         place < associations.size() && associations[place].account == account && associations[place].user == user;
         ++place)
        found.append(&associations[place]);
    return found;
}

QStringList SitePolicy::lineage(QString account) const
{
    QStringList accounts;
    while (!account.isEmpty() && !accounts.contains(account)) {
        accounts.append(account);
        const Association *association = findAssociation(account);
        account = association ? association->parent : QString();
    }
    return accounts;
}

QMap<QString, int> licenceCounts(QStringView list)
{
    QMap<QString, int> counts;
    for (const QStringView item : list.tokenize(u',', Qt::SkipEmptyParts)) {
        const qsizetype mark = std::max(item.indexOf(u':'), item.indexOf(u'*'));
        counts.insert(item.left(mark).toString(), mark < 0 ? 1 : item.sliced(mark + 1).toInt());
    }
    return counts;
}

} // namespace slipway
