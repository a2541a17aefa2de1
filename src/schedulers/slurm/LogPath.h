#pragma once

#include "schedulers/Scheduler.h"

namespace slipway::slurm {

/// What sbatch puts into the name of an output file.
struct LogPathFacts
{
    QString id;    ///< As shown: "12" or "12_3".
    QString rawId; ///< Each task of an array has its own.
    QString name;
    QString user;
    QString firstHost;
    QString workDirectory;
};

/// The absolute path for an --output pattern, or for the default if it is empty.
QString expandLogPattern(QString pattern, const LogPathFacts &facts);

Query<QString> locateLogQuery(const QString &jobId, LogStream stream);

} // namespace slipway::slurm
