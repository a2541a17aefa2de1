#pragma once

#include "core/JobRequest.h"

namespace slipway::qsub {

std::optional<int> parseCount(const QString &text);
/// The same, without 0.
std::optional<int> parsePositive(const QString &text);

/// Seconds, or up to four numbers with colons, counted from the right. A fraction of a second is dropped.
std::optional<Seconds> parseTime(const QString &text);
/// "168:00:00".
QString timeLiteral(Seconds time);

/// Epoch seconds or milliseconds, ISO 8601, or "Sat Sep  7 14:40:00 2019". 0 is no moment.
std::optional<Instant> parseMoment(const QString &text, Qt::TimeSpec clock);

/// "[[[[CC]YY]MM]DD]hhmm[.SS]" with its year, or without a date.
std::optional<BeginTime> parseBegin(const QString &text);
/// In UTC, as qselect and qacct take it.
QByteArray momentLiteral(Instant time);
QString beginLiteral(const BeginTime &begin);

/// From and to the letters of -m.
std::optional<QStringList> parseMailEvents(const QString &letters);
QString mailLetters(const QStringList &events);

/// The indices as one range, if they are evenly spaced.
std::optional<IndexRange> asOneRange(const ArrayRequest &array);
QString rangeLiteral(IndexRange range);
/// An id for each range of the tasks that it names, or else itself.
QStringList rangeByRange(const QString &jobId);

/// The name of a stream's file where the script names none, or only a folder. The stream is 'o' or 'e'.
QString defaultLogName(QChar stream, bool isArray);

constexpr qint64 divideUp(qint64 amount, qint64 parts)
{
    return (amount + parts - 1) / parts;
}

} // namespace slipway::qsub
