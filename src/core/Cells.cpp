#include "core/Cells.h"

#include "core/Tr.h"
#include "core/Units.h"

#include <QLocale>
#include <QRegularExpression>

namespace slipway {
namespace {

constexpr double maxSeconds = 1e12;

tl::unexpected<Error> unreadable(const QString &cause)
{
    return fail(ErrorKind::BadInput, cause);
}

std::optional<Result<Seconds>> readNumber(QStringView cell)
{
    bool isNumber = false;
    if (const qint64 whole = cell.toLongLong(&isNumber);
        isNumber && whole >= 0 && static_cast<double>(whole) < maxSeconds)
        return Seconds(whole);

    static const QRegularExpression ambiguous(R"(\A[1-9]\d{0,2}[.,]\d{3}\z)");
    static const QRegularExpression grouped(
        R"(\A\d{1,3}([.,' \x{a0}\x{202f}\x{2019}])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?\z)");
    static const QRegularExpression plain(R"(\A\d+(?:[.,](\d*))?(?:[eE]\+?(\d+))?\z)");
    QString text = cell.toString();
    if (text.contains(ambiguous))
        return unreadable(Tr::tr("\"%1\" could be thousands or a fraction. Write it without the separator.").arg(cell));
    if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch() && !text.startsWith('0'))
        text.remove(match.captured(1));
    const QRegularExpressionMatch match = plain.match(text);
    const double value = text.replace(',', '.').toDouble();
    if (!match.hasMatch() || value >= maxSeconds)
        return {};
    if (match.captured(2).toInt() > match.capturedLength(1))
        return unreadable(Tr::tr("\"%1\" has lost digits. Format the column as a number and save it again.").arg(cell));
    return Seconds(qRound64(value));
}

Result<QDate> readDate(const QString &text)
{
    static const QRegularExpression numbers(R"(\A(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})\z)");
    const QRegularExpressionMatch match = numbers.match(text);
    const int first = match.captured(1).toInt();
    const int second = match.captured(3).toInt();
    const int third = match.captured(4).toInt();
    if (match.capturedLength(1) == 4)
        return QDate(first, second, third);
    if (match.hasMatch()) {
        const int year = match.capturedLength(4) == 4 ? third : 2000 + third;
        const QDate dayFirst(year, second, first);
        const QDate monthFirst = match.captured(2) == "." ? QDate() : QDate(year, first, second);
        if (dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst)
            return unreadable(
                Tr::tr("\"%1\" could have the day or the month first. Write it as year-month-day.").arg(text));
        return dayFirst.isValid() ? dayFirst : monthFirst;
    }
    for (const char *format : {"d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "MMM d yyyy", "MMMM d yyyy"}) {
        if (const QDate date = QLocale::c().toDate(QString(text).remove(','), format); date.isValid())
            return date;
    }
    return QDate();
}

} // namespace

Result<Seconds> readSecondsCell(QStringView text)
{
    if (const std::optional<Result<Seconds>> number = readNumber(text))
        return *number;
    if (const std::optional<Seconds> duration = parseDuration(text); duration && text.count(u':') == 2)
        return *duration;
    return unreadable(Tr::tr("\"%1\" is neither a number of seconds nor hours:minutes:seconds.").arg(text.left(80)));
}

Result<Instant> readMomentCell(QStringView text)
{
    if (const std::optional<Result<Seconds>> number = readNumber(text))
        return number->map([](Seconds seconds) { return Instant(seconds); });
    if (const QDateTime moment = QDateTime::fromString(text, Qt::ISODate); moment.isValid())
        return fromEpoch(moment.toSecsSinceEpoch());

    static const QRegularExpression syntax(R"(\A(.*?)(?:,?[ T]+(\d{1,2}):(\d\d)(?::(\d\d))?\s*([ap]m)?)?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = syntax.match(text.toString());
    const Result<QDate> date = readDate(match.captured(1));
    if (!date)
        return fail(date.error());
    int hour = match.captured(2).toInt();
    if (match.hasCaptured(5))
        hour = hour % 12 + (match.captured(5).toLower() == "pm" ? 12 : 0);
    const QTime time(hour, match.captured(3).toInt(), match.captured(4).toInt());
    if (!date->isValid() || !time.isValid())
        return unreadable(
            Tr::tr("\"%1\" is neither a number of seconds nor a date such as 2027-01-15 08:00:00.").arg(text.left(80)));
    return fromEpoch(QDateTime(*date, time).toSecsSinceEpoch());
}

Result<Instant> MomentReader::read(QStringView text)
{
    constexpr QStringView shape = u"0000-00-00T00:00:00";
    const auto fits = [](QChar found, QChar wanted) {
        return wanted == u'0' ? found >= u'0' && found <= u'9' : found == wanted;
    };
    if (!std::ranges::equal(text, shape, fits))
        return readMomentCell(text);
    const auto pair = [text](qsizetype at) { return 10 * (text[at].unicode() - u'0') + text[at + 1].unicode() - u'0'; };
    const int year = 100 * pair(0) + pair(2);
    const int day = 10'000 * year + 100 * pair(5) + pair(8);
    auto midnight = m_midnights.constFind(day);
    if (midnight == m_midnights.cend()) {
        const QDate date(year, pair(5), pair(8));
        const bool isUsual =
            date.isValid() && Seconds(date.startOfDay().secsTo(date.addDays(1).startOfDay())) == std::chrono::days(1);
        midnight = m_midnights.insert(day, isUsual ? std::optional(fromEpoch(date.startOfDay().toSecsSinceEpoch()))
                                                   : std::nullopt);
    }
    const QTime time(pair(11), pair(14), pair(17));
    return *midnight && time.isValid() ? **midnight + Seconds(time.msecsSinceStartOfDay() / 1000)
                                       : readMomentCell(text);
}

} // namespace slipway
