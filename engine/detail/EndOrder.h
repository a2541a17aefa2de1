#pragma once

#include "engine/Types.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace slipway::engine::detail {

/// Running jobs in the order in which their limits run out. It is a sorted array cut into blocks: as quick to walk as
/// one array, but a change moves only a block.
class EndOrder
{
public:
    struct Entry
    {
        Time end = 0;
        JobId job = 0;
        std::uint32_t shareCount = 0;
        std::uint32_t firstShare = 0;
        // These spare most walks a look at the shares.
        NodeId firstNode = 0;
        NodeId lastNode = 0; ///< The job's nodes lie between the two.

        bool operator<(const Entry &other) const { return end != other.end ? end < other.end : job < other.job; }
    };

    void insert(const Entry &entry)
    {
        const auto block = m_blocks.begin() + blockIndex(entry);
        block->insert(std::lower_bound(block->begin(), block->end(), entry), entry);
        if (block->size() < largestBlock)
            return;
        Block upperHalf(block->begin() + largestBlock / 2, block->end());
        block->resize(largestBlock / 2);
        m_lastOfBlock.insert(m_lastOfBlock.begin() + (block - m_blocks.begin()), block->back());
        m_blocks.insert(block + 1, std::move(upperHalf));
    }

    void erase(const Entry &entry)
    {
        const auto block = m_blocks.begin() + blockIndex(entry);
        block->erase(std::lower_bound(block->begin(), block->end(), entry));
        if (block->empty() && block + 1 != m_blocks.end()) {
            m_lastOfBlock.erase(m_lastOfBlock.begin() + (block - m_blocks.begin()));
            m_blocks.erase(block);
        }
    }

    /// Visits the jobs that end after `time`, until the visitor returns false.
    template <typename Visitor>
    void forEachAfter(Time time, Visitor visit) const
    {
        const auto block = m_blocks.begin() + countEndingBy(m_lastOfBlock, time);
        if (!std::all_of(block->begin() + countEndingBy(*block, time), block->end(), visit))
            return;
        std::ignore = std::all_of(block + 1, m_blocks.end(), [&visit](const Block &later) {
            return std::all_of(later.begin(), later.end(), visit);
        });
    }

    template <typename Visitor>
    void forEach(Visitor visit) const
    {
        forEachAfter(std::numeric_limits<Time>::min(), [&visit](const Entry &entry) {
            visit(entry);
            return true;
        });
    }

    /// The last job to end by `time`, or null.
    [[nodiscard]] const Entry *lastBy(Time time) const
    {
        const auto block = m_blocks.begin() + countEndingBy(m_lastOfBlock, time);
        if (const std::ptrdiff_t count = countEndingBy(*block, time); count > 0)
            return &(*block)[count - 1];
        return block == m_blocks.begin() ? nullptr : &std::prev(block)->back();
    }

private:
    using Block = std::vector<Entry>;
    static constexpr std::size_t largestBlock = 128;

    static std::ptrdiff_t countEndingBy(const Block &entries, Time time)
    {
        // Many searches are for the first job of all.
        if (entries.empty() || time < entries.front().end)
            return 0;
        return std::ranges::upper_bound(entries, time, {}, &Entry::end) - entries.begin();
    }

    [[nodiscard]] std::ptrdiff_t blockIndex(const Entry &entry) const
    {
        return std::lower_bound(m_lastOfBlock.begin(), m_lastOfBlock.end(), entry) - m_lastOfBlock.begin();
    }

    std::vector<Block> m_blocks{1};   ///< Only the last may be empty.
    std::vector<Entry> m_lastOfBlock; ///< The upper bound of each block but the last.
};

} // namespace slipway::engine::detail
