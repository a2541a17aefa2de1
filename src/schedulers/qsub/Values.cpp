#include "schedulers/qsub/Values.h"

#include "core/ArrayIndices.h"
#include "core/JobId.h"
#include "core/Limits.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace slipway::qsub {

std::optional<int> parseCount(const QString &text)
{
    bool isNumber = false;
    const uint count = text.toUInt(&isNumber);
    return isNumber && count <= uint{largestCount} ? std::optional<int>(count) : std::nullopt;
}

std::optional<int> parsePositive(const QString &text)
{
    const std::optional<int> count = parseCount(text);
    return count > 0 ? count : std::nullopt;
}

std::optional<Seconds> parseTime(const QString &text)
{
    static const QRegularExpression syntax(R"(\A((?:\d{0,9}:){0,3}\d{0,10})(?:\.\d*)?s?\z)");
    QStringList parts = syntax.match(text).captured(1).split(':');
    if (parts.join(QString()).isEmpty())
        return {};
    qint64 total = 0;
    for (const qint64 unit : {1, 60, 3600, 86400})
        total += parts.isEmpty() ? 0 : unit * parts.takeLast().toLongLong();
    return Seconds(total);
}

QString timeLiteral(Seconds time)
{
    const qint64 total = time.count();
    return QString::asprintf("%02lld:%02lld:%02lld", total / 3600, total % 3600 / 60, total % 60);
}

std::optional<Instant> parseMoment(const QString &text, Qt::TimeSpec clock)
{
    // Univa counts milliseconds, and Open Cluster Scheduler microseconds.
    constexpr qint64 mostInSeconds = 100'000'000'000;
    for (const qint64 perSecond : {1, 1000, 1'000'000}) {
        if (const qint64 epoch = text.toLongLong() / perSecond; epoch > 0 && epoch < mostInSeconds)
            return fromEpoch(epoch);
    }

    // By hand, since QDateTime's parser would take most of the time of a large poll.
    static const QRegularExpression spelt(R"(\A\w{3} (?<mon>\w{3}) +(?<d>\d+) (?<t>\d\d:\d\d:\d\d) (?<y>\d{4})\z)");
    static const QRegularExpression iso(R"(\A(?<y>\d{4})-(?<m>\d\d)-(?<d>\d\d)[T ](?<t>\d\d:\d\d:\d\d))");
    static const QRegularExpression american(R"(\A(?<m>\d\d)/(?<d>\d\d)/(?<y>\d{4}) (?<t>\d\d:\d\d:\d\d))");
    for (const QRegularExpression *syntax : {&spelt, &iso, &american}) {
        const QRegularExpressionMatch match = syntax->match(text);
        if (!match.hasMatch())
            continue;
        const qsizetype month =
            syntax == &spelt
                ? QStringView(u"...JanFebMarAprMayJunJulAugSepOctNovDec").indexOf(match.captured("mon")) / 3
                : match.captured("m").toInt();
        const QDate day(match.captured("y").toInt(), static_cast<int>(month), match.captured("d").toInt());
        const QTime time = QTime::fromString(match.captured("t"), Qt::ISODate);
        const QDateTime moment = clock == Qt::UTC ? QDateTime(day, time, QTimeZone::utc()) : QDateTime(day, time);
        if (moment.isValid() && moment.toSecsSinceEpoch() > 0)
            return fromEpoch(moment.toSecsSinceEpoch());
    }
    return {};
}

QByteArray momentLiteral(Instant time)
{
    return toLocalDateTime(time).toUTC().toString("yyyyMMddHHmm.ss").toLatin1();
}

std::optional<BeginTime> parseBegin(const QString &text)
{
    const QString digits = text.section('.', 0, 0);
    const QTime time = QTime::fromString(digits.right(4), "HHmm").addSecs(parseCount(text.section('.', 1)).value_or(0));
    const QDate date = QDate::fromString(("20" + digits).right(12).left(8), "yyyyMMdd");
    if (time.isValid() && digits.size() == 4)
        return time;
    if (time.isValid() && date.isValid() && (digits.size() == 10 || digits.size() == 12))
        return fromEpoch(QDateTime(date, time).toSecsSinceEpoch());
    return {};
}

QString beginLiteral(const BeginTime &begin)
{
    if (const auto *time = std::get_if<QTime>(&begin))
        return QLocale::c().toString(*time, "HHmm.ss");
    return QLocale::c().toString(toLocalDateTime(std::get<Instant>(begin)), "yyyyMMddHHmm.ss");
}

std::optional<QStringList> parseMailEvents(const QString &letters)
{
    static const QRegularExpression syntax(R"(\A[abenfjps,]+\z)");
    if (!letters.contains(syntax))
        return {};
    QStringList events;
    for (const auto &[letter, event] : {std::pair('b', "begin"), {'e', "end"}, {'a', "fail"}, {'n', "none"}}) {
        if (letters.contains(letter))
            events.append(event);
    }
    return events == QStringList{"begin", "end", "fail"} ? QStringList{"all"} : events;
}

QString mailLetters(const QStringList &events)
{
    QString letters;
    for (const auto &[letter, event] : {std::pair('b', "begin"), {'e', "end"}, {'a', "fail"}}) {
        if (events.contains(event) || events.contains("all"))
            letters += letter;
    }
    return letters.isEmpty() && events.contains("none") ? "n" : letters;
}

std::optional<IndexRange> asOneRange(const ArrayRequest &array)
{
    if (array.ranges.size() == 1)
        return array.ranges.first();
    const std::vector<int> indices = arrayIndices(array);
    if (indices.empty())
        return {};
    const IndexRange range{indices.front(), indices.back(), indices.size() > 1 ? indices[1] - indices[0] : 1};
    return arrayIndices({{range}}) == indices ? std::optional(range) : std::nullopt;
}

QString rangeLiteral(IndexRange range)
{
    return QString("%1-%2").arg(range.first).arg(range.last) +
           (range.step > 1 ? ':' + QString::number(range.step) : "");
}

QStringList rangeByRange(const QString &jobId)
{
    const JobId id(jobId);
    QStringList ids;
    for (const QStringView range : id.tasks().split(u',', Qt::SkipEmptyParts))
        ids.append(id.ofTask(range.toString()));
    return id.tasks().isEmpty() ? QStringList{jobId} : ids;
}

QString defaultLogName(QChar stream, bool isArray)
{
    return "%x." + QString(stream) + (isArray ? "%A.%a" : "%j");
}

} // namespace slipway::qsub
