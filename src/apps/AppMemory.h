#pragma once

#include "apps/LaunchOrder.h"
#include "backend/KeptJobs.h"

namespace slipway {

/// What one cluster's launchers remember.
struct Remembered
{
    static constexpr int formatVersion = 1;

    /// An empty name is that of the last launch.
    struct Preset
    {
        QString name;
        LaunchOrder order;
    };

    /// One that may still run on the login node.
    struct Terminal
    {
        QString key;
        QString jobId;
        bool isVisit = false; ///< The job is not its own.
        LaunchOrder order;
    };

    QList<Preset> presets;
    QList<Terminal> terminals;
    Settings ports; ///< On this computer, by the name of the app's job.

    [[nodiscard]] const LaunchOrder *find(const QString &launcher, const QString &preset = {}) const;
    [[nodiscard]] QStringList presetsOf(const QString &launcher) const;
    void keep(const Preset &preset);
    void forget(const QString &launcher, const QString &preset);
};

/// A file that only the user can read. It is not in the database, because a field may hold a password. Several
/// processes may use it.
class AppMemory
{
public:
    explicit AppMemory(KeptJobs kept)
        : m_kept(std::move(kept))
    {}

    [[nodiscard]] Result<Remembered> load() const;
    /// A file that cannot be read is left as it is.
    [[nodiscard]] Result<> change(const std::function<void(Remembered &)> &change) const;

private:
    KeptJobs m_kept;
};

} // namespace slipway
