#include "core/Dates.h"

#include "core/Tr.h"

#include <QLocale>

namespace slipway {
namespace {

QString patternOf(DateForm form)
{
    switch (form) {
    case DateForm::Day: return Tr::tr("d MMM yyyy", "a pattern for QDateTime");
    case DateForm::DayAndTime: return Tr::tr("d MMM yyyy, HH:mm", "a pattern for QDateTime");
    case DateForm::ShortDayAndTime: return Tr::tr("d MMM HH:mm", "a pattern for QDateTime");
    case DateForm::WeekdayAndTime: return Tr::tr("ddd d MMM, HH:mm", "a pattern for QDateTime");
    case DateForm::ToTheSecond: break;
    }
    return Tr::tr("ddd d MMM, HH:mm:ss", "a pattern for QDateTime");
}

} // namespace

QString displayDate(const QDateTime &time, DateForm form)
{
    return QLocale().toString(time, patternOf(form));
}

} // namespace slipway
