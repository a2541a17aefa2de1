#include "core/HostList.h"

#include "core/Tr.h"

#include <QLocale>

namespace slipway {
namespace {

Error malformed(QStringView pattern)
{
    return {ErrorKind::BadInput, Tr::tr("\"%1\" is not a host list such as node[01-04,07].").arg(pattern.left(80))};
}

Error tooLong(QStringView pattern)
{
    return {ErrorKind::BadInput, Tr::tr("The host list \"%1\" names more than %2 hosts.")
                                     .arg(pattern.left(80), QLocale().toString(maxHostsInList))};
}

Result<QStringList> expandRanges(QStringView ranges, QStringView pattern, qsizetype room)
{
    QStringList numbers;
    for (const QStringView range : ranges.tokenize(u',')) {
        const qsizetype dash = range.indexOf(u'-');
        const QStringView firstText = dash < 0 ? range : range.first(dash);
        bool hasFirst = false;
        bool hasLast = false;
        const qint64 first = firstText.toUInt(&hasFirst);
        const qint64 last = range.sliced(dash + 1).toUInt(&hasLast);
        constexpr qsizetype widestPadding = 20;
        if (!hasFirst || !hasLast || last < first || firstText.size() > widestPadding)
            return fail(malformed(pattern));
        if (numbers.size() + last - first >= room)
            return fail(tooLong(pattern));
        for (qint64 number = first; number <= last; ++number)
            numbers.append(QString::number(number).rightJustified(firstText.size(), '0'));
    }
    return numbers;
}

Result<QStringList> expandPattern(QStringView pattern, qsizetype room)
{
    constexpr qsizetype longestName = 255;
    const auto overlong = [pattern] {
        return fail(ErrorKind::BadInput, Tr::tr("The host list \"%1\" has a name of more than %2 characters.")
                                             .arg(pattern.left(80), QString::number(longestName)));
    };
    QStringList names{QString()};
    QStringView rest = pattern;
    for (qsizetype open = rest.indexOf(u'['); open >= 0; open = rest.indexOf(u'[')) {
        const qsizetype close = rest.indexOf(u']');
        if (close < open)
            return fail(malformed(pattern));
        auto numbers = expandRanges(rest.sliced(open + 1, close - open - 1), pattern, room / names.size());
        if (!numbers)
            return numbers;
        const QString literal = rest.first(open).toString();
        if (names.last().size() + literal.size() + numbers->last().size() > longestName)
            return overlong();
        QStringList longer;
        for (const QString &name : std::as_const(names)) {
            for (const QString &number : *numbers)
                longer.append(name + literal + number);
        }
        names = std::move(longer);
        rest = rest.sliced(close + 1);
    }
    if (rest.contains(u']'))
        return fail(malformed(pattern));
    if (names.last().size() + rest.size() > longestName)
        return overlong();
    if (names.size() > room)
        return fail(tooLong(pattern));
    for (QString &name : names)
        name.append(rest);
    return names;
}

struct NumberedHost
{
    QStringView prefix;
    QStringView digits;

    explicit NumberedHost(QStringView name)
    {
        constexpr qsizetype maxDigits = 9;
        qsizetype split = name.size();
        while (split > 0 && name[split - 1].isDigit() && name.size() - split < maxDigits)
            --split;
        prefix = name.first(split);
        digits = name.sliced(split);
    }

    [[nodiscard]] bool sharesPrefix(const NumberedHost &other) const
    {
        return prefix == other.prefix && !digits.isEmpty() && !other.digits.isEmpty();
    }

    [[nodiscard]] bool follows(const NumberedHost &previous) const
    {
        return digits == QString::number(previous.digits.toUInt() + 1).rightJustified(previous.digits.size(), '0');
    }
};

QString joinRanges(const QList<NumberedHost> &hosts)
{
    QStringList ranges;
    for (qsizetype first = 0; first < hosts.size();) {
        qsizetype last = first;
        while (last + 1 < hosts.size() && hosts[last + 1].follows(hosts[last]))
            ++last;
        ranges.append(first == last ? hosts[first].digits.toString()
                                    : QString("%1-%2").arg(hosts[first].digits, hosts[last].digits));
        first = last + 1;
    }
    return ranges.join(',');
}

} // namespace

QList<QStringView> splitOutsideBrackets(QStringView text)
{
    QList<QStringView> items;
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i == text.size() || (text[i] == u',' && depth == 0)) {
            if (const QStringView item = text.sliced(start, i - start).trimmed(); !item.isEmpty())
                items.append(item);
            start = i + 1;
        } else if (text[i] == u'[' || text[i] == u'(') {
            ++depth;
        } else if (text[i] == u']' || text[i] == u')') {
            --depth;
        }
    }
    return items;
}

Result<QStringList> expandHostList(QStringView hostList)
{
    QStringList hosts;
    for (const QStringView pattern : splitOutsideBrackets(hostList)) {
        const auto names = expandPattern(pattern, maxHostsInList - hosts.size());
        if (!names)
            return names;
        hosts.append(*names);
    }
    return hosts;
}

bool hostListContains(QStringView hostList, const QString &host)
{
    if (!hostList.contains(u'[') && !hostList.contains(u','))
        return hostList == host;
    // A whole queue is asked about at a time, so the usual "name[1-4,7]" is not expanded.
    const qsizetype open = hostList.indexOf(u'[');
    if (open >= 0 && hostList.indexOf(u']') == hostList.size() - 1 && !hostList.first(open).contains(u',')) {
        const QStringView digits = QStringView(host).mid(open);
        const auto isBefore = [](QStringView left, QStringView right) {
            return std::pair(left.size(), left) < std::pair(right.size(), right);
        };
        const auto covers = [&](QStringView range) {
            const qsizetype dash = range.indexOf(u'-');
            return !isBefore(digits, range.left(dash)) && !isBefore(range.sliced(dash + 1), digits);
        };
        if (!host.startsWith(hostList.first(open)) ||
            std::ranges::none_of(hostList.sliced(open + 1).chopped(1).tokenize(u','), covers))
            return false;
    }
    return expandHostList(hostList).value_or(QStringList()).contains(host);
}

QString compressHostList(const QStringList &hosts)
{
    QStringList patterns;
    for (qsizetype i = 0; i < hosts.size();) {
        QList<NumberedHost> group{NumberedHost(hosts[i])};
        while (i + group.size() < hosts.size() && NumberedHost(hosts[i + group.size()]).sharesPrefix(group.first()))
            group.emplaceBack(hosts[i + group.size()]);
        patterns.append(group.size() == 1 ? hosts[i] : QString("%1[%2]").arg(group.first().prefix, joinRanges(group)));
        i += group.size();
    }
    return patterns.join(',');
}

} // namespace slipway
