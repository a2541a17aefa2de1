#include "transport/ssh/Config.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "platform/Process.h"
#include "platform/System.h"
#include "transport/ssh/ConfigFile.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace slipway::ssh {
namespace {

QString inOwnHome(const QString &path)
{
    if (const QString ssh = accountHome() + "/.ssh/"; path.startsWith(ssh))
        return QDir::home().filePath(".ssh/" + path.sliced(ssh.size()));
    return path.startsWith("~/") || path.startsWith("~\\") ? QDir::home().filePath(path.sliced(2)) : path;
}

/// With the tokens that people use in the names of files.
QString expanded(QString path, const SshTarget &target)
{
    static const QRegularExpression token("%([%dhpru])");
    const QMap<QString, QString> meanings{{"%", "%"},         {"d", QDir::homePath()},
                                          {"h", target.host}, {"p", QString::number(target.port)},
                                          {"r", target.user}, {"u", localUserName()}};
    for (QRegularExpressionMatch match = token.match(path); match.hasMatch();) {
        const QString meaning = meanings[match.captured(1)];
        path.replace(match.capturedStart(), 2, meaning);
        match = token.match(path, match.capturedStart() + meaning.size());
    }
    return inOwnHome(path);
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

QStringList sessionOptionsOf(const HostSettings &settings)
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

QString whatIsBeyondTheLibrary(const HostSettings &settings, const Config &config)
{
    if (qEnvironmentVariable("SLIPWAY_SSH") == "system")
        return Tr::tr("SLIPWAY_SSH asks for it");
    if (config.isProxied && !config.jumpHost)
        return Tr::tr("your configuration sets %1").arg("ProxyCommand");
    if (config.hasOpenMaster())
        return Tr::tr("your own ssh is logged in already");
    if (!config.certificateFiles.isEmpty())
        return Tr::tr("you have a certificate");
    static const QRegularExpression usualGlobalHosts(R"(\A/etc/ssh/ssh_known_hosts( \S+2)?\z)");
    const QStringList files = settings.values("userknownhostsfile");
    for (const auto &[name, isUnusual] :
         {std::pair("UserKnownHostsFile", files.size() > 1 && files.last() != files.first() + '2'),
          {"IdentityFile", settings.values("identityfile").join(' ').contains('%')},
          {"StrictHostKeyChecking", settings.value("stricthostkeychecking") != "ask"},
          {"GlobalKnownHostsFile", !settings.values("globalknownhostsfile").join(' ').contains(usualGlobalHosts)},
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

/// With nothing to take over, only what would lead elsewhere or trust too much stops a login.
QString whatStopsTheLibrary(const HostSettings &settings, const Config &config)
{
    if (config.isProxied && !config.jumpHost)
        return Tr::tr("your configuration sets %1").arg("ProxyCommand");
    for (const QString name : {"KnownHostsCommand", "RevokedHostKeys"}) {
        if (settings.contains(name.toLower()))
            return Tr::tr("your configuration sets %1").arg(name);
    }
    return {};
}

bool hasSystemClient()
{
    return QSysInfo::kernelType() != "winnt" && qEnvironmentVariable("SLIPWAY_SSH") != "built-in" &&
           !QStandardPaths::findExecutable("ssh").isEmpty();
}

Result<HostSettings> askSsh(const QStringList &arguments, const QString &host, const std::stop_token &stop)
{
    const Result<CommandOutput> output =
        runProcess(QStringList{"ssh", "-G", "-T"} + arguments + QStringList{"--", host}, {}, Seconds(30), stop);
    if (!output || output->status != 0)
        return fail(ErrorKind::LoginFailed, output ? output->complaint() : output.error().message);
    HostSettings settings;
    for (const QString &line : QString::fromUtf8(output->out).split('\n')) {
        const QString name = line.section(' ', 0, 0);
        const QString value = line.section(' ', 1);
        for (const QString &each : name.endsWith("knownhostsfile") ? value.split(' ') : QStringList{value})
            addSetting(settings, name, each);
    }
    return settings;
}

/// Guides for Windows often give a jump as "ProxyCommand ssh -W %h:%p gateway".
QString jumpHostsOf(const HostSettings &settings, const Config &config)
{
    static const QRegularExpression plainJump(
        R"re(\A(?:"[^"]*[\\/]ssh\.exe"|(?:\S*[\\/])?ssh(?:\.exe)?)(?: +-q)* +(?|-W +"?\[?%h\]?:%p"?(?: +-q)* +(\w\S*)|(\w\S*)(?: +-q)* +-W +"?\[?%h\]?:%p"?)\z)re");
    if (settings.contains("proxyjump") || config.hasSystemClient)
        return settings.value("proxyjump").replace("%r", config.target.user);
    return plainJump.match(settings.value("proxycommand")).captured(1).replace("%r", config.target.user);
}

void takeKeys(const HostSettings &settings, const SshTarget &typed, const QString &firstKey, Config &config)
{
    config.usesOtherAgentKeys = typed.identityFile.isEmpty() && settings.value("identitiesonly") != "yes";
    QStringList keys = typed.identityFile.isEmpty() ? settings.values("identityfile") : QStringList{typed.identityFile};
    if (!firstKey.isEmpty())
        keys.prepend(firstKey);
    for (const QString &key : typed.usesPassword ? QStringList() : keys) {
        const bool isTyped = key == typed.identityFile || key == firstKey;
        if (const QString path = isTyped ? inOwnHome(key) : expanded(key, config.target);
            isTyped || QFileInfo::exists(path))
            config.identityFiles.append(path);
    }
    config.identityFiles.removeDuplicates();
    for (const QString &file : settings.values("certificatefile"))
        config.certificateFiles.append(expanded(file, config.target));
    for (const QString &key : std::as_const(config.identityFiles)) {
        if (QFileInfo::exists(key + "-cert.pub"))
            config.certificateFiles.append(key + "-cert.pub");
    }
    if (const QString agent = settings.value("identityagent", "SSH_AUTH_SOCK"); agent != "SSH_AUTH_SOCK")
        config.agentAddress = agent == "none" ? QString() : expanded(agent, config.target);
}

void takeRules(const HostSettings &settings, Config &config)
{
    const auto isOff = [&settings](const char *name) {
        return QStringList{"no", "false"}.contains(settings.value(name));
    };
    config.usesKerberos = settings.value("gssapiauthentication") == "yes";
    config.hostKeyAlias = settings.value("hostkeyalias");
    config.asksAboutNewHosts = !QStringList{"yes", "true"}.contains(settings.value("stricthostkeychecking"));
    for (const auto &[name, method] : {std::pair("pubkeyauthentication", "publickey"),
                                       {"passwordauthentication", "password"},
                                       {"kbdinteractiveauthentication", "keyboard-interactive"}}) {
        if (isOff(name))
            config.refusedMethods.append(method);
    }
    for (const QString name : {"ForwardAgent", "SetEnv", "PKCS11Provider", "BindAddress", "BindInterface"}) {
        if (settings.contains(name.toLower()) && !isOff(qPrintable(name.toLower())))
            config.ignoredSettings.append(name);
    }
}

/// ssh -J would pass on neither the key nor the known_hosts that were typed.
QString proxyOption(const Config &jumpHost)
{
    QByteArrayList words;
    for (const QString &argument : jumpHost.arguments)
        words.append(shellQuote(argument).replace('%', "%%"));
    return "-oProxyCommand=ssh -W '[%h]:%p' " + QString::fromUtf8(words.join(' '));
}

/// `firstKey` is the one that was typed for the cluster, which its jump hosts are offered before their own.
Result<Config> resolveHop(const SshTarget &typed, const QString &firstKey, int depth, const std::stop_token &stop)
{
    constexpr int maxJumps = 8;
    if (depth > maxJumps)
        return fail(ErrorKind::LoginFailed, Tr::tr("The jump hosts lead in a circle, through %1.").arg(typed.host));
    Config config{.target = typed,
                  .isJumpHost = depth > 0,
                  .hasSystemClient = hasSystemClient(),
                  .arguments = argumentsFor(typed)};
    const Result<HostSettings> read =
        config.hasSystemClient
            ? askSsh(config.arguments, typed.host, stop)
            : readConfigFiles({QDir::home().filePath(".ssh/config"), systemSshFolder() + "/ssh_config"}, typed);
    if (!read)
        return fail(read.error());
    const HostSettings &settings = *read;

    SshTarget &target = config.target;
    target.host = settings.value("hostname");
    target.port = settings.value("port").toInt();
    target.user = settings.value("user");
    takeKeys(settings, typed, firstKey, config);
    takeRules(settings, config);
    config.controlPath = config.hasSystemClient ? settings.value("controlpath").replace('%', "%%") : QString();
    config.sessionOptions = sessionOptionsOf(settings);
    const QString configuredHosts = settings.value("userknownhostsfile");
    if (typed.knownHostsFile.isEmpty())
        target.knownHostsFile = expanded(configuredHosts, target);
    for (const QString &file : settings.values("userknownhostsfile").mid(1) + settings.values("globalknownhostsfile"))
        config.otherKnownHostsFiles.append(expanded(file, target));

    const bool isTypedJump = !typed.jumpHosts.isEmpty();
    const QString jumps = isTypedJump ? typed.jumpHosts : jumpHostsOf(settings, config);
    const Result<QList<SshTarget>> hops = parseJumpHosts(jumps);
    if (!hops)
        return fail(hops.error());
    if (!hops->isEmpty()) {
        SshTarget last = hops->last();
        last.jumpHosts = jumps.section(',', 0, -2, QString::SectionSkipEmpty);
        last.knownHostsFile = typed.knownHostsFile;
        const Result<Config> hop =
            resolveHop(last, isTypedJump ? typed.identityFile + firstKey : QString(), depth + 1, stop);
        if (!hop)
            return hop;
        config.jumpHost = std::make_shared<Config>(*hop);
    }
    config.isProxied = config.jumpHost || settings.contains("proxycommand");
    config.beyondTheLibrary = (config.hasSystemClient ? whatIsBeyondTheLibrary : whatStopsTheLibrary)(settings, config);

    if (isTypedJump && config.jumpHost)
        config.arguments << proxyOption(*config.jumpHost);
    if (target.knownHostsFile != configuredHosts)
        config.arguments << option("UserKnownHostsFile", target.knownHostsFile);
    if (!typed.identityFile.isEmpty())
        config.arguments << "-oIdentitiesOnly=yes";
    for (const QString &key : std::as_const(config.identityFiles))
        config.arguments << option("IdentityFile", key);
    config.arguments << "--" << typed.host;
    return config;
}

} // namespace

bool Config::hasOpenMaster() const
{
    return !controlPath.isEmpty() &&
           runTool({"ssh", "-F", "none", "-S", controlPath, "-O", "check", "cluster"}).status == 0;
}

Result<Config> Config::resolve(const SshTarget &typed, const std::stop_token &stop)
{
    return resolveHop(typed, {}, 0, stop).map_error([&stop](const Error &error) {
        return Error{stop.stop_requested() ? ErrorKind::Cancelled : ErrorKind::LoginFailed,
                     Tr::tr("Your SSH configuration cannot be read: %1").arg(error.message)};
    });
}

} // namespace slipway::ssh
