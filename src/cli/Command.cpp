#include "cli/Command.h"

#include "core/Tr.h"
#include "session/SourceOptions.h"

namespace slipway::cli {

Invocation::Invocation(const QCommandLineParser &parser, const BackendContext &context)
    : m_parser(parser)
    , m_context(context)
    , m_source(sourceFromOptions(parser, context))
{}

Result<ClusterSource> Invocation::source() const
{
    return optionalSource().and_then([](const std::optional<ClusterSource> &named) -> Result<ClusterSource> {
        if (named)
            return *named;
        return fail(ErrorKind::BadInput, Tr::tr("Name a cluster with --cluster, --ssh, --local or --from."),
                    Tr::tr("--cluster speed is a simulated one that needs no account."));
    });
}

Result<std::unique_ptr<ClusterBackend>> Invocation::backend(std::optional<PollScope> firstPoll) const
{
    BackendContext context = m_context;
    context.database = [this] {
        return m_context.database();
    }; // A copy would open a second one, and close it too soon.
    context.firstPoll = firstPoll;
    return source().and_then([&context](const ClusterSource &named) { return openBackend(named, context); });
}

} // namespace slipway::cli
