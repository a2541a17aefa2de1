#pragma once

#include "services/charts/ChartData.h"
#include "services/check/Checker.h"
#include "services/plan/Forecast.h"
#include "services/plan/Scaling.h"

namespace slipway {

/// A job, with what the user knows of it. What is left empty is taken from their earlier runs of the same name.
struct Question
{
    QString script;
    std::optional<Seconds> runtime; ///< With the cores that the script asks for.
    std::optional<double> parallelFraction;

    bool operator==(const Question &) const = default;
};

/// One way to run it.
struct Way
{
    QString script;
    JobRequest request;
    QStringList changes; ///< From the script as it is, in words.
    bool isTrimmed = false;
    Seconds runtime{0};
    Outlook outlook;

    [[nodiscard]] double coreHours() const;
    [[nodiscard]] double gpuHours() const;
};

struct Ways
{
    QList<Way> ways; ///< Soonest finish first. Those that would never run are left out.
    Scaling scaling;
    QString note; ///< What the runtime rests on.
    Instant now;
};

inline constexpr qsizetype mostWays = 20;

/// Tries other partitions, GPU models and numbers of cores, and memory and time trimmed to the history.
Result<Ways> findWays(const Basis &basis, const Site &site, const Question &question, Effort effort,
                      const std::stop_token &stop = {});

/// The script as it is, with the runtime that findWays() takes it to have.
PlannedJob plannedJobOf(const Basis &basis, const Question &question);

/// The script's own, or else the cluster's.
const ScriptDialect &dialectFor(const QString &script, const Snapshot &snapshot);

ChartData speedUpChart(const Ways &ways);
/// Of the soonest way for each number of cores.
ChartData waitAndRunChart(const Ways &ways);

} // namespace slipway
