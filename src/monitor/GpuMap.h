#pragma once

#include "monitor/NodeGroups.h"

namespace slipway {

/// Who a GPU is allocated to. It says nothing of how busy the GPU is.
enum class GpuUse : std::uint8_t { Free, Mine, Others, Unavailable, Unknown };

QString displayName(GpuUse use);

struct GpuCell
{
    int node = 0;  ///< Its position in the snapshot.
    int index = 0; ///< On the node. Where the scheduler gives only counts, those in use come first.
    GpuUse use = GpuUse::Unknown;
};

struct GpuModel
{
    QString name; ///< Empty where the site gives its GPUs no type.
    QList<GpuCell> cells;

    [[nodiscard]] qsizetype count(GpuUse use) const { return std::ranges::count(cells, use, &GpuCell::use); }
};

/// A cell for each GPU or MIG slice of the nodes asked for, by the model's name.
QList<GpuModel> mapGpus(const Snapshot &snapshot, const NodeQuery &query = {});

} // namespace slipway
