#include "backend/ClusterBackend.h"

#include "core/Tr.h"

namespace slipway {
namespace {

tl::unexpected<Error> readOnly()
{
    return fail(ErrorKind::Refused, Tr::tr("Saved output can only be looked at."),
                Tr::tr("Connect to the cluster, or simulate a copy of it."));
}

} // namespace

Result<QString> ClusterBackend::submit(const JobScript & /*script*/, const QString & /*tag*/)
{
    return readOnly();
}

Result<std::optional<QString>> ClusterBackend::findByTag(const QString & /*tag*/, Seconds /*age*/)
{
    return readOnly();
}

Result<> ClusterBackend::control(JobAction /*action*/, const QStringList & /*jobIds*/)
{
    return readOnly();
}

Result<LogChunk> ClusterBackend::readLog(const LogRequest & /*request*/)
{
    return readOnly();
}

Result<> ClusterBackend::steer(const steering::Command & /*command*/)
{
    return fail(ErrorKind::Refused, Tr::tr("Only a simulated cluster's clock and nodes can be changed."));
}

} // namespace slipway
