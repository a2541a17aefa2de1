#pragma once

#include "core/Time.h"

#include <QList>
#include <QString>

namespace slipway {

/// In local time, with the whole date, as a spreadsheet reads it.
QString displayDateTime(Instant time);
/// In local time, with the day unless it is that of `near`.
QString displayClock(Instant time, Instant near);

/// At most about that many round local times, with their captions. The first of each day names it.
QList<std::pair<Instant, QString>> clockTicks(Instant first, Instant last, int most);

} // namespace slipway
