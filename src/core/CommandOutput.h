#pragma once

#include <QByteArray>
#include <QString>

namespace slipway {

/// What a POSIX shell script printed, and how it ended.
struct CommandOutput
{
    int status = 0;
    QByteArray out;
    QByteArray err;

    /// What to show the user when it failed.
    [[nodiscard]] QString complaint() const { return QString::fromUtf8(err.trimmed().isEmpty() ? out : err).trimmed(); }
};

} // namespace slipway
