#include "schedulers/Scheduler.h"

#include "core/Tr.h"
#include "schedulers/slurm/SlurmScheduler.h"

namespace slipway {

Result<> Scheduler::checkIds(const QStringList &jobIds) const
{
    for (const QString &id : jobIds) {
        if (!isJobId(id))
            return fail(ErrorKind::BadInput, Tr::tr("\"%1\" is not a job id.").arg(id));
    }
    return {};
}

QList<const Scheduler *> knownSchedulers()
{
    static const slurm::SlurmScheduler slurm;
    return {&slurm};
}

} // namespace slipway
