#pragma once

#include "schedulers/Variables.h"

#include <QMap>

namespace slipway {

/// How a program gets from the login node into a job. Commands are for sh, with the job's id in $job, and the
/// program's words follow them.
struct JobEntry
{
    QString queuedNotice; ///< A pattern for what an interactive command says as it waits. It captures the job's id.
    QString terminalStep; ///< Runs it on the caller's terminal. Empty where only ssh reaches the job's node.
    QString pipedStep;    ///< The same, with its input and output passed on byte for byte.
    QString adopter;      ///< After ssh, makes it a part of the job.
};

/// How a job puts itself back in the queue.
struct Requeueing
{
    QStringList options;
    QStringList contraryOptions;
    /// For sh. They set $attempt, from 1, and define the functions `requeue`, `finish` for when there is no further
    /// attempt, and `stop_steps` for processes that the scheduler started.
    QString lines;
};

/// How a scheduler and its scripts differ from others, so that nothing needs to ask which one it is.
struct SchedulerTraits
{
    QString id; ///< In files and options. In lower case.
    QString name;
    QString directive; ///< A pattern for the start of a directive's line, up to its first option.
    QString commands;  ///< A pattern for the names of its programs.
    QString variablePrefix;
    QMap<Meaning, QStringList> variables; ///< The usual name first, then older ones.

    QString taskLauncher; ///< The command that starts a job's tasks, if it has its own.
    QString taskIdFormat; ///< What follows an array's number to name the task %1. Empty if a job cannot wait for one.
    QString killNoticeOption;    ///< If a cancel kills a job outright: the option that has it send SIGUSR2 first.
    QString otherOptionMarker;   ///< It starts those of JobRequest::otherOptions that are no options of their own.
    QStringList memoryResources; ///< Where sites differ in what they call memory.
    QList<RequestField> changeableFields; ///< Of a queued job. See JobChange.
    int firstArrayIndex = 0;
    bool saysQueue = true; ///< Rather than partition.
    bool takesSeveralQueues = true;
    bool listsAllResources = false;    ///< Its nodes' features and GPU models, so that one which none has is an error.
    bool startsInSubmitFolder = false; ///< A relative folder is then taken to be below that one.
    bool needsShebang = false;
    bool namesOutputAfterJob = true; ///< By default, as NAME.oID.
    bool truncatesLogs = false;
    bool appendsToLogs = false;     ///< With neither, a log is replaced when its job ends.
    bool listsEndedJobs = false;    ///< For some minutes, so that a poll sees even the quickest.
    bool dependsOnSuccess = true;   ///< Else a job can wait only for another's end, however it ends.
    bool isSimulated = false;       ///< The engine follows its rules.
    int maxSampledJobs = 1'000'000; ///< At one time, where each costs the scheduler requests of its own.
    JobEntry entry;
    std::optional<Requeueing> requeueing; ///< Empty where only staff can requeue a job.
};

} // namespace slipway
