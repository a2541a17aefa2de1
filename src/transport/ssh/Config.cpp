#include "transport/ssh/Config.h"

#include "core/Tr.h"
#include "platform/Process.h"
#include "platform/System.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace slipway::ssh {
namespace {

using Settings = QMultiMap<QString, QString>;

QString inOwnHome(const QString &path)
{
    if (const QString ssh = accountHome() + "/.ssh/"; path.startsWith(ssh))
        return QDir::home().filePath(".ssh/" + path.sliced(ssh.size()));
    return path.startsWith("~/") ? QDir::home().filePath(path.sliced(2)) : path;
}

QString option(const char *name, QString path)
{
    return QString("-o%1=\"%2\"").arg(name, path.replace('\\', "\\\\").replace('"', "\\\"").replace('%', "%%"));
}

QStringList argumentsFor(const SshTarget &typed)
{
    QStringList arguments;
    if (const QString own = QDir::home().filePath(".ssh/config"); QDir::home() != QDir(accountHome()))
        arguments << "-F" << (QFileInfo::exists(own) ? own : "none");
    if (!typed.user.isEmpty())
        arguments << "-l" << typed.user;
    if (typed.port != SshTarget::defaultPort)
        arguments << "-p" << QString::number(typed.port);
    if (typed.usesPassword)
        arguments << "-oPubkeyAuthentication=no";
    return arguments;
}

QStringList sessionOptionsOf(const Settings &settings)
{
    QStringList options;
    if (settings.value("forwardagent", "no") != "no")
        options.append("-A");
    QStringList variables;
    for (QString variable : settings.values("setenv"))
        variables.append('"' + variable.replace('\\', "\\\\").replace('"', "\\\"") + '"');
    if (!variables.isEmpty())
        options.append("-oSetEnv=" + variables.join(' '));
    return options;
}

QString whatIsBeyondTheLibrary(const Settings &settings, const Config &config)
{
    if (qEnvironmentVariable("SLIPWAY_SSH") == "system")
        return Tr::tr("SLIPWAY_SSH asks for it");
    if (config.isProxied)
        return Tr::tr("the way leads through a jump host or a proxy");
    if (config.hasOpenMaster())
        return Tr::tr("your own ssh is logged in already");
    if (!config.certificateFiles.isEmpty())
        return Tr::tr("you have a certificate");
    static const QRegularExpression usualGlobalHosts(R"(\A/etc/ssh/ssh_known_hosts( \S+2)?\z)");
    const QStringList files = settings.value("userknownhostsfile").split(' ');
    for (const auto &[name, isUnusual] :
         {std::pair("UserKnownHostsFile", files.size() > 1 && files.last() != files.first() + '2'),
          {"IdentityFile", settings.values("identityfile").join(' ').contains('%')},
          {"StrictHostKeyChecking", settings.value("stricthostkeychecking") != "ask"},
          {"GlobalKnownHostsFile", !settings.value("globalknownhostsfile").contains(usualGlobalHosts)},
          {"ForwardAgent", settings.value("forwardagent", "no") != "no"},
          {"PasswordAuthentication", settings.value("passwordauthentication") == "no"},
          {"KbdInteractiveAuthentication", settings.value("kbdinteractiveauthentication") == "no"},
          {"PubkeyAuthentication", !config.target.usesPassword && settings.value("pubkeyauthentication") == "false"},
          {"VerifyHostKeyDNS", settings.value("verifyhostkeydns") != "false"},
          {"CanonicalizeHostname", settings.value("canonicalizehostname") != "false"}}) {
        if (isUnusual)
            return Tr::tr("your configuration sets %1").arg(name);
    }
    for (const QString name :
         {"HostKeyAlias", "IdentityAgent", "PKCS11Provider", "KnownHostsCommand", "RevokedHostKeys", "BindAddress",
          "BindInterface", "PreferredAuthentications", "SetEnv"}) {
        if (settings.contains(name.toLower()))
            return Tr::tr("your configuration sets %1").arg(name);
    }
    return {};
}

} // namespace

bool Config::hasOpenMaster() const
{
    return !controlPath.isEmpty() &&
           runTool({"ssh", "-F", "none", "-S", controlPath, "-O", "check", "cluster"}).status == 0;
}

Result<Config> Config::resolve(const SshTarget &typed, const std::stop_token &stop)
{
    Config config{.target = typed, .arguments = argumentsFor(typed)};
    const Result<CommandOutput> output = runProcess(
        QStringList{"ssh", "-G", "-T"} + config.arguments + QStringList{"--", typed.host}, {}, Seconds(30), stop);
    if (!output || output->status != 0)
        return fail(stop.stop_requested() ? ErrorKind::Cancelled : ErrorKind::LoginFailed,
                    Tr::tr("Your SSH configuration cannot be read: %1")
                        .arg(output ? output->complaint() : output.error().message));
    Settings settings;
    for (const QString &line : QString::fromUtf8(output->out).split('\n')) {
        const QString key = line.section(' ', 0, 0);
        settings.insert(settings.upperBound(key), key, line.section(' ', 1));
    }

    SshTarget &target = config.target;
    target.host = settings.value("hostname");
    target.port = settings.value("port").toInt();
    target.user = settings.value("user");
    config.isProxied = settings.contains("proxyjump") || settings.contains("proxycommand");
    config.usesOtherAgentKeys = typed.identityFile.isEmpty() && settings.value("identitiesonly") != "yes";
    config.usesKerberos = settings.value("gssapiauthentication") == "yes";
    for (const QString &key :
         typed.identityFile.isEmpty() ? settings.values("identityfile") : QStringList{typed.identityFile}) {
        if (!typed.usesPassword && (key == typed.identityFile || QFileInfo::exists(inOwnHome(key))))
            config.identityFiles.append(inOwnHome(key));
    }
    for (const QString &file : settings.values("certificatefile"))
        config.certificateFiles.append(inOwnHome(file));
    for (const QString &key : std::as_const(config.identityFiles)) {
        if (QFileInfo::exists(key + "-cert.pub"))
            config.certificateFiles.append(key + "-cert.pub");
    }
    config.controlPath = settings.value("controlpath").replace('%', "%%");
    config.sessionOptions = sessionOptionsOf(settings);
    const QString configuredHosts = settings.value("userknownhostsfile").section(' ', 0, 0);
    if (typed.knownHostsFile.isEmpty())
        target.knownHostsFile = inOwnHome(configuredHosts);
    config.beyondTheLibrary = whatIsBeyondTheLibrary(settings, config);

    if (target.knownHostsFile != configuredHosts)
        config.arguments << option("UserKnownHostsFile", target.knownHostsFile);
    if (!typed.identityFile.isEmpty())
        config.arguments << "-oIdentitiesOnly=yes";
    for (const QString &key : std::as_const(config.identityFiles))
        config.arguments << option("IdentityFile", key);
    config.arguments << "--" << typed.host;
    return config;
}

} // namespace slipway::ssh
