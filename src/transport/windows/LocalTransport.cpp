#include "transport/LocalTransport.h"

#include "core/Tr.h"

namespace slipway {
namespace {

tl::unexpected<Error> notALoginNode()
{
    return fail(ErrorKind::BadInput,
                Tr::tr("--local works only on a cluster's login node, and this computer runs Windows."),
                Tr::tr("Reach the cluster with --ssh, or choose Add cluster."));
}

} // namespace

LocalTransport::LocalTransport(Environment /*environment*/, std::stop_token stop)
    : m_stop(std::move(stop))
{}

QString LocalTransport::description() const
{
    return {};
}

Result<CommandOutput> LocalTransport::execute(const Call & /*call*/)
{
    return notALoginNode();
}

Result<RemoteTerminalPtr> LocalTransport::openTerminal(const QByteArray & /*script*/, X11 /*x11*/)
{
    return notALoginNode();
}

Result<> LocalTransport::forward(ByteStream /*socket*/, const QString & /*host*/, int /*port*/)
{
    return notALoginNode();
}

} // namespace slipway
