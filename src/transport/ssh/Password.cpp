#include "transport/ssh/Password.h"

#include <QRegularExpression>

namespace slipway::ssh {
namespace {

constexpr int maxDoubtfulLogins = 2;
/// A wrong password is turned down within a few seconds. A later refusal is of a push that nobody approved.
constexpr std::chrono::milliseconds promptRefusal{10'000};

} // namespace

bool asksForPassword(const QString &question)
{
    static const QRegularExpression account(R"(\S+@\S+)");
    static const QRegularExpression password(R"(password(?: for.*)?:\z)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression other(R"(one.?time|otp|code|token|factor|\b(?:pin|new|second|verification)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString line = question.trimmed().section('\n', -1);
    return line.contains(password) && !QString(line).remove(account).contains(other);
}

Password::Password(QString account, Prompter &prompter, QString typed)
    : m_account(std::move(account))
    , m_prompter(prompter)
    , m_text(std::move(typed))
{}

void Password::beginLogin()
{
    m_verdict = Verdict::NotSent;
}

std::optional<QString> Password::toSend(const QString &question)
{
    if (m_text.isEmpty() && !m_stored) {
        m_stored = m_prompter.rememberedPassword(m_account);
        if (m_prompter.doubtfulLogins < maxDoubtfulLogins)
            m_text = *m_stored;
    }
    if (m_text.isEmpty()) {
        const std::optional<QString> typed = m_prompter.ask(question, Prompter::Echo::Hidden);
        if (!typed)
            return {};
        m_text = *typed;
        m_hasWorked = false;
    }
    m_verdict = Verdict::LastSent;
    m_sinceSent.start();
    return m_text;
}

void Password::noteFurtherQuestion()
{
    if (m_verdict == Verdict::LastSent)
        m_verdict = Verdict::Followed;
}

void Password::noteAccepted()
{
    if (wasSent())
        m_verdict = Verdict::Accepted;
}

void Password::noteLoggedIn()
{
    if (!wasSent())
        return;
    if (m_stored && !m_stored->isEmpty() && m_stored != m_text) {
        m_prompter.forgetPassword(m_account);
        m_stored->clear();
    }
    m_prompter.doubtfulLogins = 0;
    m_hasWorked = true;
    if (m_worksOnce)
        m_text.clear();
}

void Password::noteRefused()
{
    if (m_verdict == Verdict::NotSent || m_verdict == Verdict::Accepted)
        return;
    const bool isStored = m_stored == m_text;
    if (m_verdict == Verdict::Followed || m_sinceSent.hasExpired(promptRefusal.count())) {
        // The second factor is the likelier fault, unless the password has never been seen to work.
        if (!(isStored || m_hasWorked) || ++m_prompter.doubtfulLogins >= maxDoubtfulLogins)
            m_text.clear();
        return;
    }
    // Some sites ask for a PIN and a code under the name of a password.
    m_worksOnce |= m_hasWorked && !isStored;
    m_text.clear();
    if (isStored) {
        m_prompter.forgetPassword(m_account);
        m_stored->clear();
    }
}

} // namespace slipway::ssh
