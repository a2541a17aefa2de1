#pragma once

#include "backend/RemoteFiles.h"

namespace slipway {

/// A text file on the cluster, opened for editing.
struct RemoteText
{
    static constexpr qint64 maxBytes = 2 << 20;

    QString path;
    QString text;        ///< With LF line ends, if it can be edited.
    QString whyReadOnly; ///< Empty if it may be written, and saving it would change only what was edited.
    bool hasDosLineEnds = false;
    QByteArray original;
    QStringList unconfirmedTexts; ///< Of saves whose outcome is unknown. The file may hold any of them.
};

// Both block.
Result<RemoteText> openText(RemoteFiles &files, const QString &path);
/// Refuses if the file has changed since it was opened. Gives it as it now is.
Result<RemoteText> saveText(RemoteFiles &files, RemoteText opened, const QString &text);

} // namespace slipway
