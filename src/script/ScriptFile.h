#pragma once

#include "core/Result.h"

namespace slipway {

inline constexpr qint64 maxScriptBytes = 4 << 20;

/// A job script as users save it, made into what a scheduler takes: no byte-order mark, and no DOS line ends.
Result<QByteArray> readScript(const QString &path);

/// Without a byte-order mark, and with LF line ends.
QString plainScript(QString script);
/// Keeps a byte-order mark, which is among the things to find.
QString scriptText(const QByteArray &bytes);

} // namespace slipway
