#pragma once

#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace slipway::test {

/// A real file system that is soon full. Mounting it needs root, as the lab does.
class SmallDisk
{
public:
    SmallDisk()
    {
        QDir().mkpath(m_folder);
        QCOMPARE(outputOf("sh", {"-c", "mount -t tmpfs -o size=512k small \"$0\" && echo mounted", m_folder}),
                 "mounted");
    }
    ~SmallDisk() { outputOf("umount", {"--lazy", m_folder}); }
    Q_DISABLE_COPY_MOVE(SmallDisk)

    [[nodiscard]] QString path(const QString &name = {}) const { return QDir(m_folder).filePath(name); }
    void fill() const { outputOf("dd", {"if=/dev/zero", "bs=4096", "count=1000", "of=" + path("filler")}); }
    void makeRoom() const { QFile::remove(path("filler")); }

private:
    QString m_folder = scratchPath("disk");
};

} // namespace slipway::test
