#include "check/Checks.h"
#include "core/Spelling.h"
#include "core/Tr.h"

namespace slipway {
namespace {

/// Without enforcement Slurm takes any account or QOS. Where the setting is unknown it is taken to be on.
Severity severityUnlessLax(const Snapshot &snapshot)
{
    return snapshot.layout.config.enforcesAccounts ? Severity::Error : Severity::Warning;
}

void checkChoice(Check &check, Severity severity, RequestField field, QString JobRequest::*member,
                 const QStringList &choices, const QString &message)
{
    const QString &chosen = check.request().*member;
    if (chosen.isEmpty() || choices.isEmpty() || choices.contains(chosen, Qt::CaseInsensitive))
        return;
    const QString closest = closestSpelling(chosen, choices);
    const QString meant = closest.isEmpty() ? choices.first() : closest;
    check.report(severity, field, message.arg(chosen, choices.join(", ")),
                 check.setting(Tr::tr("Use %1").arg(meant), member, meant));
}

void checkParallelEnvironment(Check &check, const Snapshot &snapshot)
{
    // The dialect keeps only a name that suits how the job's tasks are spread, so those are offered first.
    QStringList offered = snapshot.layout.parallelEnvironments;
    std::ranges::stable_partition(offered, [&check](const QString &name) {
        return check.checker.dialect().spansNodes(name) == check.request().spreadsFreely();
    });
    checkChoice(check, Severity::Error, RequestField::Cpus, &JobRequest::parallelEnvironment, offered,
                Tr::tr("There is no parallel environment %1 here. These are: %2."));
}

void checkArray(Check &check, const Snapshot &snapshot)
{
    const int ceiling = snapshot.layout.config.maxArraySize;
    const auto isTooHigh = [ceiling](IndexRange range) { return range.last >= ceiling; };
    if (check.request().array && std::ranges::any_of(check.request().array->ranges, isTooHigh)) {
        check.report(Severity::Error, RequestField::Array,
                     Tr::tr("An array's indices may go up to %1 here.").arg(ceiling - 1));
    }
}

void checkDependencies(Check &check, const Snapshot &snapshot)
{
    constexpr qsizetype maxLookUps = 10; // Each walks the whole queue.
    for (const Dependency &dependency : check.request().dependencies.mid(0, maxLookUps)) {
        const Job *job = dependency.jobId.isEmpty() ? nullptr : snapshot.findJob(dependency.jobId);
        if (!job || isActive(job->state) || job->state == JobState::Unknown)
            continue;
        const bool succeeded = job->state == JobState::Completed;
        if (dependency.kind == (succeeded ? Dependency::Kind::AfterNotOk : Dependency::Kind::AfterOk)) {
            check.report(Severity::Error, RequestField::Dependencies,
                         Tr::tr("Job %1 has ended as \"%2\", so this job would wait for ever.")
                             .arg(job->id, displayName(job->state)),
                         check.changing(Tr::tr("Remove the dependency"), [dependency](JobRequest &request) {
                             request.dependencies.removeAll(dependency);
                         }));
        }
    }
}

} // namespace

QString partitionBar(const JobRequest &request, const Partition &partition, const Snapshot &snapshot)
{
    const QString account = request.account.isEmpty() ? snapshot.accounts.value(0) : request.account.toLower();
    const auto isOwnGroup = [&snapshot](const QString &group) { return snapshot.groups.contains(group); };
    if (!account.isEmpty() && !partition.allowedAccounts.isEmpty() &&
        !partition.allowedAccounts.contains(account, Qt::CaseInsensitive))
        return Tr::tr("%1 is only for these accounts: %2.").arg(partition.name, partition.allowedAccounts.join(", "));
    if (partition.deniedAccounts.contains(account))
        return Tr::tr("The account %1 may not use %2.").arg(account, partition.name);
    if (!snapshot.groups.isEmpty() && !partition.allowedGroups.isEmpty() &&
        std::ranges::none_of(partition.allowedGroups, isOwnGroup))
        return Tr::tr("%1 is only for members of these groups: %2.")
            .arg(partition.name, partition.allowedGroups.join(", "));
    if (!request.qos.isEmpty() && !partition.allowedQos.isEmpty() && !partition.allowedQos.contains(request.qos))
        return Tr::tr("%1 takes only jobs of these QOS: %2.").arg(partition.name, partition.allowedQos.join(", "));
    return {};
}

void checkAccess(Check &check, const Snapshot &snapshot)
{
    checkChoice(check, severityUnlessLax(snapshot), RequestField::Account, &JobRequest::account, snapshot.accounts,
                Tr::tr("%1 is not one of your accounts, which are: %2."));
    checkChoice(check, severityUnlessLax(snapshot), RequestField::Qos, &JobRequest::qos, snapshot.qos,
                Tr::tr("%1 is not a QOS that you may use. These are: %2."));
    checkParallelEnvironment(check, snapshot);
    checkArray(check, snapshot);
    checkDependencies(check, snapshot);
    if (check.request().earlyWarning && check.request().timeLimit &&
        check.request().earlyWarning >= check.request().timeLimit) {
        check.report(Severity::Warning, RequestField::EarlyWarning,
                     Tr::tr("The warning before the time limit comes so early that it will stop the job at once."));
    }
}

} // namespace slipway
