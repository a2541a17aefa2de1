#pragma once

#include <QList>
#include <QString>

namespace slipway {

/// A call of srun, up to the program that it runs.
struct TaskLaunch
{
    qsizetype start = 0;
    qsizetype length = 0;
    QString tasks; ///< As it is written, perhaps a variable. Empty for all of the job's.
};

/// Only those whose options are all known, so that the program can be told from a value.
QList<TaskLaunch> taskLaunchesIn(const QString &line);

} // namespace slipway
