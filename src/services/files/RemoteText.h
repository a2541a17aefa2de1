#pragma once

#include "backend/RemoteFiles.h"

namespace slipway {

/// A text file on the cluster, opened for editing.
struct RemoteText
{
    static constexpr qint64 mostBytes = 2 << 20;

    QString path;
    QString text;        ///< With LF line ends, if it can be edited.
    QString whyReadOnly; ///< Empty if saving it would change nothing but what was edited.
    bool hasDosLineEnds = false;
    QByteArray original;
};

// Both block.
Result<RemoteText> openText(RemoteFiles &files, const QString &path);
/// Refuses if the file has changed since it was opened. Gives it as it now is.
Result<RemoteText> saveText(RemoteFiles &files, RemoteText opened, const QString &text);

} // namespace slipway
