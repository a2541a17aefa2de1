#include "core/Shell.h"

#include <QRegularExpression>

namespace slipway {

std::optional<Shell> shellOf(const QString &interpreter)
{
    static const QRegularExpression program(R"(\A\s*(?:\S*/env\s+(?:-S\s*)?|\S*/)?(\w+))");
    const QString name = program.match(interpreter).captured(1);
    if (name == "tcsh" || name == "csh")
        return Shell::Tcsh;
    return QStringList{"bash", "sh", "dash", "ksh", "zsh"}.contains(name) ? std::optional(Shell::Bash) : std::nullopt;
}

QString quoteFor(Shell shell, const QString &text)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./][A-Za-z0-9_./:+,@-]*\z)");
    static const QRegularExpression lineBreak(R"([\r\n\x{0}\x{2028}\x{2029}])");
    if (text.contains(plain))
        return text;
    // tcsh expands history even within single quotes, and may be set to take backslashes there as escapes.
    static const QRegularExpression specialToBash("(')");
    static const QRegularExpression specialToTcsh(R"((['!\\]))");
    return '\'' +
           QString(text)
               .replace(lineBreak, " ")
               .replace(shell == Shell::Bash ? specialToBash : specialToTcsh, R"('\\1')") +
           '\'';
}

QString quotePathFor(Shell shell, const QString &path)
{
    static const QRegularExpression user(R"(\$USER(?![A-Za-z0-9_]))");
    const bool isInHome = path.startsWith("~/");
    QStringList pieces = path.mid(isInHome ? 2 : 0).split(user);
    for (QString &piece : pieces)
        piece = piece.isEmpty() && !path.isEmpty() ? QString() : quoteFor(shell, piece);
    // tcsh would take a colon after a variable for a modifier.
    return (isInHome ? "~/" : "") + pieces.join("$USER").replace("$USER:", "$USER'':");
}

std::optional<QStringList> splitShellWords(QStringView line)
{
    static const QRegularExpression token(R"re(\G(?:\s+|(;)|#.*|((?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s;'"\\])+)))re");
    static const QRegularExpression piece(R"re('([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^'"\\]+))re");
    const QString text = line.toString();
    QStringList words;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        end = match.capturedEnd();
        if (match.hasCaptured(1))
            words.append(";");
        if (!match.hasCaptured(2))
            continue;
        QString &word = words.emplaceBack("");
        for (const QRegularExpressionMatch &part : piece.globalMatch(match.captured(2)))
            word += part.captured(part.lastCapturedIndex());
    }
    return end == text.size() ? std::optional(words) : std::nullopt;
}

QString assignment(Shell shell, const QString &name, const QString &quotedValue)
{
    return shell == Shell::Bash ? name + '=' + quotedValue : "set " + name + " = " + quotedValue;
}

} // namespace slipway
