#pragma once

#include "core/Result.h"
#include "core/Time.h"

#include <QHash>

/// Values as people type them and as spreadsheets save them. What could be read in two ways is an error that says so.
namespace slipway {

/// "90", "90.0", "1,234,567", "1 234" or "0:01:30". A fraction is rounded.
Result<Seconds> readSecondsCell(QStringView text);

/// A number of seconds, or a date and time, which is local unless it names a zone.
Result<Instant> readMomentCell(QStringView text);

/// readMomentCell() for a great many, most of them as sacct prints them.
class MomentReader
{
public:
    Result<Instant> read(QStringView text);

private:
    QHash<int, std::optional<Instant>> m_midnights; ///< Empty for a day on which the clocks change.
};

} // namespace slipway
