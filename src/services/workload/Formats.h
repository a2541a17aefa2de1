#pragma once

#include "services/workload/TableReader.h"
#include "services/workload/Workload.h"

/// The readers behind readWorkload(). docs/simulation.md describes the formats.
namespace slipway {

/// Gives false for a line that is not a comment of the Standard Workload Format.
bool readSwfComment(QStringView line, Workload &workload);
bool isSwfRecord(QStringView line);
Result<> readSwf(LineReader &lines, Workload &workload);

Result<> readJobTable(TableReader &table, Workload &workload);
Result<> readAccounting(TableReader &table, Workload &workload);

} // namespace slipway
