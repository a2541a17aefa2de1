#include "check/Checks.h"
#include "core/Tr.h"

namespace slipway {

void checkDryRun(Check &check, const DryRun &dryRun, const std::optional<NodeMatch> &nodes)
{
    const ScriptDialect &dialect = check.checker.dialect();
    const QString name = dialect.traits().name;
    const QString words = dryRun.message.split('\n').join(" · ").left(600);
    const bool hasError = std::ranges::count(check.findings, Severity::Error, &Finding::severity) > 0;
    if (dryRun.verdict == DryRun::Verdict::Accepted) {
        // Its start time takes no account of limits.
        if (!hasError && !words.isEmpty() && !(nodes && nodes->waitsForALimit))
            check.report(Severity::Note, RequestField::None, Tr::tr("%1 accepts the job: %2").arg(name, words));
        return;
    }
    const RequestField field = dialect.adviseOn(dryRun.message).field;
    const bool hasItsNodes = nodes && nodes->fitsNodesThatAreUp && !nodes->waitsFor && !nodes->waitsForALimit;
    if (dryRun.verdict == DryRun::Verdict::NotNow ||
        (dryRun.verdict == DryRun::Verdict::NoNodes && !hasItsNodes && !hasError)) {
        check.report(Severity::Warning, field, Tr::tr("%1 finds no nodes for the job at present: %2").arg(name, words));
        return;
    }
    check.report(hasError ? Severity::Note : Severity::Error, field, Tr::tr("%1 refuses the job: %2").arg(name, words));
}

} // namespace slipway
