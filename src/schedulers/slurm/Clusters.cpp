#include "schedulers/slurm/Clusters.h"

#include "core/ShellQuote.h"
#include "schedulers/slurm/Poll.h"

namespace slipway::slurm {

QByteArray switchTo(QStringView cluster)
{
    if (cluster.isEmpty())
        return {};
    // The option, since not every command of every version reads the variable.
    return "export SLURM_CLUSTERS=" + shellQuote(cluster.toString()) + R"sh(
squeue() { command squeue -M "$SLURM_CLUSTERS" "$@"; }
scancel() { command scancel -M "$SLURM_CLUSTERS" "$@"; }
scontrol() { command scontrol -M "$SLURM_CLUSTERS" "$@"; }
)sh";
}

QByteArray preambleFor(const QString &jobId)
{
    return switchTo(JobId(jobId).cluster()) + plainOutputPreamble;
}

QString idOn(QStringView cluster, const QString &jobId)
{
    return cluster.isEmpty() ? jobId : cluster.toString() + '/' + jobId;
}

QMap<QString, QStringList> byCluster(const QStringList &jobIds)
{
    QMap<QString, QStringList> ids;
    for (const QString &text : jobIds) {
        const JobId id(text);
        ids[id.cluster().toString()].append(id.withoutCluster());
    }
    return ids;
}

QByteArray ClusterLoop::script(const QByteArray &names, const QByteArray &command) const
{
    return "names=" + names + "\nif [ \"$names\" ]; then\n" + findOwnCluster +
           R"sh(for cluster in $names; do [ "$cluster" = "$own" ] || { echo ")sh" + m_marker + "$cluster\"; " +
           command + "; }; done; fi";
}

QList<std::pair<QString, QByteArray>> ClusterLoop::split(QByteArrayView output) const
{
    QList<std::pair<QString, QByteArray>> parts;
    for (qsizetype start = output.indexOf(m_marker); start >= 0;) {
        const qsizetype next = output.indexOf(m_marker, start + 1);
        const QByteArrayView part = output.first(next < 0 ? output.size() : next).sliced(start + m_marker.size());
        const qsizetype lineEnd = std::max<qsizetype>(part.indexOf('\n'), 0);
        parts.emplaceBack(QString::fromUtf8(part.first(lineEnd)), part.sliced(lineEnd).toByteArray());
        start = next;
    }
    return parts;
}

} // namespace slipway::slurm
