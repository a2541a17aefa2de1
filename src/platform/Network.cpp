#include "platform/Network.h"

#include "core/Tr.h"

namespace slipway {

Error nameNotFound(const QString &host)
{
    return {ErrorKind::Unreachable, Tr::tr("The name %1 was not found.").arg(host),
            Tr::tr("Check the spelling. Many clusters are visible only on campus or through its VPN.")};
}

Error portClosed(const QString &host, const QString &port, const QString &cause)
{
    return {ErrorKind::Unreachable, Tr::tr("Cannot reach %1 on port %2: %3.").arg(host, port, cause),
            Tr::tr("Check the port. Many clusters answer only on campus or through its VPN.")};
}

} // namespace slipway
