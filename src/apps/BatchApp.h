#pragma once

#include "apps/App.h"
#include "apps/HostEntry.h"
#include "apps/LaunchPlan.h"
#include "apps/Tunnel.h"

namespace slipway {

/// An app that is a batch job, and so goes on without Slipway. One that serves something is reached by a tunnel.
class BatchApp : public App
{
    Q_OBJECT

public:
    BatchApp(ClusterSession &session, LaunchOrder order, QObject *parent);

    // One of these two comes first.
    void start(const LaunchPlan &plan);
    void adopt(const QString &jobId) { setJobId(jobId); }

    /// Whether it is of a kind that a tunnel leads to, on a real cluster.
    [[nodiscard]] bool serves() const;
    /// Null until it answers.
    [[nodiscard]] Tunnel *tunnel() const { return m_tunnel.get(); }
    /// Of the kind Ssh, once it answers.
    [[nodiscard]] const HostEntry *hostEntry() const { return m_hostEntry.get(); }
    /// Whether it has ended, and it is known why.
    [[nodiscard]] bool isSettled() const { return isOver() && !m_readsLog; }

signals:
    void becameReachable();

private:
    void release() override;
    void followJob(const Job &job) override;
    [[nodiscard]] bool isBeingSubmitted() const override { return m_wasSent && jobId().isEmpty() && !isOver(); }
    void lookForEndpoint();
    void openTunnel(const Endpoint &endpoint);
    void explainEnd(const QString &outcome, int triesLeft);

    std::unique_ptr<Tunnel> m_tunnel;
    std::unique_ptr<HostEntry> m_hostEntry;
    ClusterSession::Activity m_activity;
    QTimer m_probeTimer;
    QElapsedTimer m_sinceRunning;
    std::optional<Instant> m_runStart;
    bool m_wasSent = false;
    bool m_isProbing = false;
    bool m_hasAnswered = false;
    bool m_readsLog = false;
};

} // namespace slipway
