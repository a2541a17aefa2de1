#pragma once

#include "core/Result.h"

/// What more than one reader enforces. docs/limits.md lists every limit.
namespace slipway {

struct Node;

inline constexpr int maxGpusPerNode = 1024;
/// Of cores, tasks, nodes or GPUs, so that a few of them can be added up in an int.
inline constexpr int largestCount = 100'000'000;
inline constexpr qsizetype maxCommandOutputBytes = 512 << 20;

Result<> checkLimits(const Node &node);
Result<> checkNodeCount(qsizetype count);

/// Counts the names that the host lists of one input expand to, each of which is within its own limit.
class HostBudget
{
public:
    Result<> spend(qsizetype names);

private:
    qsizetype m_spent = 0;
};

} // namespace slipway
