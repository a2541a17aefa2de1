#pragma once

#include "core/FileEntry.h"
#include "transport/Transport.h"

namespace slipway {

/// The user's files on the login node, reached with ordinary commands. SFTP is not used, since a login banner breaks
/// it. A path may start with "~/". A relative one is taken from where jobs are submitted. Calls block.
class RemoteFiles
{
public:
    static constexpr int maxEntries = 200'000;

    explicit RemoteFiles(Transport &transport)
        : m_transport(transport)
    {}

    Result<FolderListing> list(const QString &folder);
    Result<DiskSpace> space(const QString &folder);

    /// The site's, which may hold $USER, or else $SCRATCH or a usual place, whichever exists.
    Result<QString> scratchFolder(const QString &usual);

    /// Fewer bytes than asked for means that the file ends there.
    Result<QByteArray> read(const QString &path, qint64 offset, qint64 bytes);

    /// With its parents. One that is there already is fine.
    Result<> makeFolders(const QStringList &paths);
    // These two refuse to replace anything.
    Result<> makeFile(const QString &path);
    Result<> rename(const QString &from, const QString &to);
    /// With all that is in them.
    Result<> remove(const QStringList &paths);

    // For commands of the caller's own.
    /// Gives what it printed. A failure is Refused, with its complaint.
    Result<QByteArray> run(const QByteArray &script, const Streams &streams = {});
    /// The same, for one that changes nothing and so can be cancelled.
    Result<QByteArray> query(const QByteArray &script);
    /// The path for the shell, never as a word that a command could take for an option.
    static QByteArray word(const QString &path);
    /// Lines that give the paths to a command a few at a time, since a command line is short.
    static QByteArray inTurns(const QByteArray &before, const QStringList &paths, const QByteArray &after);
    /// A filter that does what head -z does, which EL7 lacks.
    static QByteArray firstRecords(qsizetype count);
    static QByteArray readCommand(const QString &path, qint64 offset, qint64 bytes);

private:
    Transport &m_transport;
};

} // namespace slipway
