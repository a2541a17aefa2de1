#pragma once

#include "schedulers/ScriptDialect.h"

namespace slipway::slurm {

class SlurmDialect final : public ScriptDialect
{
public:
    [[nodiscard]] const SchedulerTraits &traits() const override;
    ExportedEnvironment takeEnvironment(QStringList &otherOptions) const override;
    [[nodiscard]] QStringList optionsFor(const ExportedEnvironment &environment) const override;
    [[nodiscard]] QString variableFor(Meaning meaning, const JobRequest &request) const override;
    [[nodiscard]] QString hostListCommand(const JobRequest & /*request*/) const override
    {
        return "srun hostname | sort";
    }
    QStringList dropUnsupported(JobRequest &request) const override;
    [[nodiscard]] Result<QString> write(const JobRequest &request) const override;
    [[nodiscard]] Result<JobRequest> read(const QString &script) const override;
    [[nodiscard]] ScriptReading inspect(const QString &script) const override;
    [[nodiscard]] ScriptReading inspectIn(const SubmitEnvironment &environment, const QString &script) const override;
    [[nodiscard]] Result<QString> edit(const QString &script, const JobRequest &wanted) const override;
    [[nodiscard]] Result<InteractiveCommand> interactiveCommand(const JobRequest &request,
                                                                bool needsDisplay) const override;
    [[nodiscard]] Advice adviseOn(const QString &refusal) const override;
};

/// The value of one of the script's options, even where those of the others are wrong.
QString optionIn(const QString &script, const QString &name);

/// sbatch reads #PBS and #BSUB lines too, even below the first command, unless it is told not to.
bool hasForeignDirectives(const QString &script);

/// The request's options on one line, which readOptionLine() reads back.
Result<QString> optionLine(const JobRequest &request);

} // namespace slipway::slurm
