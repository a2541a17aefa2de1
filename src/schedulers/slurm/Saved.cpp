#include "schedulers/slurm/Saved.h"

#include "schedulers/slurm/Listing.h"
#include "schedulers/slurm/Policy.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/SlurmConf.h"

namespace slipway::slurm {
namespace {

class Reader final : public SavedOutputReader
{
public:
    Result<bool> take(const QString &path, const QString &text, SavedOutput &saved) override
    {
        m_tables.time = saved.snapshot.time;
        if (isScontrolOutput(text)) {
            readScontrol(text, saved.snapshot);
            m_listedAt = std::max(m_listedAt, momentOfListing(text));
        } else if (SitePolicy alone; readPolicy(text, alone)) {
            m_policies.prepend(text);
        } else if (!isSlurmConf(text)) {
            return readListing(text, m_tables) || path.endsWith(".conf");
        } else if (m_confPath.isEmpty() || path.endsWith("/slurm.conf")) {
            m_confPath = path;
        }
        return true;
    }

    Result<> finish(SavedOutput &saved) override
    {
        Snapshot &snapshot = saved.snapshot;
        // Saved times name no zone, so only a moment by the same clock gives the right elapsed times.
        snapshot.time = m_listedAt.value_or(snapshot.time);
        snapshot.jobs += m_tables.jobs;
        snapshot.warnings += m_tables.warnings;
        const Result<ClusterLayout> configured = m_confPath.isEmpty() ? ClusterLayout() : readSlurmConf(m_confPath);
        return configured.map([&](const ClusterLayout &conf) {
            ClusterLayout &layout = snapshot.layout;
            layout.nodes += m_tables.layout.nodes + conf.nodes;
            layout.partitions += m_tables.layout.partitions + conf.partitions;
            layout.config = layout.config.stated.isEmpty() ? conf.config : layout.config;
            for (const QString &text : std::as_const(m_policies))
                readPolicy(text, layout.policy, layout.config.clusterName);
            if (snapshot.scheduler.isEmpty() && (layout != ClusterLayout() || !snapshot.jobs.isEmpty()))
                snapshot.scheduler = "slurm";
        });
    }

private:
    Snapshot m_tables;      ///< They say less than scontrol, so they come after it.
    QStringList m_policies; ///< The oldest first. They are read once the cluster's name is known.
    QString m_confPath;
    std::optional<Instant> m_listedAt;
};

} // namespace

std::unique_ptr<SavedOutputReader> makeSavedOutputReader()
{
    return std::make_unique<Reader>();
}

} // namespace slipway::slurm
