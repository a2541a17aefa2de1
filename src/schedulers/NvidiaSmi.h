#pragma once

#include "core/JobRecord.h"

namespace slipway {

/// A shell command for a node of a job, which prints a line for each of the job's GPUs there. `node` is shell text.
QByteArray nvidiaSmiCommand(const QByteArray &node);
QList<GpuReading> readNvidiaSmi(const QString &output);

} // namespace slipway
