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
/// sacct escapes nothing, so a | in a constraint or in a job's name splits its cell. False if the row stays damaged.
bool mendAccountingRow(TableReader &table);
Result<> readAccounting(TableReader &table, Workload &workload);

} // namespace slipway
