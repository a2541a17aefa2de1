#include "planner/ClockTicks.h"

#include <QLocale>

namespace slipway {

using namespace std::chrono_literals;

QString displayDateTime(Instant time)
{
    return toLocalDateTime(time).toString("yyyy-MM-dd HH:mm");
}

QString displayClock(Instant time, Instant near)
{
    const QDateTime local = toLocalDateTime(time);
    return QLocale().toString(local, local.date() == toLocalDateTime(near).date() ? "HH:mm" : "ddd d MMM HH:mm");
}

QList<std::pair<Instant, QString>> clockTicks(Instant first, Instant last, int most)
{
    constexpr std::array<Seconds, 11> steps{1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 3h, 6h, 12h};
    const Seconds least = (last - first) / most;
    const auto *found = std::ranges::lower_bound(steps, least);
    const Seconds step = found != steps.end() ? *found : std::chrono::ceil<std::chrono::days>(least);
    // Counted on the wall clock, so that the ticks stay round when the clocks change.
    const QDateTime from = toLocalDateTime(first);
    QList<std::pair<Instant, QString>> ticks;
    for (QDateTime wall(from.date(), QTime(0, 0), Qt::UTC);; wall = wall.addSecs(step.count())) {
        const QDateTime local(wall.date(), wall.time());
        const Instant time = fromEpoch(local.toSecsSinceEpoch());
        if (local.isValid() && time > last)
            return ticks;
        if (local.isValid() && time >= first)
            ticks.append({time, displayClock(time, ticks.isEmpty() ? time - 48h : ticks.last().first)});
    }
}

} // namespace slipway
