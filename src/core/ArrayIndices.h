#pragma once

#include "core/JobRequest.h"
#include "core/Result.h"

#include <vector>

namespace slipway {

/// Slurm's own ceiling for MaxArraySize.
inline constexpr int largestArrayIndex = 4'000'000;

/// Reads "1-50:7%2" or "1,3,8-10".
Result<ArrayRequest> parseArray(QStringView text);
QString arrayLiteral(const ArrayRequest &array);

/// Ascending, each once.
std::vector<int> arrayIndices(const ArrayRequest &array);
qint64 taskCount(const ArrayRequest &array);
/// Ascending indices as runs without steps.
ArrayRequest arrayOf(const std::vector<int> &indices);

} // namespace slipway
