#pragma once

#include "check/Checker.h"
#include "schedulers/Registry.h"
#include "session/ClusterSource.h"

namespace slipway::test {

inline const ScriptDialect &slurmDialect()
{
    return dialectOf("slurm");
}

/// A built-in profile with nothing running on it.
inline std::unique_ptr<Checker> checkerFor(const QString &name,
                                           const std::function<void(Snapshot &, Site &)> &adjust = {})
{
    Profile profile = readProfile(":/clusters/" + name + ".toml").value();
    Snapshot snapshot{.user = "ann", .accounts = profile.accounts, .layout = profile.layout};
    if (adjust)
        adjust(snapshot, profile.site);
    auto checker = std::make_unique<Checker>(slurmDialect(), profile.site);
    checker->setSnapshot(std::make_shared<const Snapshot>(std::move(snapshot)));
    return checker;
}

/// "error 2: message", a line for each.
inline QString listed(const CheckReport &report, Severity mildest = Severity::Note)
{
    QString text;
    for (const Finding &finding : report.findings) {
        if (finding.severity <= mildest)
            text += QString("%1 %2: %3\n")
                        .arg(severityName(finding.severity), QString::number(finding.line), finding.message);
    }
    return text;
}

} // namespace slipway::test
