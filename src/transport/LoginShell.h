#pragma once

#include "core/CommandOutput.h"
#include "core/Result.h"
#include "platform/Streams.h"

#include <functional>
#include <optional>

namespace slipway {

/// Runs scripts for an account whose shell may be tcsh, may print a banner, and may set its PATH only at login.
/// That shell is handed a few fixed commands and nothing else; scripts go to /bin/sh on its standard input.
class LoginShell
{
public:
    /// Has the account's shell run a command. The status is not used.
    using Exec = std::function<Result<CommandOutput>(const QByteArray &command, const Streams &streams)>;

    struct Capture;

    /// Starts a login shell once, to learn its environment. A script that is given runs in that shell too, which saves
    /// three round trips. It must be safe to run twice, and hold none of the user's text.
    static Result<Capture> capture(const Exec &exec, const QByteArray &script = {});

    /// A default-constructed LoginShell keeps the environment that it is started in.
    [[nodiscard]] Result<CommandOutput> run(const QByteArray &script, const Exec &exec,
                                            const Streams &streams = {}) const;

    /// Whether a start-up file puts another shell in its place, which then takes commands only from its input.
    [[nodiscard]] bool ignoresCommands() const { return m_ignoresCommands; }

private:
    static Result<Capture> captureOnce(const Exec &exec, const QByteArray &script);

    bool m_ignoresCommands = false;
    QByteArray m_exports;
};

struct LoginShell::Capture
{
    LoginShell shell;
    std::optional<CommandOutput> output; ///< Of the script, if it ran to its end.
};

} // namespace slipway
