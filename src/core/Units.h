#pragma once

#include "core/Time.h"

#include <QString>

#include <optional>

namespace slipway {

inline constexpr qint64 mibPerGiB = 1024;

/// Reads "512", "4G", "62.5GB" or "1 TiB", rounding up to whole MiB. A bare number is MiB; units are powers of 1024.
std::optional<qint64> parseMemoryMiB(QStringView text);

/// The shortest exact spelling for scripts and files, such as "4G" or "1536M". Never follows the locale.
QString memoryLiteral(qint64 mib);

/// Reads "M", "M:S", "H:M:S", "D-H", "D-H:M" or "D-H:M:S".
std::optional<Seconds> parseDuration(QStringView text);

/// "HH:MM:SS" or "D-HH:MM:SS". Never follows the locale.
QString durationLiteral(Seconds duration);

/// For people: "512 MiB", "3.5 GiB".
QString displayMemory(qint64 mib);

/// For people, in the two largest units: "45 s", "2 h 5 min", "7 d".
QString displayDuration(Seconds duration);

} // namespace slipway
