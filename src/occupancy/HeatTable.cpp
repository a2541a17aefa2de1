#include "occupancy/HeatTable.h"

#include <span>

namespace slipway {
namespace {

struct Member
{
    qsizetype position = 0;
    double size = 0;
};

std::vector<HeatTable::Cell> cellsOf(const OccupancyMap &map, std::span<const Member> members, NodeResource resource)
{
    std::vector<HeatTable::Cell> cells;
    for (const QList<NodeUse> &column : map.columns) {
        HeatTable::Cell &cell = cells.emplace_back();
        if (column.isEmpty())
            continue;
        double known = 0;
        double allocated = 0;
        cell.isClosed = true;
        for (const auto &[position, size] : members) {
            const NodeUse use = column[position];
            known += use.share(resource) ? size : 0;
            allocated += use.share(resource).value_or(0) * size;
            cell.isOwn |= use.isOwn();
            cell.isClosed &= use.isClosed();
        }
        if (known > 0)
            cell.share = static_cast<float>(allocated / known);
    }
    return cells;
}

std::optional<double> meanOf(std::span<const HeatTable::Cell> cells)
{
    double sum = 0;
    int known = 0;
    for (const HeatTable::Cell &cell : cells) {
        sum += cell.share.value_or(0);
        known += cell.share ? 1 : 0;
    }
    return known > 0 ? std::optional(sum / known) : std::nullopt;
}

} // namespace

HeatTable heatTableOf(const OccupancyPtr &map, const NodeMap &nodes, NodeResource resource)
{
    const QList<Node> &all = map->snapshot->layout.nodes;
    QHash<QStringView, qsizetype> positions;
    for (qsizetype position = 0; position < all.size(); ++position)
        positions.insert(all[position].name, position);
    const auto membersOf = [&](const QList<const Node *> &listed) {
        std::vector<Member> members;
        for (const Node *node : listed) {
            if (const qsizetype position = positions.value(node->name, -1);
                position >= 0 && amountOf(*node, resource) > 0)
                members.push_back({position, static_cast<double>(amountOf(*node, resource))});
        }
        return members;
    };

    std::vector<std::vector<Member>> groups;
    std::size_t count = 0;
    for (const NodeGroup &group : nodes.groups)
        count += groups.emplace_back(membersOf(group.nodes)).size();
    const std::size_t perRow = std::max<std::size_t>((count + HeatTable::maxRows - 1) / HeatTable::maxRows, 1);

    HeatTable table{map, resource, {}, cellsOf(*map, membersOf(nodes.nodes), resource)};
    for (qsizetype group = 0; group < nodes.groups.size(); ++group) {
        const std::span<const Member> members = groups[group];
        for (std::size_t first = 0; first < members.size(); first += perRow) {
            const std::span<const Member> band = members.subspan(first, std::min(perRow, members.size() - first));
            HeatTable::Row &row =
                table.rows.emplaceBack(HeatTable::Row{nodes.groups[group].title, {}, cellsOf(*map, band, resource)});
            for (const Member &member : band)
                row.nodes.append(all[member.position].name);
            row.mean = meanOf(std::span(row.cells).first(map->pastColumns));
        }
    }
    return table;
}

} // namespace slipway
