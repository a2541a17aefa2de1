#pragma once

#include "core/Job.h"
#include "core/Node.h"

#include <QHash>
#include <QSet>

#include <array>

namespace slipway {

enum class NodeResource { Cpus, Memory, Gpus };
inline constexpr std::array nodeResources{NodeResource::Cpus, NodeResource::Memory, NodeResource::Gpus};

/// In cores, MiB or GPUs. 0 where the node has none, or does not say.
qint64 amountOf(const Node &node, NodeResource resource);
std::optional<qint64> allocatedOf(const Node &node, NodeResource resource);

/// How much of one node was allocated. It is stored as its four bytes, since a week of a large cluster has millions.
class NodeUse
{
public:
    /// From 0 to 1, in steps of 1/250. Only an empty node has 0, and only a full one 1.
    [[nodiscard]] std::optional<double> share(NodeResource resource) const
    {
        const quint8 steps = m_steps[static_cast<std::size_t>(resource)];
        return steps == unknown ? std::nullopt : std::optional(static_cast<double>(steps) / whole);
    }
    void setShare(NodeResource resource, std::optional<double> share);

    /// Whether one of the user's jobs ran there.
    [[nodiscard]] bool isOwn() const { return (m_flags & Own) != 0; }
    /// Whether it is known to have been drained, down or reserved.
    [[nodiscard]] bool isClosed() const { return (m_flags & Closed) != 0; }
    void mark(bool isOwn, bool isClosed) { m_flags |= (isOwn ? Own : 0) | (isClosed ? Closed : 0); }

private:
    enum Flag : quint8 { Own = 1, Closed = 2 };
    static constexpr quint8 whole = 250;
    static constexpr quint8 unknown = 255;

    std::array<quint8, nodeResources.size()> m_steps{unknown, unknown, unknown};
    quint8 m_flags = 0;
};

/// The cluster's past is kept in slices of this length, which begin at its multiples.
inline constexpr Seconds sliceWidth{600};

inline Instant floorTo(Instant time, Seconds step)
{
    return time - time.time_since_epoch() % step;
}

struct OccupancySlice
{
    Instant start;
    QStringList nodes;
    QList<NodeUse> uses; ///< One for each of the nodes.
};

QStringList namesOf(const QList<Node> &nodes);

/// The nodes at that moment stand for the whole slice.
OccupancySlice sliceAt(Instant time, const QList<Node> &nodes, const QSet<QString> &ownNodes);

/// Adds up what jobs held, to give each node's mean allocation in each of some slices.
class OccupancyFold
{
public:
    using Amounts = std::array<std::optional<double>, nodeResources.size()>;

    OccupancyFold(QList<Node> nodes, Instant start, Seconds width, int slices);

    /// Accounting gives a job's totals, so they are shared out by the sizes of its nodes. One that has not ended runs
    /// until `now`.
    void addJob(const Job &job, Instant now, bool isOwn);
    void add(qsizetype node, Instant from, Instant until, const Amounts &amounts, bool isOwn);
    void close(qsizetype node, Instant from, Instant until);

    [[nodiscard]] QList<OccupancySlice> slices() const;

private:
    struct Sum
    {
        std::array<float, nodeResources.size()> amounts{}; ///< Not a number where a job's is unknown.
        bool isOwn = false;
        bool isClosed = false;
    };

    template <typename Use>
    void forEachSum(qsizetype node, Instant from, Instant until, Use use);

    QList<Node> m_nodes;
    QHash<QString, qsizetype> m_positions;
    Instant m_start;
    Seconds m_width;
    qsizetype m_slices;
    std::vector<Sum> m_sums; ///< Node by node.
};

} // namespace slipway
