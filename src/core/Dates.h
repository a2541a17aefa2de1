#pragma once

#include "core/Time.h"

namespace slipway {

enum class DateForm { Day, DayAndTime, ShortDayAndTime, WeekdayAndTime, ToTheSecond };

/// For people: in the local zone, in the order and the words of their language.
QString displayDate(const QDateTime &time, DateForm form);

inline QString displayDate(Instant time, DateForm form)
{
    return displayDate(toLocalDateTime(time), form);
}

} // namespace slipway
