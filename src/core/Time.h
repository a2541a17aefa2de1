#pragma once

#include <QDateTime>

#include <chrono>
#include <functional>

namespace slipway {

using Seconds = std::chrono::seconds;
using Instant = std::chrono::sys_seconds;

/// Passed in wherever the time matters, so that tests decide what time it is. Called from any thread.
using Clock = std::function<Instant()>;

inline Instant systemTime()
{
    return std::chrono::floor<Seconds>(std::chrono::system_clock::now());
}

constexpr Instant fromEpoch(qint64 seconds)
{
    return Instant(Seconds(seconds));
}

constexpr qint64 toEpoch(Instant instant)
{
    return instant.time_since_epoch().count();
}

inline QDateTime toLocalDateTime(Instant instant)
{
    return QDateTime::fromSecsSinceEpoch(toEpoch(instant));
}

} // namespace slipway
