#include "schedulers/Dialects.h"

#include "core/ScriptLines.h"
#include "schedulers/Scheduler.h"

#include <QRegularExpression>

namespace slipway {
namespace {

SchedulerKind kindOfPbs(const QString &script, SchedulerKind preferred)
{
    const auto has = [&script](const QString &inDirective, const QString &variables) {
        return script.contains(
            QRegularExpression(QString(R"(^\s*#PBS\b[^#\n]*(%1)|\b(%2)\b)").arg(inDirective, variables),
                               QRegularExpression::MultilineOption));
    };
    if (has(R"((select|place)=|\s-J)", "PBS_ARRAY_INDEX"))
        return SchedulerKind::PbsPro;
    if (has(R"(:gpus=|\bprocs=|\s-[tdw]\s|walltime=\d+:\d+:\d+:)", "PBS_ARRAYID|PBS_NP|PBS_NUM_PPN|PBS_NUM_NODES"))
        return SchedulerKind::Torque;
    // In Torque, -P is for root alone.
    return preferred == SchedulerKind::PbsPro || has(R"(ngpus=|\s-P\s)", "NCPUS") ? SchedulerKind::PbsPro
                                                                                  : SchedulerKind::Torque;
}

} // namespace

const ScriptDialect &dialectOf(SchedulerKind kind)
{
    return schedulerOf(kind).dialect();
}

std::optional<SchedulerKind> schedulerOfScript(const QString &script, SchedulerKind preferred)
{
    static const QRegularExpression directive(R"(\A(?:(#SBATCH\s)|\s*(#PBS\s)|(#\$))\s*-)");
    std::array<int, 4> counts{};
    for (const ScriptLine &line : scriptLines(script)) {
        if (line.isComment())
            ++counts.at(std::max(directive.match(line.text.left(80).toString()).lastCapturedIndex(), 0));
    }
    const auto [comments, slurm, pbs, gridEngine] = counts;
    if (slurm + pbs + gridEngine == 0)
        return {};
    if (slurm >= pbs && slurm >= gridEngine)
        return SchedulerKind::Slurm;
    return pbs >= gridEngine ? kindOfPbs(script, preferred) : SchedulerKind::GridEngine;
}

} // namespace slipway
