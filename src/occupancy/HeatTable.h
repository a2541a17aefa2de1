#pragma once

#include "monitor/NodeGroups.h"
#include "occupancy/OccupancyMap.h"

namespace slipway {

/// One resource of an OccupancyMap, with the nodes in their groups, and means along both edges.
struct HeatTable
{
    /// More nodes than this share rows with their neighbours, since no screen has a line for each.
    static constexpr qsizetype maxRows = 320;

    struct Cell
    {
        std::optional<float> share; ///< Of the nodes that are known, by their sizes.
        bool isOwn = false;
        bool isClosed = false;
    };

    struct Row
    {
        QString group;
        QStringList nodes;
        std::vector<Cell> cells;
        std::optional<double> mean; ///< Of the past that was seen.
    };

    OccupancyPtr map;
    NodeResource resource = NodeResource::Cpus;
    QList<Row> rows;
    std::vector<Cell> totals; ///< Of each column. A node in two groups counts once.
};

/// Nodes that have none of the resource are left out. The map of the nodes may be of another snapshot.
HeatTable heatTableOf(const OccupancyPtr &map, const NodeMap &nodes, NodeResource resource);

} // namespace slipway
