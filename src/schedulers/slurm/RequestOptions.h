#pragma once

#include "core/JobRequest.h"
#include "schedulers/slurm/Options.h"

/// Between sbatch's options and the fields of a JobRequest.
namespace slipway::slurm {

/// By its long name.
RequestField fieldOf(const QString &option);

/// What no field can hold goes to otherOptions. A value that sbatch would refuse is an error, and changes nothing.
Result<> applyOption(const Option &option, JobRequest &request);

/// What to do with an option that sbatch has only through a site's plug-in, if at all.
enum class UnknownOptions { Refuse, Keep };

/// The request of a line such as "-p ps -c 8 --mem=4G".
Result<JobRequest> readOptionLine(QStringView line, UnknownOptions unknown = UnknownOptions::Refuse);

/// In the order in which people usually write them.
Result<QList<Option>> optionsOf(const JobRequest &request);

/// The same, but refused if a value could not stand on a directive's line.
Result<QList<Option>> writableOptionsOf(const JobRequest &request);

/// As the value of --dependency, and as squeue prints it.
QString dependenciesLiteral(const QList<Dependency> &dependencies);

} // namespace slipway::slurm
