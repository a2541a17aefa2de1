#pragma once

#include "core/Names.h"

namespace slipway {

enum class SchedulerKind { Slurm, PbsPro, Torque, GridEngine };
inline constexpr Names<SchedulerKind, 4> schedulerName{{"slurm", "pbspro", "torque", "gridengine"}};
inline constexpr std::array allSchedulerKinds{SchedulerKind::Slurm, SchedulerKind::PbsPro, SchedulerKind::Torque,
                                              SchedulerKind::GridEngine};

inline QString displayName(SchedulerKind kind)
{
    return Names<SchedulerKind, 4>{{"Slurm", "PBS Pro", "Torque", "Grid Engine"}}(kind);
}

} // namespace slipway
