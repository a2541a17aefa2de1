#pragma once

#include "core/Token.h"

#include <QHash>
#include <QString>

namespace slipway {

/// Several commands in one script, so that they cost one round trip, with the output of each kept apart.
class Batch
{
public:
    struct Section
    {
        bool succeeded = false;
        QString text;
        QByteArrayView bytes; ///< In the output that was split.
    };

    /// If it fails the script stops, and its complaint is on stderr.
    void require(const QByteArray &name, const QByteArray &command);
    /// If it fails the script goes on, and its complaint is dropped.
    void attempt(const QByteArray &name, const QByteArray &command);
    /// The same, but a failed section ends with the complaint.
    void attemptKeepingComplaint(const QByteArray &name, const QByteArray &command);

    [[nodiscard]] const QByteArray &script() const { return m_script; }
    /// A command that never finished has no entry, so that value() gives a failed section.
    /// The section named `large` is given only as bytes, since as text it would take twice the memory again.
    [[nodiscard]] QHash<QByteArray, Section> split(const QByteArray &output, QByteArrayView large = {}) const;

private:
    void add(const QByteArray &name, const QByteArray &command);

    QByteArray m_marker = randomToken(); // Random, because other users' text is part of the output.
    QByteArray m_script;
};

} // namespace slipway
