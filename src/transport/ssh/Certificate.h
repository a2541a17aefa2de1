#pragma once

#include <QStringList>

namespace slipway::ssh {

/// An OpenSSH user certificate.
struct Certificate
{
    QString file;
    QByteArray blob;
    QByteArray keyStart;     ///< Enough of the public key that it vouches for to know that by.
    quint64 validBefore = 0; ///< In seconds since 1970.

    /// Those of the files that hold one.
    static QList<Certificate> readAll(const QStringList &files);
};

/// Says which of the files has expired. Empty if none has.
QString expiryAmong(const QStringList &certificateFiles);

} // namespace slipway::ssh
