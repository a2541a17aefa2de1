#pragma once

#include "core/Node.h"

namespace slipway {

/// How much of a resource a set of nodes has, and how much of it a new job could get.
struct Supply
{
    qint64 total = 0;
    std::optional<qint64> free = 0; ///< Empty if a node that takes jobs does not say.

    [[nodiscard]] std::optional<double> freeShare() const;
};

struct Totals
{
    Supply cpus;
    Supply memoryMiB;
    Supply gpus;

    /// Nothing counts as free on a node that is reserved or takes no jobs.
    void add(const Node &node);
};

} // namespace slipway
