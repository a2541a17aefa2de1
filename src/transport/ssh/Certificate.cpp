#include "transport/ssh/Certificate.h"

#include "core/Files.h"
#include "core/Time.h"
#include "core/Tr.h"

#include <QDataStream>

namespace slipway::ssh {

QList<Certificate> Certificate::readAll(const QStringList &files)
{
    constexpr qint64 maxBytes = 64 << 10;
    constexpr qsizetype keyStartBytes = 36;
    QList<Certificate> certificates;
    for (const QString &file : files) {
        Certificate read{file,
                         QByteArray::fromBase64(readFile(file, maxBytes).value_or(QByteArray()).split(' ').value(1))};
        QDataStream in(read.blob);
        QByteArray type;
        QByteArray text;
        in >> type >> text; // The second is a nonce.
        read.keyStart = read.blob.mid(in.device()->pos(), keyStartBytes);
        const int keyFields = (type.contains("ed25519") ? 1 : 2) + (type.startsWith("sk-") ? 1 : 0);
        for (int field = 0; field < keyFields; ++field)
            in >> text;
        quint64 serial = 0;
        quint32 kind = 0;
        quint64 validAfter = 0;
        in >> serial >> kind >> text >> text >> validAfter >> read.validBefore; // The texts are its name and its users.
        if (in.status() == QDataStream::Ok && type.contains("-cert-v01@"))
            certificates.append(read);
    }
    return certificates;
}

QString expiryAmong(const QStringList &certificateFiles)
{
    for (const Certificate &certificate : Certificate::readAll(certificateFiles)) {
        if (std::cmp_less(certificate.validBefore, toEpoch(systemTime())))
            return Tr::tr("The certificate %1 has expired. Get a new one as your site's guide says.")
                .arg(certificate.file);
    }
    return {};
}

} // namespace slipway::ssh
