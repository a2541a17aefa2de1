#include "cli/TerminalPrompter.h"

#include "cli/Output.h"
#include "core/Tr.h"

#include <QTextStream>

#include <termios.h>
#include <unistd.h>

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
    termios usual{};
    if (::tcgetattr(STDIN_FILENO, &usual) != 0)
        return {};
    termios asking = usual;
    if (echo == Echo::Hidden)
        asking.c_lflag &= ~ECHO;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &asking);
    tell(question);
    const QString answer = QTextStream(stdin).readLine();
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return answer.isNull() ? std::nullopt : std::optional(answer);
}

} // namespace slipway::cli
