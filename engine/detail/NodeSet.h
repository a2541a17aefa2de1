#pragma once

#include "engine/Types.h"

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>
#include <vector>

namespace slipway::engine::detail {

/// A bit for each node of one cluster. Many clusters fit in one word, so that word is held apart from the rest and
/// costs no loop. On a large one most sets are a few neighbours, so loops cover only the words that may hold a member.
class NodeSet
{
public:
    NodeSet() = default;
    explicit NodeSet(std::size_t nodeCount, std::span<const NodeId> members = {})
        : m_rest(nodeCount / wordBits) // With the first word that leaves a spare bit, which ends the last run.
    {
        for (const NodeId node : members)
            insert(node);
    }
    NodeSet(const NodeSet &) = default;
    NodeSet(NodeSet &&) = default;
    NodeSet &operator=(NodeSet &&) = default;
    ~NodeSet() = default;

    NodeSet &operator=(const NodeSet &other) // NOLINT(bugprone-unhandled-self-assignment): copyRest() does.
    {
        m_first = other.m_first;
        if (!m_rest.empty() || !other.m_rest.empty())
            copyRest(other);
        return *this;
    }

    [[nodiscard]] bool contains(NodeId node) const { return (word(node / wordBits) & bit(node)) != 0; }
    void insert(NodeId node) { widenTo(node) |= bit(node); }
    void erase(NodeId node) { wordOf(node) &= ~bit(node); }
    void set(NodeId node, bool isMember)
    {
        Word &bits = widenTo(node);
        bits = (bits & ~bit(node)) | (Word{isMember} << (node % wordBits));
    }
    void clear()
    {
        m_first = 0;
        std::ranges::fill(used(), 0);
        m_used = {};
    }
    /// Also makes it fit a cluster of that size.
    void reset(std::size_t nodeCount)
    {
        clear();
        m_rest.resize(nodeCount / wordBits);
    }

    void operator&=(const NodeSet &other)
    {
        combine(other, [](Word mine, Word theirs) { return mine & theirs; });
    }
    void operator|=(const NodeSet &other)
    {
        m_used.include(other.m_used);
        combine(other, [](Word mine, Word theirs) { return mine | theirs; });
    }
    void operator^=(const NodeSet &other)
    {
        m_used.include(other.m_used);
        combine(other, [](Word mine, Word theirs) { return mine ^ theirs; });
    }
    void operator-=(const NodeSet &other)
    {
        combine(other, [](Word mine, Word theirs) { return mine & ~theirs; });
    }

    [[nodiscard]] bool empty() const { return count(1) == 0; }

    /// Stops counting once it has reached `enough`.
    [[nodiscard]] int count(int enough = noLimit) const
    {
        int total = 0;
        forEachWord([&](std::size_t, Word bits) {
            for (; bits != 0 && total < enough; bits &= bits - 1)
                ++total;
            return total < enough;
        });
        return total;
    }

    [[nodiscard]] bool intersects(const NodeSet &other) const
    {
        return !forEachWord([&other](std::size_t index, Word bits) { return (bits & other.word(index)) == 0; });
    }

    /// False only if no node from `first` to `last` is a member. It looks at a few words at most.
    [[nodiscard]] bool mayMeet(NodeId first, NodeId last) const
    {
        const std::size_t low = first / wordBits;
        const std::size_t high = last / wordBits;
        const Word fromFirst = ~Word{0} << (first % wordBits);
        const Word upToLast = ~Word{0} >> (wordBits - 1 - last % wordBits);
        if (low == high)
            return (word(low) & fromFirst & upToLast) != 0;
        return high > low + 1 || ((word(low) & fromFirst) | (word(high) & upToLast)) != 0;
    }

    /// The visitor may erase the node that it is given.
    template <typename Visitor>
    void forEach(Visitor visit) const
    {
        forEachWord([&visit](std::size_t index, Word bits) {
            for (; bits != 0; bits &= bits - 1)
                visit(lowestNode(index, bits));
            return true;
        });
    }

    /// Visits each run [first, end) of neighbouring members, until the visitor returns false.
    template <typename Visitor>
    void forEachRun(Visitor visit) const
    {
        Word carry = 0;
        NodeId first = 0;
        bool inRun = false;
        forEachWord([&](std::size_t index, Word bits) {
            // The bits that differ from their lower neighbour are the runs' edges.
            for (Word edges = bits ^ (bits << 1 | carry); edges != 0; edges &= edges - 1) {
                inRun = !inRun;
                if (inRun)
                    first = lowestNode(index, edges);
                else if (!visit(first, lowestNode(index, edges)))
                    return false;
            }
            carry = bits >> (wordBits - 1);
            return true;
        });
    }

    bool operator==(const NodeSet &other) const { return m_first == other.m_first && m_rest == other.m_rest; }
    bool operator<(const NodeSet &other) const
    {
        return std::tie(m_first, m_rest) < std::tie(other.m_first, other.m_rest);
    }

private:
    using Word = std::uint64_t;
    static constexpr NodeId wordBits = 64;

    /// Indices of m_rest.
    struct Stretch
    {
        std::uint32_t begin = std::numeric_limits<std::uint32_t>::max();
        std::uint32_t end = 0;

        void include(Stretch other)
        {
            begin = std::min(begin, other.begin);
            end = std::max(end, other.end);
        }
    };

    static Word bit(NodeId node) { return Word{1} << (node % wordBits); }
    static NodeId lowestNode(std::size_t index, Word bits)
    {
        return static_cast<NodeId>(index * wordBits + std::countr_zero(bits));
    }
    [[nodiscard]] Word word(std::size_t index) const { return index == 0 ? m_first : m_rest[index - 1]; }
    Word &wordOf(NodeId node) { return node < wordBits ? m_first : m_rest[node / wordBits - 1]; }

    Word &widenTo(NodeId node)
    {
        if (node >= wordBits)
            m_used.include({node / wordBits - 1, node / wordBits});
        return wordOf(node);
    }
    [[nodiscard]] std::size_t firstUsed() const { return std::min(m_used.begin, m_used.end); }
    std::span<Word> used() { return std::span(m_rest).first(m_used.end).subspan(firstUsed()); }

    void copyRest(const NodeSet &other)
    {
        if (&other == this)
            return;
        if (m_used.begin < other.m_used.begin || m_used.end > other.m_used.end)
            std::ranges::fill(used(), 0);
        m_rest.resize(other.m_rest.size());
        m_used = other.m_used;
        std::copy_n(other.m_rest.data() + firstUsed(), used().size(), used().begin());
    }

    /// Until the visitor returns false; gives whether it never did. Each run's end lies in a word that is visited.
    template <typename Visitor>
    bool forEachWord(Visitor visit) const
    {
        Word bits = m_first;
        const std::span<const Word> rest =
            std::span(m_rest).first(std::min<std::size_t>(m_used.end + 1, m_rest.size()));
        std::size_t next = m_first == 0 ? firstUsed() : 0;
        for (std::size_t index = 0; visit(index, bits); bits = rest[next], index = ++next) {
            if (next == rest.size())
                return true;
        }
        return false;
    }

    template <typename Operation>
    void combine(const NodeSet &other, Operation operation)
    {
        m_first = operation(m_first, other.m_first);
        if (m_used.end == 0)
            return;
        const std::span<Word> mine = used();
        std::transform(mine.begin(), mine.end(), other.m_rest.data() + firstUsed(), mine.begin(), operation);
    }

    Word m_first = 0;
    std::vector<Word> m_rest;
    Stretch m_used; ///< The words outside it are 0.
};

} // namespace slipway::engine::detail
