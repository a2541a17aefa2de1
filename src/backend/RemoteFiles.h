#pragma once

#include "core/FileEntry.h"
#include "transport/Transport.h"

namespace slipway {

/// The user's files on the login node, reached with ordinary commands. SFTP is not used, since a login banner breaks
/// it. A path may start with "~/". A relative one is taken from where jobs are submitted. Calls block.
class RemoteFiles
{
public:
    static constexpr int mostEntries = 200'000;

    explicit RemoteFiles(Transport &transport)
        : m_transport(transport)
    {}

    Result<FolderListing> list(const QString &folder);
    /// The file itself, or a folder and all that is below it, folders first. Names start with the path's last part.
    /// Links to folders are not followed, and are left out with sockets and devices.
    Result<FolderListing> walk(const QString &path);
    /// Empty if there is no such file.
    Result<std::optional<FileEntry>> describe(const QString &path);
    Result<DiskSpace> space(const QString &folder);

    /// The site's, which may hold $USER, or else $SCRATCH or a usual place, whichever exists.
    Result<QString> scratchFolder(const QString &usual);

    /// Fewer bytes than asked for means that the file ends there.
    Result<QByteArray> read(const QString &path, qint64 offset, qint64 bytes);
    Result<> readInto(const Streams::Sink &sink, const QString &path, qint64 offset, qint64 bytes);
    /// Makes the file if the offset is 0; otherwise the file must be exactly that long.
    Result<> append(const QString &path, qint64 offset, const Streams::Source &bytes);
    /// Puts a finished file in place of another at one stroke. One that is replaced hands on its permissions.
    Result<> replace(const QString &finished, const QString &path, bool isExecutable);

    /// With its parents. One that is there already is fine.
    Result<> makeFolders(const QStringList &paths);
    // These two refuse to replace anything.
    Result<> makeFile(const QString &path);
    Result<> rename(const QString &from, const QString &to);
    /// With all that is in them.
    Result<> remove(const QStringList &paths);

private:
    Result<QByteArray> run(const QByteArray &script, const Streams &streams = {});

    Transport &m_transport;
};

} // namespace slipway
