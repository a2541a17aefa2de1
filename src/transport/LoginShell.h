#pragma once

#include "core/CommandOutput.h"
#include "core/Result.h"
#include "transport/Streams.h"

#include <functional>

namespace slipway {

/// Runs scripts for an account whose shell may be tcsh, may print a banner, and may set its PATH only at login.
/// That shell is handed a few fixed commands and nothing else; scripts go to /bin/sh on its standard input.
class LoginShell
{
public:
    /// Has the account's shell run a command. The status is not used.
    using Exec = std::function<Result<CommandOutput>(const QByteArray &command, const Streams &streams)>;

    /// Starts a login shell once, to learn its environment.
    static Result<LoginShell> capture(const Exec &exec);

    /// A default-constructed LoginShell keeps the environment that it is started in.
    [[nodiscard]] Result<CommandOutput> run(const QByteArray &script, const Exec &exec,
                                            const Streams &streams = {}) const;

    /// Whether a start-up file puts another shell in its place, which then takes commands only from its input.
    [[nodiscard]] bool ignoresCommands() const { return m_ignoresCommands; }

private:
    static Result<LoginShell> captureOnce(const Exec &exec);

    bool m_ignoresCommands = false;
    QByteArray m_exports;
};

} // namespace slipway
