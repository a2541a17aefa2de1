#pragma once

#include "session/OpenBackend.h"

#include <QCommandLineParser>

/// The options that choose a cluster, which the app and the command line share.
namespace slipway {

void addSourceOptions(QCommandLineParser &parser);

/// Empty if no cluster was named.
Result<std::optional<ClusterSource>> sourceFromOptions(const QCommandLineParser &parser, const BackendContext &context);

} // namespace slipway
