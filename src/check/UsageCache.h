#pragma once

#include "policy/Usage.h"

namespace slipway {

/// Counting a limit's usage walks the whole queue, which is too slow for every keystroke. For one snapshot.
class UsageCache
{
public:
    LimitUsage of(const AppliedLimit &limit, const Snapshot &snapshot)
    {
        const auto known = std::ranges::find_if(m_known, [&limit](const LimitUsage &usage) {
            return usage.limit == limit && usage.limit.owner == limit.owner && usage.limit.name == limit.name &&
                   usage.limit.subject == limit.subject && usage.limit.partitions == limit.partitions;
        });
        return known == m_known.end() ? m_known.emplaceBack(usageOf(limit, snapshot)) : *known;
    }

private:
    QList<LimitUsage> m_known;
};

} // namespace slipway
