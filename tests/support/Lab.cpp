#include "tests/support/Lab.h"

#include "tests/support/Suite.h"

#include <QProcess>

namespace slipway::test {

bool hasLab()
{
    return qEnvironmentVariableIsSet("SLIPWAY_LAB");
}

QString labFile(const QString &name)
{
    return qEnvironmentVariable("SLIPWAY_LAB") + '/' + name;
}

QString labPassword()
{
    return QString::fromUtf8(contentOf(labFile("password")).trimmed());
}

SshTarget labTarget(const QString &user)
{
    return {.host = "127.0.0.1",
            .port = 2222,
            .user = user,
            .identityFile = labFile("client_key"),
            .knownHostsFile = labFile("known_hosts")};
}

bool hasCampus()
{
    return qEnvironmentVariableIsSet("SLIPWAY_CAMPUS");
}

QString campusFile(const QString &name)
{
    return qEnvironmentVariable("SLIPWAY_CAMPUS") + '/' + name;
}

SshTarget campusTarget(const QString &user)
{
    const int port = qEnvironmentVariable("LAB_PORT", "18000").toInt() + 22;
    return {"127.0.0.1", port, user, false, campusFile("client_key"), campusFile("known_hosts")};
}

QString onCampus(const QString &commands)
{
    return outputOf(sourcePath("tests/lab/in-debian"),
                    {"trixie", "bash", "-c", "eval \"$(/lab/campus-lab env)\"; " + commands});
}

QString outputOf(const QString &command, const QStringList &arguments)
{
    QProcess process;
    process.start(command, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

bool ScriptedPrompter::trustHost(const QString & /*host*/, const QString & /*keyType*/, const QString &fingerprint)
{
    fingerprints.append(fingerprint);
    return trusts;
}

std::optional<QString> ScriptedPrompter::ask(const QString &question, Echo /*echo*/)
{
    questions.append(question);
    return answers.isEmpty() ? std::nullopt : std::optional(answers.takeFirst());
}

} // namespace slipway::test
