#pragma once

#include "files/FileTree.h"

namespace slipway {

class LocalTree final : public FileTree
{
public:
    explicit LocalTree(std::optional<int> umask = {})
        : FileTree(umask)
    {}

    [[nodiscard]] DiskRules rules() const override { return localDiskRules(); }
    Result<QList<FileStatus>> walk(const QString &path) override { return walk(path, {}); }
    /// Without what `isLeftOut`, and what is below that.
    static Result<QList<FileStatus>> walk(const QString &path,
                                          const std::function<bool(const FileStatus &)> &isLeftOut);
    Result<QHash<QString, FileStatus>> statusOf(const QString &folder, const QStringList &names) override;
    Result<QByteArray> checksum(const QString &path, qint64 bytes) override;
    Result<QByteArrayList> checksums(const QString &folder, const QStringList &names) override;
    Result<> makeFolders(const QString &folder, int mode, const QList<FileStatus> &folders) override;
    Result<> finishFolders(const QString &folder, const QList<FileStatus> &folders) override;
    Result<bool> makeLink(const QString &path, const FileStatus &link,
                          const std::optional<FileStatus> &replaced) override;

    /// Of the file that the path leads to.
    static Result<FileStatus::Version> versionOf(const QString &path);
    /// Gives a whole file its name, mode and time. False as for makeLink().
    [[nodiscard]] Result<bool> place(const QString &partial, const QString &path, const FileStatus &source,
                                     const std::optional<FileStatus> &replaced) const;
};

/// "path: cause".
tl::unexpected<Error> fileFault(const QString &path, const QString &cause);

} // namespace slipway
