#include "core/Tr.h"
#include "services/check/Checks.h"
#include "services/wizard/Sweep.h"

#include <QRegularExpression>

namespace slipway {

void checkSweep(Check &check)
{
    const std::optional<Sweep> sweep = check.request().array ? sweepOf(check.script) : std::nullopt;
    if (!sweep || usesSweep(check.script, *sweep, check.checker.dialect().taskIndexVariable()))
        return;
    const auto last = std::ranges::find(check.lines.crbegin(), check.lines.crend(), false, &ScriptLine::isComment);
    if (last == check.lines.crend())
        return;
    const QString arguments = "\"$" + sweep->columns.join("\" \"$") + '"';
    Finding finding{
        Severity::Warning, last->number,
        Tr::tr("No command uses %1, so every task would do the same.").arg('$' + sweep->columns.join(", $"))};
    static const QRegularExpression takesNoArguments(R"([;&|<>#)}]|\A\s*(?:esac|done|fi|end|endif|if|wait|exit)\b)");
    if (!withoutQuotedText(last->text).contains(takesNoArguments) && !last->text.contains(u'#'))
        finding.fix = replacingLine(Tr::tr("Pass the values as arguments"), last->number,
                                    last->text.toString() + ' ' + arguments);
    check.findings.append(finding);
}

} // namespace slipway
