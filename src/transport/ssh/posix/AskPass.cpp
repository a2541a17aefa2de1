#include "transport/ssh/posix/AskPass.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "platform/posix/Children.h"

#include <QFile>

namespace slipway::ssh {
namespace {

/// "none" is a note that needs no answer, such as that a hardware key waits for a touch.
constexpr auto script = R"sh(#!/bin/sh
[ "$SSH_ASKPASS_PROMPT" != none ] || exit 0
printf '%s\0' "$1" >"$0.questions"
IFS= read -r answer <"$0.answers" && printf '%s\n' "$answer"
)sh";

} // namespace

Result<AskPass> AskPass::create(const QString &folder)
{
    AskPass made;
    made.m_script = folder + "/ask";
    made.m_questions = makeNamedPipe(made.m_script + ".questions");
    made.m_answers = makeNamedPipe(made.m_script + ".answers");
    if (!made.m_questions || !made.m_answers || !writeFile(made.m_script, script) ||
        !QFile::setPermissions(made.m_script, QFile::ReadOwner | QFile::ExeOwner))
        return fail(ErrorKind::LoginFailed, Tr::tr("Cannot write in %1: %2").arg(folder, qt_error_string()));
    return made;
}

QStringList AskPass::variables() const
{
    return {"SSH_ASKPASS=" + m_script, "SSH_ASKPASS_REQUIRE=force"};
}

std::optional<QString> AskPass::takeQuestion()
{
    std::array<char, 4096> buffer{};
    m_heard.append(buffer.data(), std::max<qsizetype>(m_questions.read(buffer.data(), buffer.size()), 0));
    if (!m_heard.endsWith('\0'))
        return {};
    return QString::fromUtf8(std::exchange(m_heard, {}).chopped(1)).trimmed();
}

void AskPass::answer(const QString &text) const
{
    const QByteArray line = text.section('\n', 0, 0).toUtf8() + '\n';
    std::ignore = m_answers.write(line.constData(), line.size());
}

} // namespace slipway::ssh
