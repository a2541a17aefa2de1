#pragma once

#include "engine/detail/Arithmetic.h"

#include <ranges>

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
        releases.insert(firstBy(releases, time), {time, share.resources});
    }

    void remove(const Share &share, Time time)
    {
        std::vector<Release> &releases = m_byNode[share.node];
        const auto isSame = [&share](const Release &release) { return release.resources == share.resources; };
        releases.erase(std::find_if(firstBy(releases, time), releases.end(), isSame));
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

    /// The first release after which what is free suffices, or `never`.
    template <typename Test>
    [[nodiscard]] Time firstThat(NodeId node, Resources free, Test suffices) const
    {
        for (const Release &release : std::views::reverse(m_byNode[node])) {
            free += release.resources;
            if (suffices(free))
                return release.time;
        }
        return never;
    }

private:
    struct Release
    {
        Time time = 0;
        Resources resources;
    };

    static std::vector<Release>::iterator firstBy(std::vector<Release> &releases, Time time)
    {
        return std::find_if(releases.rbegin(), releases.rend(),
                            [time](const Release &release) { return release.time > time; })
            .base();
    }

    std::vector<std::vector<Release>>
        m_byNode; ///< Latest first: short jobs come and go most, and at the back that is cheap.
};

} // namespace slipway::engine::detail
