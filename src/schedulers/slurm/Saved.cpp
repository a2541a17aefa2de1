#include "core/Tr.h"
#include "schedulers/slurm/Json.h"
#include "schedulers/slurm/Listing.h"
#include "schedulers/slurm/Policy.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/SlurmConf.h"
#include "schedulers/slurm/SlurmScheduler.h"

namespace slipway::slurm {
namespace {

class Reader final : public SavedOutputReader
{
public:
    Result<bool> take(const QString &path, const QString &text, SavedOutput &saved) override
    {
        m_tables.snapshot.time = saved.snapshot.time;
        m_tables.linesAbove = saved.linesAbove;
        if (const std::optional<Error> damage = damageToColumns(text))
            return fail(*damage);
        if (isSlurmJson(text))
            return textOfJson(text).map([this](const JsonAsText &read) { return takeJson(read); });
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
        const Snapshot &tables = m_tables.snapshot;
        snapshot.jobs += m_json.jobs + tables.jobs;
        snapshot.warnings += m_json.warnings + tables.warnings;
        snapshot.understatesNodes = tables.understatesNodes && snapshot.layout.nodes.isEmpty();
        saved.pastJobs += m_tables.pastJobs;
        const Result<ClusterLayout> configured = m_confPath.isEmpty() ? ClusterLayout() : readSlurmConf(m_confPath);
        return configured.map([&](const ClusterLayout &conf) {
            ClusterLayout &layout = snapshot.layout;
            layout.nodes += m_json.layout.nodes + tables.layout.nodes + conf.nodes;
            layout.partitions += tables.layout.partitions + conf.partitions;
            addPartitionsOfJson(snapshot);
            layout.reservations = layout.reservations.isEmpty() ? m_json.layout.reservations : layout.reservations;
            layout.config = layout.config.stated.isEmpty() ? conf.config : layout.config;
            for (const QString &text : std::as_const(m_policies))
                readPolicy(text, layout.policy, layout.config.clusterName);
            if (snapshot.scheduler.isEmpty() && (layout != ClusterLayout() || !snapshot.jobs.isEmpty()))
                snapshot.scheduler = "slurm";
        });
    }

private:
    bool takeJson(const JsonAsText &json)
    {
        readScontrol(json.records, m_json);
        readListing(json.table, m_tables);
        m_listedAt = std::max(m_listedAt, json.listedAt);
        return true;
    }

    /// Up to Slurm 24.11 they lack their flags, so they come last.
    void addPartitionsOfJson(Snapshot &snapshot) const
    {
        QList<Partition> &partitions = snapshot.layout.partitions;
        partitions += m_json.layout.partitions;
        if (!m_json.layout.partitions.isEmpty() && std::ranges::none_of(partitions, &Partition::isDefault))
            snapshot.warnings.append(Tr::tr(
                "Slurm's JSON does not say which partition is the default. The text of scontrol show partition does."));
    }

    Snapshot m_json;
    SavedOutput m_tables;   ///< They say less than scontrol, so they come after it.
    QStringList m_policies; ///< The oldest first. They are read once the cluster's name is known.
    QString m_confPath;
    std::optional<Instant> m_listedAt;
};

} // namespace

std::unique_ptr<SavedOutputReader> SlurmScheduler::savedOutputReader() const
{
    return std::make_unique<Reader>();
}

} // namespace slipway::slurm
