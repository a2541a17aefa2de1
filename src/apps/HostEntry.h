#pragma once

#include "core/JsonFields.h"
#include "core/Result.h"

#include <QLockFile>

#include <memory>

namespace slipway {

/// A host for this computer's ssh, which leads through a tunnel into a job. It is in a file of Slipway's own, with
/// keys that belong to that job alone. The files go with the object.
class HostEntry
{
public:
    /// The name gets the job's id after it only while another entry has it.
    static Result<std::unique_ptr<HostEntry>> create(const QString &folder, const QString &name, const QString &jobId,
                                                     int port, const Settings &details);
    ~HostEntry();
    Q_DISABLE_COPY_MOVE(HostEntry)

    [[nodiscard]] const QString &host() const { return m_host; }
    /// For ssh -F.
    [[nodiscard]] QString configPath() const { return m_stem + ".conf"; }

    /// What the user's own configuration needs for ssh to know every entry.
    [[nodiscard]] QString includeLine() const;
    [[nodiscard]] static QString userConfigPath();
    [[nodiscard]] bool isIncluded() const;
    /// Puts that line first, and changes nothing else. The user must have agreed.
    [[nodiscard]] Result<> include() const;

private:
    HostEntry(const QString &folder, QString host);

    QString m_host;
    QString m_stem;
    QLockFile m_lock;
};

} // namespace slipway
