#include "schedulers/Scheduler.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {

Result<> Scheduler::checkIds(const QStringList &jobIds) const
{
    for (const QString &id : jobIds) {
        if (!isJobId(id))
            return fail(ErrorKind::BadInput, Tr::tr("\"%1\" is not a job id.").arg(id));
    }
    return {};
}

void Scheduler::interpret(QList<Job> &jobs) const
{
    // Slurm's words, which the readers of the other schedulers give too.
    static const ReasonTable common{
        {"BeginTime", WaitReason::BeginTime},      {"DependencyNever", WaitReason::DependencyNeverSatisfied},
        {"Dependency", WaitReason::Dependency},    {"JobHeldUser", WaitReason::HeldByUser},
        {"JobHeldAdmin", WaitReason::HeldByAdmin}, {"JobArrayTaskLimit", WaitReason::ArrayThrottle},
        {"Completing", WaitReason::Completing},    {"Priority", WaitReason::Priority},
        {"Resources", WaitReason::NextInLine}};
    static const QRegularExpression condition(R"((after(?:ok|notok|any|corr)?)(?:array)?((?::[^:,?(]+)+))");
    QList<std::pair<QRegularExpression, WaitReason>> table;
    for (const auto &[pattern, meaning] : common + waitReasons())
        table.emplaceBack(QRegularExpression(QString(R"(\A(%1))").arg(pattern)), meaning);
    QHash<QString, WaitReason> meanings{{QString(), WaitReason::None}};
    for (Job &job : jobs) {
        auto meaning = meanings.find(job.reason);
        if (meaning == meanings.end()) {
            const auto row =
                std::ranges::find_if(table, [&job](const auto &each) { return job.reason.contains(each.first); });
            meaning = meanings.insert(job.reason, row == table.end() ? WaitReason::Other : row->second);
        }
        job.waitReason = *meaning;
        if (job.extras->dependency.isEmpty() || !job.extras->dependencies.isEmpty())
            continue;
        QList<Dependency> meant;
        for (const QRegularExpressionMatch &match : condition.globalMatch(job.extras->dependency)) {
            for (const QString &id : match.captured(2).split(':', Qt::SkipEmptyParts))
                meant.append({dependencyName.parse(match.captured(1)).value_or(Dependency::Kind::AfterOk), id});
        }
        job.extras.set(&JobExtras::dependencies, meant);
    }
}

} // namespace slipway
