#pragma once

#include "backend/RemotePartial.h"
#include "files/FileTree.h"

namespace slipway {

class RemoteTree final : public FileTree
{
public:
    explicit RemoteTree(RemoteFiles &files)
        : m_files(files)
    {}

    Result<QList<FileStatus>> walk(const QString &path) override;
    Result<QHash<QString, FileStatus>> statusOf(const QString &folder, const QStringList &names) override;
    Result<QByteArray> checksum(const QString &path, qint64 bytes) override;
    Result<> makeFolders(const QString &folder, const QList<FileStatus> &folders) override;
    Result<> finishFolders(const QString &folder, const QList<FileStatus> &folders) override;
    Result<bool> makeLink(const QString &path, const FileStatus &link,
                          const std::optional<FileStatus> &replaced) override;

    /// Gives the file's version as it was once they had been read.
    Result<FileStatus::Version> read(const QString &path, qint64 offset, qint64 bytes, const Streams::Sink &sink);
    /// Gives a whole file its name, mode and time. False as for makeLink().
    Result<bool> place(const RemotePartial &partial, const QString &path, const FileStatus &source,
                       const std::optional<FileStatus> &replaced);

private:
    static QByteArray setModeAndTime(const QByteArray &word, int mode, qint64 modifiedNs);
    static QByteArray unlessChanged(const QString &path, const std::optional<FileStatus> &expected);

    RemoteFiles &m_files;
};

} // namespace slipway
