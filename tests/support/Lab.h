#pragma once

#include "core/Prompter.h"
#include "core/SshTarget.h"

#include <QStringList>

/// The real Slurm and sshd that tests/lab/slurm-lab starts.
namespace slipway::test {

inline constexpr auto awkwardName = "a|b '$(x)' é!";
inline constexpr int labTimeoutMs = 60'000;

bool hasLab();
QString labFile(const QString &name);
QString labPassword();
SshTarget labTarget(const QString &user);
/// The other lab: Slurm 24.11 with a university's policies.
bool hasCampus();
QString campusFile(const QString &name);
SshTarget campusTarget(const QString &user);
/// Runs shell commands there as root, and gives their output.
QString onCampus(const QString &commands);

/// Runs a command such as sacct directly, as a witness that owes nothing to Slipway.
QString outputOf(const QString &command, const QStringList &arguments);

/// For a script that runs over SSH: sets $sshd to the server's process for that connection.
inline constexpr auto findOwnSshd =
    "sshd=$$; until ps -o comm= -p $sshd | grep -q ^sshd; do sshd=$(ps -o ppid= -p $sshd | tr -d ' '); done\n";

/// Gives set answers, and notes what it was asked.
struct ScriptedPrompter final : Prompter
{
    bool trustHost(const QString &host, const QString &keyType, const QString &fingerprint) override;
    std::optional<QString> ask(const QString &question, Echo echo) override;
    QString rememberedPassword(const QString & /*account*/) override { return keychain; }
    void forgetPassword(const QString & /*account*/) override { keychain.clear(); }

    QString keychain;
    bool trusts = false;
    QStringList answers;
    QStringList fingerprints;
    QStringList questions;
};

} // namespace slipway::test

#define REQUIRE_LAB() \
    if (!slipway::test::hasLab()) \
    QSKIP("needs tests/run --lab")
