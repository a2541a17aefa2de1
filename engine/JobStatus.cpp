#include "engine/JobStatus.h"

namespace slipway::engine {

std::string_view slurmName(Reason reason)
{
    switch (reason) {
    case Reason::None: break;
    case Reason::Resources: return "Resources";
    case Reason::Priority: return "Priority";
    case Reason::Held: return "JobHeldUser";
    case Reason::BeginTime: return "BeginTime";
    case Reason::Dependency: return "Dependency";
    case Reason::DependencyNeverSatisfied: return "DependencyNeverSatisfied";
    case Reason::ArrayThrottle: return "JobArrayTaskLimit";
    case Reason::NodesUnavailable: return "ReqNodeNotAvail";
    case Reason::Maintenance: return "ReqNodeNotAvail, Reserved for maintenance";
    case Reason::PartitionDown: return "PartitionDown";
    case Reason::PartitionTimeLimit: return "PartitionTimeLimit";
    case Reason::PartitionNodeLimit: return "PartitionNodeLimit";
    case Reason::PartitionConfig: return "PartitionConfig";
    case Reason::UserJobLimit: return "QOSMaxJobsPerUserLimit";
    case Reason::UserCpuLimit: return "QOSMaxCpuPerUserLimit";
    case Reason::UserGpuLimit: return "QOSMaxGRESPerUser";
    case Reason::AccountJobLimit: return "AssocGrpJobsLimit";
    case Reason::AccountCpuLimit: return "AssocGrpCpuLimit";
    case Reason::AccountGpuLimit: return "AssocGrpGRES";
    case Reason::Limit: return "AccountingPolicy";
    case Reason::Reservation: return "Reservation";
    }
    return "None";
}

} // namespace slipway::engine
