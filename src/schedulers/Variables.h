#pragma once

#include "core/JobRequest.h"

/// The environment variables through which each scheduler tells a job about itself.
namespace slipway {

class ScriptDialect;

enum class Meaning {
    SubmitFolder,
    SubmitHost,
    JobId,
    ArrayId,
    JobName,
    Queue,
    TaskIndex,
    FirstIndex,
    LastIndex,
    IndexStep,
    HostOfEachTask, ///< A file with a line for each task.
    SlotsOfEachHost,
    // From here on they are counts.
    CpusPerTask,
    Tasks,
    Nodes,
    CpusOnNode,
    Cpus,
};

std::optional<Meaning> meaningOf(const QString &variable, const ScriptDialect &dialect);

/// The number that the variable will hold, where the request decides it.
std::optional<qint64> valueOf(Meaning meaning, const JobRequest &request);

/// The scheduler's variable that says what a variable of that meaning would, for a job with this request.
QString equivalentVariable(Meaning meaning, const ScriptDialect &dialect, const JobRequest &request);

/// Whether the script itself gives the variable a value, or tests whether it has one.
bool isSetByScript(const QString &script, const QString &variable);

} // namespace slipway
