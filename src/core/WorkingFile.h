#pragma once

#include "core/Result.h"

#include <QLockFile>
#include <QStringList>

#include <memory>

namespace slipway {

/// Where one window keeps work in progress. A second window gets a file of its own, "draft-2.json" beside
/// "draft.json", so that neither writes over the other's work.
class WorkingFile
{
public:
    /// Takes the first such file that no window has open.
    explicit WorkingFile(QString firstPath);

    [[nodiscard]] const QString &path() const { return m_path; }
    /// The files that other windows have left behind.
    [[nodiscard]] QStringList leftovers() const;
    /// Takes one of those in place of this one. False if a window has opened it meanwhile.
    bool switchTo(const QString &path);
    /// Renames a file that cannot be read, so that it is not written over, and says where it went.
    [[nodiscard]] QString setAside() const;

private:
    [[nodiscard]] QString numbered(const QString &number) const;

    QString m_firstPath;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace slipway
