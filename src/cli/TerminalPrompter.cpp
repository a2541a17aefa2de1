#include "cli/TerminalPrompter.h"

#include "cli/Output.h"
#include "core/Tr.h"
#include "platform/System.h"

namespace slipway::cli {

bool TerminalPrompter::trustHost(const QString &host, const QString &keyType, const QString &fingerprint)
{
    const QString question =
        Tr::tr("%1 has not been seen before. Its %2 key has the fingerprint\n  %3\nType %4 to trust it:");
    return ask(question.arg(host, keyType, fingerprint, "yes"), Echo::Shown).value_or(QString()).trimmed().toLower() ==
           "yes";
}

std::optional<QString> TerminalPrompter::ask(const QString &question, Echo echo)
{
    if (!setTerminalEcho(echo == Echo::Shown))
        return {};
    tell(question);
    const QString answer = readTerminalLine();
    setTerminalEcho(true);
    return answer.isNull() ? std::nullopt : std::optional(answer);
}

} // namespace slipway::cli
