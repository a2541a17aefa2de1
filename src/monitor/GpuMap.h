#pragma once

#include "core/Site.h"
#include "monitor/NodeGroups.h"

namespace slipway {

/// Who a GPU is allocated to. It says nothing of how busy the GPU is.
enum class GpuUse : std::uint8_t { Free, Mine, Others, Unavailable, Unknown };

QString displayName(GpuUse use);

/// A GPU or a MIG slice.
struct GpuCell
{
    int group = 0; ///< Among the node's GpuGroups.
    int index = 0; ///< On the node. Where the scheduler gives only counts, those in use come first.
    int card =
        0; ///< The scheduler does not say which slices share one, so they are dealt out to as few as they fit on.
    GpuUse use = GpuUse::Unknown;
    const Job *holder = nullptr; ///< Of a node's GPUs of one model, it is not known which of them another's job has.
};

struct GpuRow
{
    const Node *node = nullptr;
    QList<GpuCell> cells; ///< Card by card.
};

/// The nodes that have the same models, with the same memory.
struct GpuSection
{
    QString title;
    QList<GpuRow> rows;

    [[nodiscard]] qsizetype count(std::optional<GpuUse> use = {}) const;
};

/// What the GPU heatmap shows. It points into the snapshot.
struct GpuMap
{
    SnapshotPtr snapshot;
    QList<GpuSection> sections;
};

GpuMap mapGpus(const SnapshotPtr &snapshot, const NodeQuery &query = {}, const Site &site = {});

} // namespace slipway
