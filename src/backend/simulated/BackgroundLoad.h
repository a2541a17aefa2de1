#pragma once

#include "backend/profile/Profile.h"
#include "backend/simulated/SimulatedJob.h"
#include "engine/Random.h"

namespace slipway {

/// Other users' jobs. Those of a span of time depend only on the profile and on which span it is, so every process
/// that simulates the cluster draws the same ones, and nothing about the draw has to be stored.
class BackgroundLoad
{
public:
    static constexpr Seconds span{600};

    explicit BackgroundLoad(const Profile &profile);

    /// In order of submission, and without numbers. `start` is a multiple of the span.
    [[nodiscard]] QList<SimulatedJob> arrivals(Instant start) const;
    [[nodiscard]] double jobsPerSecond() const;

private:
    struct Stream
    {
        Partition partition;
        QList<Node> nodes; ///< Those that take jobs.
        double jobsPerSecond = 0;
    };

    struct Draw
    {
        SimulatedJob job;
        double nodeSeconds = 0; ///< Counting a node by the resource that the job takes most of.
    };

    Draw draw(const Stream &stream, engine::Random &random) const;

    QList<Stream> m_streams;
    QStringList m_accounts;
    int m_users;
    int m_seed;
};

} // namespace slipway
