#pragma once

#include "core/JobRequest.h"
#include "tests/support/Lab.h"

#include <QMap>

namespace slipway::test {

/// How the clusters under test differ. What the tests ask of them does not.
struct ContractCluster
{
    QString usualQueue = "ps";
    QString gpuQueue = "pg";
    QString gpuNode = "speed-25";
    QString gpuModel = "v100";
    QStringList gpuNodeQueues{"pg", "pa"};
    std::optional<qint64> gpuNodeMiB = 257458;
    QString jobName = awkwardName;
    QString outputPath = "out %x-%j.txt";
    QString firstTask = "%1_1";
    QString otherTasks = "%1_[2-4%1]";
    JobRequest tooLarge{.memory = MemoryRequest{9 << 20}};
    QString refusal = "Memory specification can not be satisfied";
    RequestField blamed = RequestField::Memory;
    std::function<void()> prepare; ///< Sets it up on this machine, before each test.
    std::function<void()> tidy;
};

/// A scheduler that needs no lab adds itself here, and BackendContractTest runs on it.
inline QMap<QString, ContractCluster> &localContractClusters()
{
    static QMap<QString, ContractCluster> clusters;
    return clusters;
}

} // namespace slipway::test
