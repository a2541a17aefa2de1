#pragma once

#include "history/Waste.h"

namespace slipway::ui {

// As text for the screen and for a report. The first row is the header.

QList<QStringList> groupRows(const QList<GroupTotal> &totals, Grouping grouping);
QList<QStringList> wastefulRows(const History &history, const RunSet &runs);

QString displayHours(std::optional<double> hours);

} // namespace slipway::ui
