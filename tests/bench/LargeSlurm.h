#pragma once

#include "transport/Transport.h"

#include <QElapsedTimer>

namespace slipway::bench {

/// Answers a poll as a Slurm of 10,000 nodes, 40,000 GPUs and 100,000 jobs would. Jobs come and go at each.
class LargeSlurm final : public Transport
{
public:
    static constexpr int nodeCount = 10'000;
    static constexpr int jobCount = 100'000;

    Result<CommandOutput> execute(const Call &call) override;

    /// What has happened since then is the reading of the answer.
    QElapsedTimer sinceAnswer;

private:
    void addJobs(const QByteArray &separator, QByteArray &text) const;
    void addNodes(QByteArray &text) const;

    int m_polls = 0;
};

} // namespace slipway::bench
