#include "schedulers/Scheduler.h"

#include "schedulers/slurm/SlurmScheduler.h"

namespace slipway {

QList<const Scheduler *> knownSchedulers()
{
    static const slurm::SlurmScheduler slurm;
    return {&slurm};
}

} // namespace slipway
