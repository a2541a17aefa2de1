#pragma once

#include "core/Prompter.h"

namespace slipway::cli {

/// Asks on the terminal. Where standard input is not one, as in a script, it declines every question.
class TerminalPrompter final : public Prompter
{
public:
    bool trustHost(const QString &host, const QString &keyType, const QString &fingerprint) override;
    std::optional<QString> ask(const QString &question, Echo echo) override;
};

} // namespace slipway::cli
