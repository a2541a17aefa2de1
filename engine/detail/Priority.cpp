#include "engine/detail/Priority.h"

#include "engine/detail/Arithmetic.h"

#include <cmath>

namespace slipway::engine::detail {
namespace {

double ratio(std::int64_t part, std::int64_t whole)
{
    return whole > 0 ? std::min(static_cast<double>(part) / static_cast<double>(whole), 1.0) : 0.0;
}

} // namespace

Priority::Priority(const Topology &topology, std::optional<PriorityRules> rules, Time now)
    : m_topology(&topology)
    , m_rules(rules)
    , m_lastUpdate(now)
{
    if (m_rules)
        m_nextUpdate = m_rules->phase + roundUp(now + 1 - m_rules->phase, m_rules->period);
    for (const Partition &partition : topology.cluster.partitions)
        m_largestPartitionFactor = std::max(m_largestPartitionFactor, partition.priorityFactor);
}

void Priority::jobStarted(OwnerId owner, std::int64_t cpus, Time start)
{
    m_ledgers[owner].runningCpus += cpus;
    m_ledgers[owner].cpuSecondsMissed += cpus * std::max<Time>(start - m_lastUpdate, 0);
}

void Priority::jobEnded(OwnerId owner, std::int64_t cpus, Time start, Time now)
{
    jobStarted(owner, -cpus, start);
    if (m_rules && m_rules->chargesEndedJobs)
        m_ledgers[owner].usage += static_cast<double>(cpus * (now - std::max(start, m_lastUpdate)));
}

void Priority::update(const Owners &owners)
{

    const double decay = m_rules->halfLife > 0
                             ? std::exp2(-static_cast<double>(m_rules->period) / static_cast<double>(m_rules->halfLife))
                             : 1;
    for (Ledger &ledger : m_ledgers) {
        ledger.usage = ledger.usage * decay + uncharged(ledger, m_nextUpdate);
        ledger.cpuSecondsMissed = 0;
    }
    m_lastUpdate = m_nextUpdate;
    m_nextUpdate += m_rules->period;
    rank(owners);
}

double Priority::uncharged(const Ledger &ledger, Time now) const
{
    return static_cast<double>(ledger.runningCpus * (now - m_lastUpdate) - ledger.cpuSecondsMissed);
}

double Priority::usage(OwnerId owner, Time now) const
{
    return m_rules ? m_ledgers[owner].usage + uncharged(m_ledgers[owner], now) : 0;
}

void Priority::setUsages(std::span<const std::pair<OwnerId, double>> cpuSeconds, const Owners &owners)
{
    for (const auto &[owner, usage] : cpuSeconds)
        m_ledgers[owner].usage = usage;
    rank(owners);
}

/// All users of an account that has used less come before all users of one that has used more. Equals share a rank.
void Priority::rank(const Owners &owners)
{
    std::vector<double> accountUsage(owners.accountCount());
    for (OwnerId owner = 0; owner < m_ledgers.size(); ++owner)
        accountUsage[owners.all()[owner].account] += m_ledgers[owner].usage;
    const auto key = [&](OwnerId owner) {
        return std::pair(accountUsage[owners.all()[owner].account], m_ledgers[owner].usage);
    };

    // Slurm's tree always holds the user root as well, who has used nothing.
    std::vector<std::pair<double, double>> keys{{0, 0}};
    for (OwnerId owner = 0; owner < m_ledgers.size(); ++owner)
        keys.push_back(key(owner));
    std::ranges::sort(keys);
    for (OwnerId owner = 0; owner < m_ledgers.size(); ++owner)
        m_ledgers[owner].fairShare = ratio(keys.end() - std::ranges::lower_bound(keys, key(owner)), std::ssize(keys));
}

std::uint32_t Priority::of(OwnerId owner, const Shape &shape, Time age) const
{
    if (!m_rules)
        return 0;
    const double size =
        (ratio(shape.minNodes, std::ssize(m_topology->capacities)) + ratio(shape.cpus, m_topology->cpus)) / 2;
    const int partitionFactor = m_topology->cluster.partitions[shape.partition].priorityFactor;
    const double sum = m_rules->ageWeight * ratio(age, m_rules->maxAge) +
                       m_rules->fairShareWeight * m_ledgers[owner].fairShare +
                       m_rules->sizeWeight * (m_rules->favoursSmall ? 1 - size : size) +
                       m_rules->partitionWeight * ratio(partitionFactor, m_largestPartitionFactor);
    return static_cast<std::uint32_t>(std::clamp<double>(sum, 1, std::numeric_limits<std::uint32_t>::max()));
}

} // namespace slipway::engine::detail
