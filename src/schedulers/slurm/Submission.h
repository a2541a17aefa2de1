#pragma once

#include <QStringList>

/// Sending a job or an order to Slurm, and telling what became of it.
namespace slipway::slurm {

/// Slurm lists waiting tasks as "12_[1-9:2%4]", but its commands take neither the step nor the throttle, nor very many
/// tasks in one word.
QStringList asArguments(const QString &jobId);

} // namespace slipway::slurm
