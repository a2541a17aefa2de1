#pragma once

#include "schedulers/qsub/QsubDialect.h"

namespace slipway::pbs {

/// #PBS directives, as PBS Pro or as Torque reads them.
class PbsDialect final : public qsub::QsubDialect
{
public:
    explicit PbsDialect(SchedulerKind kind)
        : m_kind(kind)
    {}

    [[nodiscard]] SchedulerKind kind() const override { return m_kind; }
    [[nodiscard]] const qsub::Syntax &syntax() const override;
    QStringList dropUnsupported(JobRequest &request) const override;
    [[nodiscard]] Result<InteractiveCommand> interactiveCommand(const JobRequest &request,
                                                                bool needsDisplay) const override;

private:
    void readOwnOptions(qsub::OptionReader &reader, JobRequest &request) const override;
    [[nodiscard]] QList<qsub::Option> ownOptionsOf(const JobRequest &request) const override;
    [[nodiscard]] QString readLogPath(QString path, bool isArray) const override;
    [[nodiscard]] QString writeLogPath(QString path, bool isArray) const override;
    [[nodiscard]] QString withStartFolder(const QString &script, const QString &folder) const override;
    [[nodiscard]] bool isPro() const { return m_kind == SchedulerKind::PbsPro; }

    SchedulerKind m_kind;
};

} // namespace slipway::pbs
