#include "core/ShellQuote.h"

namespace slipway {

QByteArray shellQuote(const QByteArray &bytes)
{
    return '\'' + QByteArray(bytes).replace('\'', "'\\''") + '\'';
}

QByteArray shellQuote(const QString &text)
{
    return shellQuote(text.toUtf8());
}

QByteArray shellJoin(const QStringList &words)
{
    QByteArrayList quoted;
    for (const QString &word : words)
        quoted.append(shellQuote(word));
    return quoted.join(' ');
}

} // namespace slipway
