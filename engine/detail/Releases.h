#pragma once

#include "engine/detail/Arithmetic.h"

namespace slipway::engine::detail {

/// What each node gets back and when, if its jobs use up their limits.
class Releases
{
public:
    explicit Releases(std::size_t nodeCount)
        : m_byNode(nodeCount)
    {}

    void add(const Share &share, Time time)
    {
        std::vector<Release> &releases = m_byNode[share.node];
        releases.emplace_back();
        auto place = releases.end() - 1;
        for (; place != releases.begin() && place[-1].time <= time; --place)
            *place = place[-1];
        place->time = time;
        place->resources = share.resources;
    }

    void remove(const Share &share, Time time)
    {
        std::vector<Release> &releases = m_byNode[share.node];
        const auto found = std::find_if(releases.rbegin(), releases.rend(), [&](const Release &release) {
            return release.time == time && release.resources == share.resources;
        });
        releases.erase(found.base() - 1);
    }

    /// Given what is free now.
    [[nodiscard]] Resources freeAt(NodeId node, Resources free, Time time) const
    {
        const std::vector<Release> &releases = m_byNode[node];
        for (auto release = releases.rbegin(); release != releases.rend() && release->time <= time; ++release)
            free += release->resources;
        return free;
    }

    [[nodiscard]] Time firstAfter(NodeId node, Time time) const
    {
        const std::vector<Release> &releases = m_byNode[node];
        const auto found = std::find_if(releases.rbegin(), releases.rend(),
                                        [time](const Release &release) { return release.time > time; });
        return found == releases.rend() ? never : found->time;
    }

    /// The first release after which what is free suffices, or `never`; and what is free then.
    template <typename Test>
    [[nodiscard]] std::pair<Time, Resources> firstThat(NodeId node, Resources free, Test suffices) const
    {
        const std::vector<Release> &releases = m_byNode[node];
        for (auto release = releases.rbegin(); release != releases.rend(); ++release) {
            free += release->resources;
            if (suffices(free) && (release + 1 == releases.rend() || release[1].time != release->time))
                return {release->time, free};
        }
        return {never, free};
    }

private:
    struct Release
    {
        Time time = 0;
        Resources resources;
    };

    std::vector<std::vector<Release>>
        m_byNode; ///< Latest first: short jobs come and go most, and at the back that is cheap.
};

} // namespace slipway::engine::detail
