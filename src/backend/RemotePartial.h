#pragma once

#include "backend/RemoteFiles.h"

namespace slipway {

/// Starts the name of a file that is not whole yet. It is not hidden, so that one which stays can be seen.
inline constexpr auto partialPrefix = "slipway-partial-";

/// A file that grows on the cluster, beside the one that it is to become, and that only its owner can read.
///
/// If the link drops during a piece, the cluster removes it. If that happens between two pieces, a note in ~/.slipway
/// has it removed later.
class RemotePartial
{
public:
    explicit RemotePartial(const QString &target);

    [[nodiscard]] const QString &path() const { return m_path; }
    /// `bytes` must give exactly `count` of them, and the file must be `offset` long.
    [[nodiscard]] Result<> append(RemoteFiles &files, qint64 offset, qint64 count, const Streams::Source &bytes) const;
    /// Runs a script that finds the file's path in $new. Whatever is left of it afterwards is removed.
    [[nodiscard]] Result<QByteArray> finish(RemoteFiles &files, const QByteArray &script) const;

    /// Removes the files that no transfer has touched for a quarter of an hour.
    static QByteArray sweepCommand();

private:
    [[nodiscard]] QByteArray preamble() const;

    QByteArray m_token;
    QString m_path;
};

} // namespace slipway
