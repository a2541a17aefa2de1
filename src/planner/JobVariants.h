#pragma once

#include "charts/ChartData.h"
#include "check/Checker.h"
#include "forecast/Forecast.h"
#include "forecast/Scaling.h"

namespace slipway {

/// A job, with what the user knows of it. What is left empty is taken from their earlier runs of the same name.
struct VariantQuery
{
    QString script;
    std::optional<Seconds> runtime; ///< With the cores that the script asks for.
    std::optional<double> parallelFraction;

    bool operator==(const VariantQuery &) const = default;
};

/// One way to run it.
struct JobVariant
{
    QString script;
    JobRequest request;
    QStringList changes; ///< From the script as it is, in words.
    bool isTrimmed = false;
    Seconds runtime{0};
    bool isRuntimeKnown = false; ///< Else it is the time limit.
    bool hasOtherGpus = false;
    bool waitsForALimit = false;
    JobEstimate outlook;

    [[nodiscard]] double coreHours() const;
    [[nodiscard]] double gpuHours() const;
};

struct JobVariants
{
    QList<JobVariant>
        ways; ///< Soonest finish first, or soonest start if their GPUs differ. Those that would never run are left out.
    Scaling scaling;
    QString note; ///< What the runtime rests on.
    Instant now;
};

inline constexpr qsizetype maxVariants = 20;

/// Tries other partitions, GPU models and numbers of cores, and memory and time trimmed to the history.
Result<JobVariants> findVariants(const ForecastInput &basis, const Site &site, const VariantQuery &question,
                                 Effort effort, const std::stop_token &stop = {});

/// The script as it is, with the runtime that findVariants() takes it to have.
PlannedJob plannedJobOf(const ForecastInput &basis, const VariantQuery &question);

/// What the planner shows until the user gives it a job.
VariantQuery exampleQuery(const Snapshot &snapshot);

/// The script's own, or else the cluster's.
const ScriptDialect &dialectFor(const QString &script, const Snapshot &snapshot);

ChartData speedUpChart(const JobVariants &ways);
/// Of the soonest way for each number of cores.
ChartData waitAndRunChart(const JobVariants &ways);

} // namespace slipway
