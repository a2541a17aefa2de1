#pragma once

#include "schedulers/qsub/QsubDialect.h"

namespace slipway::gridengine {

class GridEngineDialect final : public qsub::QsubDialect
{
public:
    [[nodiscard]] const SchedulerTraits &traits() const override;
    [[nodiscard]] const qsub::Syntax &syntax() const override;
    QStringList dropUnsupported(JobRequest &request) const override;
    [[nodiscard]] Result<InteractiveCommand> interactiveCommand(const JobRequest &request,
                                                                bool needsDisplay) const override;
    [[nodiscard]] QString countCommand(Meaning meaning) const override;
    [[nodiscard]] QString hostListCommand(const JobRequest &request) const override;
    [[nodiscard]] bool spansNodes(const QString &parallelEnvironment) const override;

private:
    void readOwnOptions(qsub::OptionReader &reader, JobRequest &request) const override;
    [[nodiscard]] QList<qsub::Option> ownOptionsOf(const JobRequest &request) const override;
    [[nodiscard]] QString readLogPath(QString path, bool isArray) const override;
    [[nodiscard]] QString writeLogPath(QString path) const override;
};

} // namespace slipway::gridengine
