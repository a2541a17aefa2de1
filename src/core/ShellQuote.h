#pragma once

#include <QByteArray>
#include <QStringList>

namespace slipway {

/// One word for a POSIX shell, whatever the bytes are. Not for tcsh, which must never be handed users' text.
QByteArray shellQuote(const QByteArray &bytes);
QByteArray shellQuote(const QString &text);

/// Each of the words quoted, with spaces between them.
QByteArray shellJoin(const QStringList &words);

} // namespace slipway
