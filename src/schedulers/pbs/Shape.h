#pragma once

#include "schedulers/pbs/Flavour.h"
#include "schedulers/qsub/OptionReader.h"

/// Cores, memory and GPUs in PBS: "select=2:ncpus=8:mem=4gb" in PBS Pro, and "nodes=2:ppn=8" in Torque.
namespace slipway::pbs {

/// Alike parts of a job, each on one node. The amounts are for one part.
struct Chunk
{
    int count = 1;
    int tasks = 1;
    int cpus = 1;
    int gpus = 0;
    std::optional<qint64> memoryMiB;
};

/// Bytes, or "4gb" and the like, rounded up.
std::optional<qint64> parseSizeMiB(const QString &text);

/// Among a request's otherOptions, what a chunk or a node's specification holds besides the fields.
inline constexpr QStringView chunkExtra = u"chunk:";

void readShape(qsub::OptionReader &reader, Flavour flavour, JobRequest &request);
QList<qsub::Option> selectOptionsOf(const JobRequest &request);
QList<qsub::Option> nodesOptionsOf(const JobRequest &request);

} // namespace slipway::pbs
