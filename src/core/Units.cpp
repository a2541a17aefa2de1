#include "core/Units.h"

#include "core/Tr.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace slipway {
namespace {

constexpr qint64 minute = 60;
constexpr qint64 hour = 60 * minute;
constexpr qint64 day = 24 * hour;

std::optional<qint64> parseDigits(QStringView text)
{
    constexpr qsizetype maxDigits = 9;
    if (text.isEmpty() || text.size() > maxDigits)
        return {};
    qint64 value = 0;
    for (const QChar digit : text) {
        if (digit < u'0' || digit > u'9')
            return {};
        value = value * 10 + (digit.unicode() - u'0');
    }
    return value;
}

} // namespace

std::optional<qint64> parseMemoryMiB(QStringView text)
{
    text = text.trimmed();
    qsizetype unitStart = 0;
    while (unitStart < text.size() && (text[unitStart].isDigit() || text[unitStart] == u'.'))
        ++unitStart;
    // Nearly all are whole numbers, which are read several times as fast.
    const std::optional<qint64> whole = parseDigits(text.first(unitStart));
    bool isNumber = whole.has_value();
    double mib = whole ? static_cast<double>(*whole) : text.first(unitStart).toDouble(&isNumber);
    if (!isNumber)
        return {};

    if (const QStringView unit = text.sliced(unitStart).trimmed(); !unit.isEmpty()) {
        const qsizetype power = QStringView(u"KMGTP").indexOf(unit.front().toUpper());
        const QStringView rest = unit.sliced(1);
        const bool restIsBytes = rest.isEmpty() || rest.compare(u"b", Qt::CaseInsensitive) == 0 ||
                                 rest.compare(u"ib", Qt::CaseInsensitive) == 0;
        if (power < 0 || !restIsBytes)
            return {};
        mib = std::ldexp(mib, 10 * (static_cast<int>(power) - 1));
    }
    constexpr double exbibyte = 1LL << 40;
    if (mib > exbibyte)
        return {};
    return static_cast<qint64>(std::ceil(mib));
}

QString memoryLiteral(qint64 mib)
{
    return mib > 0 && mib % mibPerGiB == 0 ? QString::number(mib / mibPerGiB) + 'G' : QString::number(mib) + 'M';
}

std::optional<Seconds> parseDuration(QStringView text)
{
    text = text.trimmed();
    const qsizetype dash = text.indexOf(u'-');
    const std::optional<qint64> days = dash < 0 ? 0 : parseDigits(text.first(dash));
    const QStringView clock = text.sliced(dash + 1);
    const qsizetype colons = clock.count(u':');
    if (!days || colons > 2)
        return {};

    qint64 total = *days * day;
    qint64 unit = dash >= 0 || colons == 2 ? hour : minute;
    for (const QStringView field : clock.tokenize(u':')) {
        const std::optional<qint64> value = parseDigits(field);
        if (!value)
            return {};
        total += *value * unit;
        unit /= 60;
    }
    return Seconds(total);
}

QString durationLiteral(Seconds duration)
{
    const qint64 total = duration.count();
    const QString clock =
        QString::asprintf("%02lld:%02lld:%02lld", total % day / hour, total % hour / minute, total % minute);
    return total < day ? clock : QString::number(total / day) + '-' + clock;
}

QString displayMemory(qint64 mib)
{
    if (mib < mibPerGiB)
        return Tr::tr("%L1 MiB").arg(mib);
    const bool isTebibytes = mib >= mibPerGiB * mibPerGiB;
    const double amount =
        static_cast<double>(mib) / static_cast<double>(isTebibytes ? mibPerGiB * mibPerGiB : mibPerGiB);
    const double rounded = amount >= 100 ? std::round(amount) : std::round(amount * 10) / 10;
    return (isTebibytes ? Tr::tr("%L1 TiB") : Tr::tr("%L1 GiB")).arg(rounded);
}

QString displayDuration(Seconds duration)
{
    const std::array<std::pair<qint64, QString>, 4> units{
        {{day, Tr::tr("%1 d")}, {hour, Tr::tr("%1 h")}, {minute, Tr::tr("%1 min")}, {1, Tr::tr("%1 s")}}};
    const qint64 total = duration.count();
    for (std::size_t i = 0; i + 1 < units.size(); ++i) {
        const auto &[size, label] = units[i];
        if (total < size)
            continue;
        const auto &[nextSize, nextLabel] = units[i + 1];
        const qint64 rest = total % size / nextSize;
        return rest == 0 ? label.arg(total / size) : label.arg(total / size) + ' ' + nextLabel.arg(rest);
    }
    return units.back().second.arg(std::max<qint64>(total, 0));
}

} // namespace slipway
