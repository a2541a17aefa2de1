#pragma once

#include "core/Token.h"
#include "schedulers/Scheduler.h"

/// Sites with several clusters, where --clusters sends a job to one that Slipway is not connected to.
namespace slipway::slurm {

/// The names of the clusters that the user has sent jobs to, as empty files. Only those are polled.
inline constexpr auto usedClustersFolder = "\"$HOME\"/.slipway/clusters";
/// Shell text that gives those names.
inline constexpr auto usedClusters = R"sh($(find "$HOME"/.slipway/clusters -type f -mtime -90 -printf '%f\n'))sh";
/// Sets $own to the name of the cluster that Slurm's commands go to by themselves.
inline constexpr auto findOwnCluster = "own=$(scontrol show config | sed -n 's/^ClusterName *= *//p')\n";

/// Makes the commands that follow go to the cluster. Empty for no name.
QByteArray switchTo(QStringView cluster);
/// Starts a script that asks about one job, on the job's own cluster.
QByteArray preambleFor(const QString &jobId);
QString idOn(QStringView cluster, const QString &jobId);
/// The ids as each cluster spells them, by its name.
QMap<QString, QStringList> byCluster(const QStringList &jobIds);

/// Runs a command once for each of several clusters, and keeps their outputs apart.
class ClusterLoop
{
public:
    /// `names` is shell text that gives the names. The command finds each in $cluster. The own cluster is left out.
    [[nodiscard]] QByteArray script(const QByteArray &names, const QByteArray &command) const;
    /// Each name with what was printed for it.
    [[nodiscard]] QList<std::pair<QString, QByteArray>> split(QByteArrayView output) const;

private:
    QByteArray m_marker = randomToken();
};

} // namespace slipway::slurm
