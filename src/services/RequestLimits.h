#pragma once

#include "core/ClusterLayout.h"

namespace slipway {

/// The most that one node of a partition has, each resource on its own.
struct LargestNode
{
    int cpus = 0;
    std::optional<qint64> memoryMiB;
    int gpus = 0;
    QMap<QString, int> gpusByModel;
};

LargestNode largestNode(const ClusterLayout &layout, const Partition &partition);

/// What a one-node request asks for beyond its partition, with what would fit. A scheduler may accept such a job and
/// let it wait for ever.
QList<Advice> exceededLimits(const JobRequest &request, const ClusterLayout &layout);

} // namespace slipway
