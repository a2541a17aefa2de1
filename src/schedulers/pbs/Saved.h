#pragma once

#include "core/Result.h"
#include "schedulers/SavedOutput.h"
#include "schedulers/pbs/Records.h"

namespace slipway::pbs {

/// Nothing if the text is not PBS's.
Result<QList<Record>> readAnyForm(const QString &text);

/// All at once, since a queue's nodes and limits depend on other files' records.
void addSaved(QList<Record> records, SavedOutput &saved);

} // namespace slipway::pbs
