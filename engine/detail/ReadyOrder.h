#pragma once

#include "engine/detail/State.h"

namespace slipway::engine::detail {

/// A shape's nodes in the order in which each would have room for a part of it. The list grows only as far as it is
/// read. A job that starts meanwhile can make a time too early, but never too late.
class ReadyOrder
{
public:
    static constexpr Time already = std::numeric_limits<Time>::min();

    struct Entry
    {
        Time time = already;
        NodeId node = 0;

        bool operator>(const Entry &other) const { return time != other.time ? time > other.time : node > other.node; }
    };

    void restart(State &state, const Shape &shape);

    /// Until the visitor returns false. The visitor must not read this list itself.
    template <typename Visitor>
    void forEach(const State &state, const Shape &shape, Visitor visit)
    {
        for (std::size_t index = 0; (index < m_listed.size() || grow(state, shape)) && visit(m_listed[index]);
             ++index) {
        }
    }

private:
    bool grow(const State &state, const Shape &shape);

    std::vector<Entry> m_listed;
    std::vector<Entry> m_seen; ///< A heap of the nodes that are not listed yet, but whose time is known.
    NodeSet m_unseen;
    int m_unseenCount = 0;
    Time m_walkedUntil = already; ///< No unseen node has a job that ends by then.
};

} // namespace slipway::engine::detail
