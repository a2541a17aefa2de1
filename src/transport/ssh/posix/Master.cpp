#include "transport/ssh/posix/Master.h"

#include "core/Files.h"
#include "platform/Network.h"
#include "platform/Process.h"
#include "transport/ssh/Certificate.h"
#include "transport/ssh/Refusals.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <thread>

namespace slipway::ssh {
namespace {

constexpr auto controlSocket = "control";
constexpr auto errorFile = "errors";
constexpr auto xauthStandIn = "xauth";

QRegularExpressionMatch find(const QString &text, const char *pattern)
{
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(text);
}

QString fingerprintIn(const QString &text)
{
    return find(text, R"(SHA256:[\w+/]+)").captured();
}

} // namespace

Master::Master(ClientSetup &setup)
    : m_setup(setup)
{}

QString Master::controlPath() const
{
    return m_folder->filePath(controlSocket).replace('%', "%%");
}

Result<> Master::start(const AskPass &askPass)
{
    // ssh allows the same silence during a login as after it, so a frozen server is noticed by SystemClient instead.
    constexpr Seconds probeInterval(15);
    QStringList arguments{"-MNT", "-S", controlPath(), "-oControlPersist=no", "-oClearAllForwardings=yes",
                          "-oRemoteCommand=none", "-oBatchMode=no",
                          // "Trusted" only has ssh take the cookie as it is given. See prepareToForward().
                          "-oForwardX11=yes", "-oForwardX11Trusted=yes",
                          "-oXAuthLocation=\"" + m_folder->filePath(xauthStandIn) + '"',
                          QString("-oServerAliveInterval=%1").arg(probeInterval.count()),
                          QString("-oServerAliveCountMax=%1").arg(approvalTime / probeInterval)};
    // Behind a jump host it would count the time that the user takes to log in there.
    if (!m_setup.config.isProxied)
        arguments.append(QString("-oConnectTimeout=%1").arg(m_setup.patience.count()));
    return m_process.start(QStringList{"ssh"} + arguments + m_setup.config.arguments, askPass.variables(),
                           m_folder->filePath(errorFile));
}

Result<> Master::prepareToForward(const Display &display)
{
    // ssh asks xauth for the display's cookie, and is told the one that has the right access.
    const QString program = m_folder->filePath(xauthStandIn);
    const QByteArray entry = display.realCookie().isEmpty()
                                 ? QByteArray()
                                 : "display " + QByteArray(Display::protocol) + ' ' + display.realCookie();
    if (Result<> written = writeFile(program, "#!/bin/sh\necho " + entry + '\n'); !written)
        return written;
    QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // Without an answer ssh would make up a cookie, and a server that admits its own user would trust that. So it is
    // run once as ssh runs it, with no quotes.
    const CommandOutput told = runTool({"/bin/sh", "-c", program + " list"});
    if (told.status != 0 || told.out.trimmed() != entry)
        return fail(ErrorKind::Refused, Tr::tr("Programs cannot be run from %1.").arg(m_folder->path()));
    m_access = display.access();
    return {};
}

void Master::forEachPassword(void (Password::*note)())
{
    (m_setup.password.*note)();
    for (auto &[account, password] : m_jumpPasswords)
        (password.*note)();
}

Result<> Master::logIn()
{
    end();
    m_answered.clear();
    m_hasSentSecret = false;
    m_access.reset();
    forEachPassword(&Password::beginLogin);
    m_folder.emplace(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/slipway-XXXXXX");
    if (!m_folder->isValid())
        return fail(ErrorKind::LoginFailed, Tr::tr("Cannot make a temporary folder: %1").arg(m_folder->errorString()));
    Result<AskPass> askPass = AskPass::create(m_folder->path());
    if (!askPass)
        return fail(askPass.error());

    Result<> done = start(*askPass).and_then([&] { return awaitLogin(*askPass); });
    if (done)
        forEachPassword(&Password::noteLoggedIn);
    else
        end();
    return done;
}

Result<> Master::awaitLogin(AskPass &askPass)
{
    constexpr qint64 maxErrorBytes = 1 << 20;
    for (QDeadlineTimer silence(approvalTime); !QFileInfo::exists(m_folder->filePath(controlSocket));) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (!isAlive())
            return fail(explain(
                readTextFile(m_folder->filePath(errorFile), maxErrorBytes).value_or(QString()).remove('\r').trimmed()));
        if (m_setup.stop.stop_requested() || silence.hasExpired())
            return fail(m_hasSentSecret ? ErrorKind::LoginFailed : ErrorKind::Unreachable,
                        Tr::tr("The server stopped answering."));
        if (const std::optional<QString> question = askPass.takeQuestion()) {
            const Result<QString> reply = answer(*question);
            if (!reply)
                return fail(reply.error());
            askPass.answer(*reply);
            m_answered.insert(*question);
            silence.setRemainingTime(approvalTime);
        }
    }
    return {};
}

Result<QString> Master::answer(const QString &question)
{
    // ssh puts "(user@host)" before what a server asks, so no server can imitate these.
    if (const auto host = find(question, R"(\AThe authenticity of host '(\S+).*?\n(\S+) key fingerprint)");
        host.hasMatch()) {
        if (m_setup.prompter.trustHost(host.captured(1), host.captured(2), fingerprintIn(question)))
            return "yes";
        return fail(hostKeyNotTrusted(host.captured(1), fingerprintIn(question)));
    }
    if (question.startsWith("Enter passphrase for"))
        return answerPassphrase(question);
    if (const auto account = find(question, R"(\A(?:(\S+)'s password:|\((\S+)\) ))");
        account.hasMatch() && asksForPassword(question))
        return answerPassword(question, account.captured(1) + account.captured(2));

    // It may be a one-time code, so it is never kept.
    forEachPassword(&Password::noteFurtherQuestion);
    const std::optional<QString> typed = m_setup.prompter.ask(question, Prompter::Echo::Hidden);
    m_hasSentSecret |= typed.has_value();
    return typed ? Result<QString>(*typed) : fail(ErrorKind::LoginFailed, Tr::tr("The login was cancelled."));
}

Result<QString> Master::answerPassphrase(const QString &question)
{
    QString &kept = m_passphrases[question];
    if (kept.isEmpty() || m_answered.contains(question))
        kept = m_setup.prompter.ask(question, Prompter::Echo::Hidden).value_or(QString());
    return kept.isEmpty() ? fail(ErrorKind::LoginFailed, Tr::tr("The login was cancelled.")) : Result<QString>(kept);
}

Result<QString> Master::answerPassword(const QString &question, const QString &account)
{
    const SshTarget &target = m_setup.config.target;
    Password &password = account == target.user + '@' + target.host
                             ? m_setup.password
                             : m_jumpPasswords.try_emplace(account, account, m_setup.prompter).first->second;
    // ssh repeats a question after a refusal. One try each time: a second wrong password brings some accounts close to
    // being locked.
    if (m_answered.contains(question)) {
        password.noteRefused();
        return fail(passwordRefused(account));
    }
    forEachPassword(&Password::noteAccepted);
    const std::optional<QString> text = password.toSend(question);
    if (!text)
        return fail(target.usesPassword || m_hasSentSecret
                        ? Error{ErrorKind::LoginFailed, Tr::tr("The login was cancelled.")}
                        : keyRefused(account, expiryAmong(m_setup.config.certificateFiles)));
    m_hasSentSecret = true;
    return *text;
}

Error Master::explain(const QString &complaint)
{
    const SshTarget &target = m_setup.config.target;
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
    if (const auto account = find(complaint, R"((\S+): Permission denied)"); account.hasMatch()) {
        // The methods that are left show whether the server still wants a password, or has taken it.
        const bool wantsSecret =
            complaint.section("Permission denied", -1).contains(QRegularExpression("password|keyboard"));
        if (!m_hasSentSecret || !wantsSecret)
            return keyRefused(account.captured(1), expiryAmong(m_setup.config.certificateFiles));
        forEachPassword(&Password::noteRefused);
        return passwordRefused(account.captured(1));
    }
    const bool isTheLink =
        !m_hasSentSecret &&
        !complaint.contains(QRegularExpression("verification failed|Unable to negotiate|authentication failures"));
    return {isTheLink ? ErrorKind::Unreachable : ErrorKind::LoginFailed,
            Tr::tr("ssh could not log in to %1: %2").arg(target.host, complaint.section('\n', -3))};
}

} // namespace slipway::ssh
