#pragma once

#include <QLoggingCategory>

/// Nothing secret may be logged: no password or answer to a prompt, no job script, no file's content, no token.
namespace slipway {

Q_DECLARE_LOGGING_CATEGORY(transportLog)
Q_DECLARE_LOGGING_CATEGORY(schedulerLog)
Q_DECLARE_LOGGING_CATEGORY(storeLog)

/// From now on the latest messages are kept in memory. If it is verbose, they are also printed on standard error.
void startLog(bool isVerbose);
/// The versions and those messages, for a bug report.
QString diagnostics();

} // namespace slipway
