#pragma once

#include "schedulers/ScriptDialect.h"

namespace slipway::slurm {

class SlurmDialect final : public ScriptDialect
{
public:
    [[nodiscard]] Result<QString> write(const JobRequest &request) const override;
    [[nodiscard]] Result<JobRequest> read(const QString &script) const override;
    [[nodiscard]] Advice adviseOn(const QString &refusal) const override;
};

/// The script's --comment, even where the values of its other options are wrong.
QString commentIn(const QString &script);

/// The request's options on one line, which readOptionLine() reads back.
Result<QString> optionLine(const JobRequest &request);

} // namespace slipway::slurm
