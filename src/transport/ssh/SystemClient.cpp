#include "transport/ssh/SystemClient.h"

#include "transport/Process.h"
#include "transport/ssh/Refusals.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace slipway::ssh {
namespace {

constexpr auto controlSocket = "control";

QRegularExpressionMatch find(const QString &text, const char *pattern)
{
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(text);
}

QString fingerprintIn(const QString &text)
{
    return find(text, R"(SHA256:[\w+/]+)").captured();
}

} // namespace

SystemClient::SystemClient(ClientSetup setup, QString reason)
    : m_setup(std::move(setup))
    , m_reason(std::move(reason))
{}

SystemClient::~SystemClient()
{
    endMaster();
}

QString SystemClient::description() const
{
    return Tr::tr("Logged in as %1 with the system's ssh, because %2.").arg(m_setup.config.target.address(), m_reason);
}

bool SystemClient::isAlive()
{
    return m_master.state() != QProcess::NotRunning && !m_master.waitForFinished(0);
}

void SystemClient::startMaster(const AskPass &askPass)
{
    constexpr int unansweredProbes = 3;
    const qint64 patience = m_setup.patience.count();
    QStringList arguments{
        "-MNT",
        "-S",
        m_folder->filePath(controlSocket),
        "-oControlPersist=no",
        "-oClearAllForwardings=yes",
        "-oRemoteCommand=none",
        "-oBatchMode=no",
        "-oForwardX11=yes",
        "-oForwardX11Trusted=yes",
        QString("-oServerAliveInterval=%1").arg(std::max<qint64>(patience / (unansweredProbes + 1), 1)),
        QString("-oServerAliveCountMax=%1").arg(unansweredProbes)};

    // Behind a jump host it would count the time that the user takes to log in there.
    if (!m_setup.config.isProxied)
        arguments.append(QString("-oConnectTimeout=%1").arg(patience));
    m_master.setProcessEnvironment(askPass.environment());
    m_master.setStandardInputFile(QProcess::nullDevice());
    m_master.setChildProcessModifier([] {
        ::setsid();
        ::prctl(PR_SET_PDEATHSIG, SIGTERM); // No login may outlive a crash of ours.
    });
    m_master.start("ssh", arguments + m_setup.config.arguments);
    m_master.waitForStarted();
}

void SystemClient::endMaster()
{
    if (!isAlive())
        return;
    // With its jump hosts, and before it can take a question that ends for an empty password.
    ::kill(-static_cast<pid_t>(m_master.processId()), SIGKILL);
    m_master.waitForFinished();
}

