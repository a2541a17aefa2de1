#pragma once

#include "core/PastJob.h"

namespace slipway::gridengine {

/// Of qacct -j, or of the accounting file itself. Nothing for other text.
QList<PastJob> readAccounting(const QString &text, Qt::TimeSpec clock);
/// Of the accounting file. A full disk leaves lines that are cut short, or run into the next.
QList<int> damagedAccountingLines(const QString &text);

} // namespace slipway::gridengine
