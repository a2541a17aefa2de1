#pragma once

#include "core/Result.h"
#include "platform/ByteStream.h"

#include <QStringList>

namespace slipway::ssh {

/// Brings the system ssh's questions to us, through a script and two named pipes, so that no answer touches a disk.
class AskPass
{
public:
    /// The folder must be private.
    static Result<AskPass> create(const QString &folder);

    /// For ssh.
    [[nodiscard]] QStringList variables() const;
    /// Does not wait. ssh asks one thing at a time.
    std::optional<QString> takeQuestion();
    void answer(const QString &text) const;

private:
    QString m_script;
    ByteStream m_questions;
    ByteStream m_answers;
    QByteArray m_heard;
};

} // namespace slipway::ssh