Result<> SystemClient::logIn()
{
    endMaster();
    m_sent.clear();
    m_hasSentCode = false;
    m_folder.emplace(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/slipway-XXXXXX");
    if (!m_folder->isValid())
        return fail(ErrorKind::LoginFailed, Tr::tr("Cannot make a temporary folder: %1").arg(m_folder->errorString()));
    Result<AskPass> askPass = AskPass::create(m_folder->path());
    if (!askPass)
        return fail(askPass.error());
    startMaster(*askPass);
    Result<> done = awaitLogin(*askPass);
    if (done)
        return done;
    endMaster();
    // Which of them was wrong cannot be told, so none is sent again unasked.
    if (done.error().kind == ErrorKind::LoginFailed && !m_sent.isEmpty()) {
        m_secrets.clear();
        m_setup.password.clear();
    }
    return done;
}

Result<> SystemClient::awaitLogin(AskPass &askPass)
{
    constexpr int checkMs = 20;
    const Seconds longestSilence = 3 * m_setup.patience;
    for (QDeadlineTimer silence(longestSilence); !QFileInfo::exists(m_folder->filePath(controlSocket));) {
        if (m_master.waitForFinished(checkMs) || m_master.state() == QProcess::NotRunning)
            return fail(explain(QString::fromUtf8(m_master.readAllStandardError()).remove('\r').trimmed()));
        if (m_setup.stop.stop_requested() || silence.hasExpired())
            return fail(m_sent.isEmpty() ? ErrorKind::Unreachable : ErrorKind::LoginFailed,
                        Tr::tr("The server stopped answering."));
        if (const std::optional<QString> question = askPass.takeQuestion()) {
            const Result<QString> reply = answer(*question);
            if (!reply)
                return fail(reply.error());
            askPass.answer(*reply);
            silence.setRemainingTime(longestSilence);
        }
    }
    return {};
}

Result<QString> SystemClient::answer(const QString &question)
{
    // ssh puts "(user@host)" before what a server asks, so no server can imitate these.
    if (const auto host = find(question, R"(\AThe authenticity of host '(\S+).*?\n(\S+) key fingerprint)");
        host.hasMatch()) {
        if (m_setup.prompter.trustHost(host.captured(1), host.captured(2), fingerprintIn(question)))
            return "yes";
        return fail(hostKeyNotTrusted(host.captured(1), fingerprintIn(question)));
    }
    if (question.startsWith("Enter passphrase for"))
        return answerSecret(question, question, false);
    if (const auto account = find(question, R"(\A(?:(\S+)'s password|\((\S+)\) .*[Pp]assword):\z)"); account.hasMatch())
        return answerSecret(question, account.captured(1) + account.captured(2), true);

    // It may be a one-time code, so it is never kept.
    m_hasSentCode = true;
    const std::optional<QString> typed = m_setup.prompter.ask(question, Prompter::Echo::Hidden);
    return typed ? Result<QString>(*typed) : fail(ErrorKind::LoginFailed, Tr::tr("The login was cancelled."));
}

Result<QString> SystemClient::answerSecret(const QString &question, const QString &subject, bool isPassword)
{
    const SshTarget &target = m_setup.config.target;
    const bool isAskedAgain = m_sent.contains(subject);
    // One try each time: a second wrong password brings some accounts close to being locked.
    if (isAskedAgain && isPassword)
        return fail(passwordRefused(subject));
    QString &kept = subject == target.user + '@' + target.host ? m_setup.password : m_secrets[subject];
    if (kept.isEmpty() || isAskedAgain) {
        const std::optional<QString> typed = m_setup.prompter.ask(question, Prompter::Echo::Hidden);
        if (!typed)
            return fail(isPassword && !target.usesPassword
                            ? keyRefused(subject)
                            : Error{ErrorKind::LoginFailed, Tr::tr("The login was cancelled.")});
        kept = *typed;
    }
    m_sent.insert(subject);
    return kept;
}

Error SystemClient::explain(const QString &complaint) const
{
    const SshTarget &target = m_setup.config.target;
    const bool hasSentSecret =
        m_hasSentCode || std::ranges::any_of(m_sent, [](const QString &subject) { return !subject.contains(' '); });
    if (const auto name = find(complaint, R"(Could not resolve hostname (\S+):)"); name.hasMatch())
        return nameNotFound(name.captured(1));
    if (const auto port = find(complaint, R"(connect to host (\S+) port (\d+): ([^\n]+))"); port.hasMatch())
        return portClosed(port.captured(1), port.captured(2), port.captured(3));
    if (const auto host = find(complaint, R"(host key for (\S+) is marked as revoked)"); host.hasMatch())
        return hostKeyRevoked(host.captured(1), {});
    if (complaint.contains("IDENTIFICATION HAS CHANGED")) {
        const QString command = find(complaint, R"(ssh-keygen -f [^\n]+)").captured();
        return hostKeyChanged(find(complaint, R"(key for (\S+) has changed)").captured(1), fingerprintIn(complaint),
                              command.isEmpty() ? "ssh-keygen -R" : command);
    }
    if (const auto account = find(complaint, R"((\S+): Permission denied)"); account.hasMatch())
        return hasSentSecret ? passwordRefused(account.captured(1)) : keyRefused(account.captured(1));
    const bool isTheLink =
        !hasSentSecret &&
        !complaint.contains(QRegularExpression("verification failed|Unable to negotiate|authentication failures"));
    return {isTheLink ? ErrorKind::Unreachable : ErrorKind::LoginFailed,
            Tr::tr("ssh could not log in to %1: %2")
                .arg(target.host, complaint.isEmpty() ? m_master.errorString() : complaint.section('\n', -3))};
}

/// With no configuration and no way out, so that it can never log in by itself.
QStringList SystemClient::sharing(const QStringList &options, const QByteArray &command) const
{
    const QStringList words =
        QStringList{
            "ssh", "-F",  "none", "-S", m_folder->filePath(controlSocket), "-oProxyCommand=false", "-oLogLevel=ERROR",
            "-e",  "none"} +
        options + QStringList{"cluster"};
    return command.isEmpty() ? words : words + QStringList{QString::fromUtf8(command)};
}

Result<CommandOutput> SystemClient::exec(const QByteArray &command, const Streams &streams, Seconds timeout)
{
    constexpr int ownFailure = 255;
    constexpr int exitingMs = 200;
    Result<CommandOutput> output = runProcess(sharing({"-T"}, command), streams, timeout, m_setup.stop);
    if (output && output->status == ownFailure && m_master.waitForFinished(exitingMs)) {
        const bool wasSilent = m_master.readAllStandardError().contains("not responding");
        return fail(ErrorKind::OutcomeUnknown,
                    wasSilent ? Tr::tr("The server stopped answering.") : Tr::tr("The connection was lost."));
    }
    return output;
}

Result<RemoteTerminalPtr> SystemClient::openTerminal(const QByteArray &command, const std::optional<Display> &display)
{
    return startOnTerminal(QStringList{"env", "TERM=xterm-256color"} +
                           sharing({"-tt", display ? "-Y" : "-x"}, command));
}

Result<> SystemClient::forward(Descriptor socket, const QString &host, int port)
{
    return startOnSocket(sharing({"-W", QString("[%1]:%2").arg(host, QString::number(port))}), socket);
}

} // namespace slipway::ssh
