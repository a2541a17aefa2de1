#pragma once

#include "check/Checker.h"
#include "engine/Fitter.h"

namespace slipway {

/// Puts requests to the engine's Fitter, which is made again only when the cluster's hardware or limits change.
class NodeMatcher
{
public:
    void setSnapshot(SnapshotPtr snapshot);

    /// False if the snapshot does not describe both nodes and partitions. The rest need it to be true.
    [[nodiscard]] bool isReady() const { return m_fitter.has_value(); }
    [[nodiscard]] const QStringList &features() const { return m_features; }
    /// In the partition that the request names, whatever its time limit and whether the partition is up.
    [[nodiscard]] bool canRun(const JobRequest &request);
    [[nodiscard]] engine::Fit fit(const JobRequest &request);
    [[nodiscard]] NodeMatch match(const JobRequest &request);

private:
    const engine::Request &converted(const JobRequest &request);
    /// The only nodes that the job may be given; empty for any.
    [[nodiscard]] QStringList confinementOf(const JobRequest &request) const;

    SnapshotPtr m_snapshot;
    std::optional<engine::Fitter> m_fitter;
    std::vector<std::optional<engine::Resources>> m_free;
    QStringList m_features;
    QList<QList<qsizetype>> m_reserved; ///< The nodes of each reservation.
    engine::Request m_converted;
    QString m_convertedHosts; ///< Long host lists are slow to expand, and a search asks about the same ones many times.
};

} // namespace slipway
